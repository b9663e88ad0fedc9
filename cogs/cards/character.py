"""A character's limits card and sheet, and the channel's list."""

from collections.abc import Mapping, Sequence

import discord

from bot.markup import escape, shorten
from bot.replies import Reply
from bot.services import characters, limits, lookup
from bot.services.call import Call
from bot.services.limits import Finding
from bot.services.lookup import Subject
from bot.storage import scenes
from bot.storage.characters import Character
from cogs.cards import roster
from cogs.cards.panel import MOST_IN_A_FIELD, fit, panel
from cogs.controls import Layout, button, menu
from rules.games import GAMES
from rules.house import BY_THE_BOOK
from rules.names import listed
from rules.scene.game import Game
from rules.scene.state import Scene
from rules.scene.step import Step
from rules.stored import replace
from rules.units import divide_up

_PAGE = 25


def limits_card(finding: Finding) -> discord.Embed:
    subject, found = finding.subject, finding.limits
    lines = [f"**{escape(found.verdict)}**"]
    if finding.supposing:
        lines.append(f"*What if: {escape(', '.join(finding.supposing))}*")
    if state := _state(subject, hidden=False):
        lines.append(f"\n{state}")
    lines.append("")
    lines += (f"**{question}:** {escape(answer)}" for question, answer in found.answers)
    lines += (f"⚠️ {escape(shorten(warning, 200))}" for warning in found.warnings)
    embed = panel(
        f"{subject.name} · {subject.game.title}",
        "\n".join(lines),
        f"Uses Rulings on {listed(found.rulings)}: see /rules.",
    )
    for section in found.workings:
        sums = (escape(shorten(line, 400)) for line in section.lines)
        embed.add_field(name=section.title, value=fit(sums, MOST_IN_A_FIELD), inline=False)
    scores = finding.step.swimmers[subject.swimmer.id].sheet.scores(finding.step.context)
    embed.add_field(name="Sheet", value=_scores(scores, finding.typed), inline=False)
    return embed


async def saved(call: Call, character: Character, note: str = "") -> Reply:
    """The reply to any change of a sheet: its limits card."""
    if await scenes.featuring(call.tx, character.id):
        note += " The running scene keeps its own copy, so this applies from the next scene."
    finding = await limits.work_out(call, lookup.of_character(character))
    return Reply(escape(note.strip()) or None, [limits_card(finding)], private=character.npc)


def sheet_card(subject: Subject, *, hidden: bool) -> discord.Embed:
    kind = " · NPC" if subject.npc else ""
    embed = panel(f"{subject.name} · {subject.game.title}{kind}")
    embed.description = _state(subject, hidden=hidden) or "Unhurt."
    if hidden:
        return embed.set_footer(text="An NPC's figures are for their owner and their scene's GM.")
    sheet = subject.swimmer.sheet
    typed = subject.character.typed if subject.character else None
    embed.add_field(
        name="Sheet", value=_scores(sheet.scores(subject.game.context(BY_THE_BOOK)), typed)
    )
    gear = [escape(item.in_full()) for item in sheet.gear]
    if gear:
        embed.description += "\n\n**Gear**\n" + fit(gear, 3500)
    return embed.set_footer(text="/limits shows what they can do in the water.")


def listing(everyone: Sequence[Character], page: int) -> Reply:
    if not everyone:
        return Reply(
            escape(f"Nobody has a character here. {characters.how_to_make()}"), private=True
        )
    pages = divide_up(len(everyone), _PAGE)
    page = min(page, pages - 1)
    lines = (
        f"**{escape(each.name)}** · {each.game.title}{' · NPC' if each.npc else ''} · "
        f"<@{each.owner_id}>"
        for each in everyone[page * _PAGE : (page + 1) * _PAGE]
    )
    footer = f"Page {page + 1} of {pages}" if pages > 1 else ""
    turning = [
        button(label, "list", to)
        for label, to in (("Earlier", page - 1), ("Later", page + 1))
        if 0 <= to < pages
    ]
    embed = panel(f"Characters here: {len(everyone)}", "\n".join(lines), footer)
    return Reply(embeds=[embed], view=Layout(turning) if turning else None, private=True)


def average_people(games: Sequence[Game] = tuple(GAMES.values())) -> Reply:
    menus = (
        [menu(f"{game.title}: wearing or carrying…", list(game.presets), "average", game.key)]
        for game in games
    )
    text = "Pick a game and an armour or load to see how an average person fares. "
    text += "For your own character: " + characters.how_to_make()
    return Reply(escape(text), view=Layout(*menus), private=True)


def _state(subject: Subject, *, hidden: bool) -> str:
    """How they are in their scene, or what harm they carry outside one."""
    game, me = subject.game, subject.swimmer
    if subject.record:
        return roster.entry(subject.record.view(), me, hidden=hidden).text(3)
    resting = replace(me, ashore=True)
    step = Step(game, Scene(game.default_water, (resting,)))
    state = roster.entry(step, resting, hidden=hidden).state
    return f"Now: {state}. /character rest clears that." if state else ""


def _scores(scores: Mapping[str, tuple[str, str]], typed: frozenset[str] | None) -> str:
    groups: dict[bool, list[str]] = {False: [], True: []}
    for option, (label, value) in scores.items():
        groups[typed is not None and option not in typed].append(escape(f"{label} {value}"))
    assumed = f"*Assumed:* {', '.join(groups[True])}" if groups[True] else ""
    return "\n".join(filter(None, (", ".join(groups[False]), assumed)))
