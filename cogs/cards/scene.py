"""The scene card, and the recap that ends a scene."""

from discord import ButtonStyle

from bot.markup import escape, shorten
from bot.replies import Reply
from bot.services import lifecycle, permissions, scene_store
from bot.services.call import Call
from bot.storage.scenes import SceneRecord, SceneSnapshot
from cogs.cards import roster, story
from cogs.cards.panel import CALM, DANGER, MOST_IN_A_BODY, MOST_IN_A_FIELD, WATER, fit, panel
from cogs.controls import Layout, button
from rules.names import listed
from rules.scene import outlook
from rules.scene.step import Step
from rules.scene.story import clock, narrate
from rules.units import figure

_MOST_STORY = 1400


def card(record: SceneRecord, note: str | None = None, *, viewer_id: int | None = None) -> Reply:
    """The public card or, for a viewer, a private one with the NPCs' figures that they may see."""
    game, snapshot = record.game, record.snapshot
    hidden = permissions.hidden(record, viewer_id)
    step = record.view()
    everyone = roster.entries(record, step, hidden)
    told = story.recent(record, hidden, _MOST_STORY - len(snapshot.preface))
    colour = DANGER if any(each.in_trouble for each in everyone) else WATER
    heading = f"{record.title} · {clock(game, snapshot.scene.tick)}"
    body = roster.text(everyone, MOST_IN_A_BODY - 100) if everyone else _nobody_yet(record)
    footer = _footer(record, step)
    embeds = [panel(body=body, footer=footer, colour=colour)]
    if opening := "\n".join(filter(None, (escape(snapshot.preface), told))):
        embeds.insert(0, panel(body=opening, colour=colour))
    embeds[0].set_author(name=heading)
    return Reply(note, embeds, _buttons(record), private=viewer_id is not None)


def after_undo(record: SceneRecord, undone: SceneSnapshot) -> Reply:
    game, tick = record.game, record.scene.tick
    if undone.scene.tick > tick:
        what = f"the clock goes back from {clock(game, undone.scene.tick)} to {clock(game, tick)}."
    else:
        told = narrate(
            game, undone.story[:1], scene_store.names(record), permissions.hidden(record)
        )
        what = next((f"“{shorten(line.text, 250)}”" for line in told), "the last change.")
    return card(record, escape(f"Undone: {what} Any orders and joins since went with it."))


def recap(record: SceneRecord) -> Reply:
    game, snapshot = record.game, record.snapshot
    step = Step(game, snapshot.scene)
    hidden = permissions.hidden(record)
    lines = (each.text(0) for each in roster.entries(record, step, hidden))
    embed = panel(
        f"{record.title} · ended at {clock(game, snapshot.scene.tick)}",
        fit(lines, MOST_IN_A_BODY) or "Nobody was in the scene.",
        "Harm stays with each character until /character rest. /scene log has the whole story.",
        CALM,
    )
    if dropped := list(narrate(game, snapshot.dropped, scene_store.names(record), hidden)):
        losses = fit((escape(shorten(line.text, 250)) for line in dropped), MOST_IN_A_FIELD)
        embed.add_field(name="Dropped or shed (the sheets still have it)", value=losses)
    return Reply(embeds=[embed])


async def end_or_confirm(call: Call, record: SceneRecord) -> Reply:
    lifecycle.require_right_to_end(call, record.gm_id)
    if living := lifecycle.still_swimming(record):
        warning = f"Still in the water: {listed(each.name for each in living)}. Ending is final."
        confirm = button("End the scene", "end", record.id, style=ButtonStyle.danger)
        return Reply(escape(warning), view=Layout([confirm]), private=True)
    await lifecycle.end(call, record)
    return recap(record)


def _footer(record: SceneRecord, step: Step) -> str:
    game = record.game
    tick = f"one {game.tick_name} ({game.tick_seconds} s)"
    lesson = f"Next plays {tick}, and Skip plays until something happens. "
    return (
        f"{game.title}: {outlook.water(step)}. {'' if step.tick else lesson}"
        f"Uses Rulings on {game.rulings}: see /rules."
    )


def _nobody_yet(record: SceneRecord) -> str:
    distance = record.scene.water.distance
    where = "in open water" if distance is None else f"{figure(distance)} {record.game.unit} out"
    return f"Nobody is here yet. **Join** puts you {where}; you need no character to begin."


def _buttons(record: SceneRecord) -> Layout:
    scene, revision = record.id, record.revision
    played_out = record.scene.tick and not lifecycle.still_swimming(record)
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
