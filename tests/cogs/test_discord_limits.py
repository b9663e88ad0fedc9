"""Our stated limits, and Discord's. simcord itself refuses a message that is too large."""

import json
import re
from dataclasses import replace

import pytest
from discord import app_commands

from rules.games import GAMES
from rules.topics import CHAPTERS, TOPICS

HELPLESS = {
    "aom": {"load": "60", "armour": "chain"},
    "dq": {"armour": "Amadite Plate"},
    "carwars": {"load": "9", "armour": "Body armour"},
    "5e": {"load": "400", "armour": "plate"},
}


def long_name(number):
    return f"{number:03}".rjust(32, "*")


async def populate(club, count, game="dq", **sheet):
    people = [{"name": long_name(n), "game": game, "sheet": sheet} for n in range(count)]
    return await club.ann(
        "character import", file=("c.json", json.dumps({"characters": people}).encode())
    )


def size(node):
    """Check one command, group or option, and count the characters that Discord counts."""
    assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
    assert 2 <= len(node["description"]) <= 100
    assert not node["description"].endswith("…"), node["name"]
    options, choices = node.get("options", []), node.get("choices", [])
    assert len(options) <= 25
    assert len(choices) <= 25
    assert not (choices and node.get("autocomplete"))
    texts = [str(choice[part]) for choice in choices for part in ("name", "value")]
    assert all(1 <= len(text) <= 100 for text in texts)
    return len(node["name"] + node["description"] + "".join(texts)) + sum(map(size, options))


async def test_the_command_tree_is_within_discords_limits(club):
    tree = {each.name: each.to_dict(club.bot.tree) for each in club.bot.tree.get_commands()}
    assert len(tree) <= 100
    assert all(size(command) <= 8000 for command in tree.values())
    assert all(each["integration_types"] == [0, 1] for each in tree.values())
    in_group_dms = {name for name, each in tree.items() if 2 in each["contexts"]}
    assert in_group_dms == {"roll", "odds", "rules", "help"}


@pytest.mark.parametrize("game", [None, *GAMES])
async def test_every_autocomplete_answers_within_discords_limits(club, game):
    if game:
        await populate(club, 200, game)
        await club.ann("scene start", game=game)
        await club.ann("scene join", character=long_name(1))
    answered = 0
    for command in club.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            for option in (each.name for each in command.parameters if each.autocomplete):
                assert not await club.ann.suggestions(command.qualified_name, option, "?" * 100)
                answered += bool(await club.ann.suggestions(command.qualified_name, option))
    assert answered >= (25 if game else 10)


async def test_autocomplete_offers_what_fits(club):
    await club.ann("aom sheet", name="Daniel")
    await club.ann("aom sheet", name="Dan")
    await club.bob("carwars sheet", name="Aidan")
    await club.gm("scene start", game="aom")
    assert await club.bob.suggestions("limits", "character", "dan") == ["Dan", "Daniel", "Aidan"]
    assert await club.bob.suggestions("character rest", "character") == ["Aidan"]
    assert await club.bob.suggestions("gear add", "item", "rifle") == [
        "Rifle",
        "Assault rifle",
        "Laser rifle",
    ]
    assert await club.ann.suggestions("scene set", "field") == [
        "press_on",
        "risk",
        "stroke",
        "rolls",
        "pings",
    ]
    assert "wound" in await club.gm.suggestions("scene set", "field")
    assert "storm" in await club.gm.suggestions("scene set", "value", field="water")
    assert "aquawars" in await club.gm.suggestions("house-rules", "value", rule="counting")


async def test_two_hundred_characters_are_paged_and_one_more_is_refused(club):
    assert "Added 200" in await populate(club, 200)
    assert (await club.bob("dq sheet", name="Extra")).refuses("200 characters at most")
    page, seen = await club.bob("character list"), ""
    while "Later" in page.labels:
        page, seen = await club.bob.press(page, "Later"), seen + page.text
    assert all(long_name(n) in seen + page.text for n in range(200))


@pytest.mark.parametrize("game", GAMES)
async def test_twenty_drowning_swimmers_with_long_names_fit(club, game):
    await populate(club, 21, game, **HELPLESS[game])
    await club.gm("scene start", game=game, title="*" * 100, drift="1")
    for number in range(20):
        card = await club.ann("scene join", character=long_name(number))
    assert (await club.ann("scene join", character=long_name(20))).refuses("20 swimmers at most")
    who = await club.gm.press(card, "More…")
    assert len(who.controls[0]["options"]) == 20
    assert (await club.gm.pick(who, who.options[19])).options
    for time in ("1", "3", "1", "720"):
        card = await club.gm("scene next", time=time)
        assert all(long_name(n) in card for n in range(20))
    assert (await club.gm("scene next", time="721")).refuses("720")
    recap = await club.gm("scene end")
    assert all(long_name(n) in recap for n in range(20))
    assert all(line.startswith("💀") for line in recap.embeds[0].description.splitlines())


@pytest.mark.parametrize("game", ["aom", "carwars", "5e"])
async def test_fifty_items_fit_and_one_more_is_refused(club, game):
    gear = [
        {"name": long_name(n), "count": 1000, "weight": {"amount": 9999.125, "unit": "kg"}}
        for n in range(50)
    ]
    await populate(club, 1, game, gear=gear)
    assert (await club.ann("gear add", item="Extra", weight="1")).refuses("50 items at most")
    assert "Sinks" in await club.ann("limits")
    assert long_name(0) in await club.ann("character show")
    await club.gm("scene start", game=game)
    await club.ann("scene join")
    await club.ann("scene order", order="drop")
    assert "is rid of" in await club.gm("scene next")


async def test_a_name_has_32_characters_at_most(club):
    assert (await club.ann("dq sheet", name="x" * 33)).refuses("32 characters at most")


async def test_help_and_rules_take_a_fifth_and_a_sixth_game(club, monkeypatch):
    for title, model in (("A Fifth Game", GAMES["carwars"]), ("A Sixth Game", GAMES["aom"])):
        monkeypatch.setitem(GAMES, title[2:7], replace(model, key=title[2:7], title=title))
        monkeypatch.setitem(CHAPTERS, title, model.topics)
        for topic in model.topics:
            monkeypatch.setitem(TOPICS, f"{title}: {topic.title}", topic)
    tour = await club.ann("help")
    assert "A Sixth Game" in tour.options
    assert "A Sixth Game" in (await club.ann.press(tour, "Make my character")).labels
    chapter = await club.ann.pick(await club.ann("rules"), "A Sixth Game")
    assert "A Sixth Game: " in await club.ann.pick(chapter, chapter.options[-1])
    assert "topics fit" in await club.ann("rules", topic="water")
    for command in ("house-rules", "limits"):
        assert "A Sixth Game" in await club.ann(command)
