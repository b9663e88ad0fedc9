"""The scene card, and the recap that ends a scene."""

from typing import Any

from discord import ButtonStyle

from bot.markup import escape, shorten
from bot.replies import Reply
from bot.services import lifecycle, tables
from bot.services.call import Call
from bot.services.subjects import Checked
from bot.storage.scenes import Play, Table
from cogs.cards import roster, story
from cogs.cards.panel import CALM, DANGER, MOST_IN_A_BODY, MOST_IN_A_FIELD, WATER, fit, panel
from cogs.controls import Layout, button
from rules.names import listed
from rules.scene import outlook
from rules.scene.story import clock, narrate
from rules.scene.turn import Turn
from rules.units import figure

_MOST_STORY = 1400


def card(table: Table, note: str | None = None, *, viewer_id: int | None = None) -> Reply:
    """The public card or, for a viewer, a private one with the NPCs' figures that they may see."""
    game, play = table.game, table.play
    veiled = tables.veiled(table, viewer_id)
    turn = Turn(game, play.scene)
    everyone = roster.entries(table, turn, veiled)
    told = story.recent(table, veiled, _MOST_STORY - len(play.preface))
    colour = DANGER if any(each.in_trouble for each in everyone) else WATER
    heading = f"{table.title} · {clock(game, play.scene.tick)}"
    body = roster.text(everyone, MOST_IN_A_BODY - 100) if everyone else _nobody_yet(table)
    footer = _footer(table, turn)
    embeds = [panel(body=body, footer=footer, colour=colour)]
    if opening := "\n".join(filter(None, (escape(play.preface), told))):
        embeds.insert(0, panel(body=opening, colour=colour))
    embeds[0].set_author(name=heading)
    return Reply(note, embeds, _buttons(table), private=viewer_id is not None)


def after_undo(table: Table, undone: Play[Any]) -> Reply:
    game, tick = table.game, table.play.scene.tick
    if undone.scene.tick > tick:
        what = f"the clock goes back from {clock(game, undone.scene.tick)} to {clock(game, tick)}."
    else:
        told = narrate(game, undone.story[:1], tables.names(table), tables.veiled(table))
        what = next((f"“{shorten(line.text, 250)}”" for line in told), "the last change.")
    return card(table, escape(f"Undone: {what} Any orders and joins since went with it."))


def check_result(checked: Checked) -> Reply:
    """In a scene, the card tells of a check. An NPC's dice go to the one who rolled them alone."""
    lines = story.plain(narrate(checked.game, checked.events, checked.names, veiled=()))
    in_full = Reply(lines, private=checked.secret)
    if checked.table is None:
        return in_full
    public = card(checked.table)
    public.then = in_full if checked.secret else None
    return public


def recap(table: Table) -> Reply:
    game, play = table.game, table.play
    turn = Turn(game, play.scene)
    veiled = tables.veiled(table)
    lines = (each.text(0) for each in roster.entries(table, turn, veiled))
    embed = panel(
        f"{table.title} · ended at {clock(game, play.scene.tick)}",
        fit(lines, MOST_IN_A_BODY) or "Nobody was in the scene.",
        "Harm stays with each character until /character rest. /scene log has the whole story.",
        CALM,
    )
    if dropped := list(narrate(game, play.dropped, tables.names(table), veiled)):
        losses = fit((escape(shorten(line.text, 250)) for line in dropped), MOST_IN_A_FIELD)
        embed.add_field(name="Dropped or shed (the sheets still have it)", value=losses)
    return Reply(embeds=[embed])


async def end_or_confirm(call: Call, table: Table) -> Reply:
    lifecycle.require_right_to_end(call, table.gm_id)
    if living := lifecycle.still_swimming(table):
        warning = f"Still in the water: {listed(each.name for each in living)}. Ending is final."
        confirm = button("End the scene", "end", table.id, style=ButtonStyle.danger)
        return Reply(escape(warning), view=Layout([confirm]), private=True)
    await lifecycle.end(call, table)
    return recap(table)


def _footer(table: Table, turn: Turn[Any]) -> str:
    game = table.game
    step = f"one {game.tick_name} ({game.tick_seconds} s)"
    lesson = f"Next plays {step}, and Skip plays until something happens. "
    return (
        f"{game.title}: {outlook.water(turn)}. {'' if turn.tick else lesson}"
        f"Uses Rulings on {game.rulings}: see /rules."
    )


def _nobody_yet(table: Table) -> str:
    distance = table.play.scene.water.distance
    where = "in open water" if distance is None else f"{figure(distance)} {table.game.unit} out"
    return f"Nobody is here yet. **Join** puts you {where}; you need no character to begin."


def _buttons(table: Table) -> Layout:
    scene, revision = table.id, table.revision
    played_out = table.play.scene.tick and not lifecycle.still_swimming(table)
    return Layout(
        [
            button("Swim", "order", scene, revision, "swim", style=ButtonStyle.primary),
            button("Tread", "order", scene, revision, "tread", style=ButtonStyle.primary),
            button("Rescue", "order", scene, revision, "rescue", style=ButtonStyle.primary),
            button("More…", "order", scene, revision, "any"),
        ],
        [
            button("Join", "join", scene, revision, "water"),
            button("Join ashore", "join", scene, revision, "ashore"),
            button("Odds", "odds", scene),
            button("Map", "map", scene),
        ],
        [
            button("Next", "next", scene, revision, style=ButtonStyle.success),
            button("Skip", "skip", scene, revision, style=ButtonStyle.success),
            button("Undo", "undo", scene, revision),
            button("GM view", "secrets", scene),
        ],
        [button("End scene", "finish", scene, style=ButtonStyle.danger)] if played_out else [],
    )
