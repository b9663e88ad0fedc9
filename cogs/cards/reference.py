"""The rules, the house rules and the tour."""

from bot.markup import escape
from bot.replies import Reply
from cogs.cards.panel import panel
from cogs.controls import Layout, menu
from rules.games import GAMES
from rules.house import House
from rules.texts import Rule
from rules.topics import CHAPTERS, MARKS, TOPICS

_UNOFFICIAL = "Undertow is unofficial, and none of the games' makers endorses it."
_KEY = " ".join(f"{mark}: {meaning}." for mark, meaning in MARKS.items())
_TOUR = """\
**Can I swim in this?**
`/limits armour:chain mail` answers at once, with no character.
`/aom sheet`, `/dq sheet` and `/carwars sheet` make one. Only a name is needed; the rest is \
assumed until you type it.

**Someone is in the water**
`/scene start` makes you the GM. Players press **Join**, and then **Swim**, **Tread** or \
**Rescue**. An order stands until it is changed. The GM presses **Next** or **Skip**, and the \
bot keeps every clock, for minutes or for weeks. `/scene set` overrules anything, and **Undo** \
takes it back.

**Should I go in after him?**
`/odds rescue`, `/odds swim` and the **Odds** button give the chances. \
**Map** shows where everyone is.

**Everyday dice**
`/roll 4d6kh3`, `2d20kl1+5`, `3d6!`, `6d10>=7`: in public, in private or for the GM.

**And more**
`/gear`, `/character`, `/rules`, `/house-rules`, `/privacy`."""


def tour(*, can_play: bool) -> Reply:
    games = {key: game.title for key, game in GAMES.items()}
    example = Layout([menu("Start an example rescue here…", games, "example")])
    heading = "Undertow: swimming, drowning and life-saving"
    return Reply(
        embeds=[panel(heading, _TOUR, _UNOFFICIAL)],
        view=example if can_play else None,
        private=True,
    )


def contents() -> Reply:
    menus = (
        [menu(chapter, {f"{chapter}: {t.title}": t.title for t in topics}, "topic", number)]
        for number, (chapter, topics) in enumerate(CHAPTERS.items())  # each id must be unique
    )
    marks = "\n".join(f"**{mark}**: {meaning}." for mark, meaning in MARKS.items())
    credits_ = "\n".join(f"**{game.title}**: {escape(game.credit)}" for game in GAMES.values())
    body = f"Pick a topic below. Every rule has one of three marks.\n{marks}\n\n{credits_}"
    return Reply(embeds=[panel("The rules", body, _UNOFFICIAL)], view=Layout(*menus), private=True)


def topic(name: str, *, private: bool = True) -> Reply:
    body = "\n\n".join(map(_rule, TOPICS[name].rules))
    return Reply(embeds=[panel(name, body, _KEY)], private=private)


def house_rules(house: House) -> Reply:
    embed = panel("House rules here", footer="Change one with /house-rules, a rule and a value.")
    for game in GAMES.values():
        lines = (
            f"`{rule.name}` is **{rule.value(house)}**. {rule.effect}." for rule in game.house_rules
        )
        embed.add_field(name=game.title, value="\n".join(lines), inline=False)
    return Reply(embeds=[embed], private=True)


def _rule(rule: Rule) -> str:
    reason = f"\n*Why:* {escape(rule.reason)}" if rule.reason else ""
    return f"**{rule.mark}** · {escape(rule.text)}{reason}"
