"""What users type stays text."""

import re

import pytest

from bot.markup import escape
from tests.club import unescaped

TEXTS = [
    "`tick`",
    "**bold** _it_ ~~x~~",
    "||spoiler||",
    "[a](https://x.io)",
    "https://x.io",
    "@everyone",
    "<@1> <#2> <t:3>",
    ":smile:",
    "back\\slash",
    "{0} {who} %s $x$",
    "'; DROP TABLE x; --",
]


def live_markup(markdown):
    """What Discord would still act on once the escapes are taken out."""
    return re.findall(r"[`*_~|<\[@]|://|:\w+:", re.sub(r"\\.", " ", markdown))


@pytest.mark.parametrize("text", [*TEXTS, "# Big", "> quote", "- list", "1. list", "-# small"])
def test_escaped_text_reads_as_typed_and_holds_no_markup(text):
    assert unescaped(escape(text)) == text
    assert not live_markup(escape(text))
    assert not re.match(r"[#>-]|\d+\. ", escape(text))


@pytest.mark.parametrize("text", TEXTS)
async def test_a_name_or_label_is_shown_as_typed_everywhere_and_pings_nobody(club, text):
    await club.ann("carwars sheet", name=text, load="9")
    await club.bob("carwars sheet", name="Hero", swimming="10")
    await club.gm("scene start", game="carwars", title=text, depth="1")
    replies = [
        await club.ann("roll", dice="1", label=text),
        await club.ann("gear add", item=text, weight="1"),
        await club.ann("character show"),
        await club.ann("character list"),
        await club.ann("scene join"),
        await club.bob("character rest", character=text),
        await club.bob.press(await club.bob("scene status"), "Rescue"),
        await club.gm("scene next", time="2"),
        await club.bob("limits", supporting=text),
        await club.gm("scene end"),
    ]
    for said in replies:
        fields = [field.value for embed in said.embeds for field in embed.fields]
        bodies = [embed.description for embed in said.embeds]
        markdown = "\n".join([said.message.content, *bodies, *fields])
        assert escape(text) in markdown, said
        assert text == escape(text) or text not in markdown.replace(escape(text), "")
    callbacks = [each.json["data"] for each in club.env.http_requests if "/callback" in each.path]
    assert len(callbacks) > len(replies)
    assert all(each["allowed_mentions"] == {"parse": []} for each in callbacks)


async def test_a_curly_apostrophe_finds_the_same_name(club):
    await club.ann("dq sheet", name="O’Brien")
    assert "O’Brien" in await club.ann("dq sheet", name="o'brien", rank=2)
    assert "Acrobat's Mesh" in await club.ann("limits", character="O'B", armour="acrobat’s mesh")
    assert "Characters here: 1" in await club.ann("character list")


async def test_dan_and_daniel_are_two_characters(club):
    await club.ann("dq sheet", name="Daniel", ag=20)
    assert (await club.ann("character delete", character="Dan")).refuses("whole name")
    await club.ann("dq sheet", name="Dan", ag=10)
    assert "Swim chance: 20%" in await club.ann("limits", character="dan", detail=True)
    assert "Swim chance: 40%" in await club.ann("limits", character="Daniel", detail=True)
    assert (await club.ann("limits", character="Da")).refuses("Dan or Daniel")
    assert (await club.ann("limits")).refuses("Say which character")


async def test_a_bad_value_names_its_option_and_changes_nothing(club):
    await club.ann("aom sheet", name="Roger", st="1")
    before = club.dump()
    said = await club.ann("aom sheet", name="Roger", st="2", load="1,000")
    assert said.refuses("load: “1,000” could mean 1000 or 1.000")
    assert (await club.ann("aom sheet", name="Roger", co="0.3")).refuses("goes in halves")
    assert (await club.ann("aom sheet", name="   ")).refuses("blank")
    assert (await club.ann("limits", character="*" * 6000)).refuses("There is no character")
    assert club.dump() == before
