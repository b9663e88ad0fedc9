"""What a GM does in a scene: advance, overrule, haul and undo."""

import asyncio
from typing import Any

from bot.services import tables
from bot.services.call import Call
from bot.storage import scenes
from bot.storage.scenes import Play, Point, Table
from rules.errors import RefusalError
from rules.scene import cast, overrule
from rules.scene.advance import advance as play_ticks
from rules.scene.advance import parse_span
from rules.scene.events import Event, Shared
from rules.scene.state import Scene
from rules.scene.story import worth_showing
from rules.stored import replace

# In ticks of one swimmer: how much work to do between pauses, and how much before deferring.
_WORK_A_SLICE = 120
_WORK_BEFORE_DEFERRING = 2000
# A pause of 0 never lets go of the interpreter for long enough for the database's thread to run.
_PAUSE_SECONDS = 0.001
_LONGEST_TRAIL = 24


async def next_tick(call: Call, table: Table, time: str | None) -> None:
    await _advance(call, table, parse_span(table.game, time) if time else 1)


async def skip(call: Call, table: Table) -> None:
    await _advance(call, table, None)


async def set_field(call: Call, table: Table, name: str, value: str, character: str | None) -> None:
    field = overrule.find_field(table.game, name, of_swimmer=character is not None)
    if not field.for_owner:
        tables.require_gm(call, table, f"set {field.name}")
    if field.of_water and character:
        raise RefusalError(f"{field.name} belongs to the water. Leave the character out.")
    swimmer = None if field.of_water else tables.swimmer_for(call, table, character)
    turn = tables.open_turn(call, table)
    overrule.overrule(turn, field, swimmer, value)
    # A player's choice of stroke is like an order: it must not make the GM's Next go stale.
    save = tables.save_turn if call.member_id == table.gm_id else tables.save_aside
    await save(call, table, turn)


async def haul(call: Call, table: Table, character: str, speed: str | None) -> None:
    tables.require_gm(call, table, "haul someone out")
    turn = tables.open_turn(call, table)
    cast.haul(turn, tables.named(table, character), speed)
    await tables.save_turn(call, table, turn)


async def undo(call: Call, table: Table) -> Play[Any]:
    """Returns the play that was taken back."""
    tables.require_gm(call, table, "undo")
    earlier = await scenes.pop_snapshot(call.tx, table)
    if earlier is None:
        raise RefusalError(
            "There is nothing to undo. Undo goes back 50 steps at most, and not past anyone's "
            "leaving. /scene set can put things right."
        )
    now = table.play
    # The log still names those whose joining is undone, and house rules belong to the channel.
    scene = replace(earlier.scene, house=now.scene.house)
    table.play = replace(earlier, scene=scene, roles=now.roles)
    await tables.save_revision(call, table, [Event(scene.tick, Shared.UNDONE.name)])
    return now


async def _advance(call: Call, table: Table, ticks: int | None) -> None:
    tables.require_gm(call, table, "move the clock")
    scene = table.play.scene
    if not scene.swimmers:
        raise RefusalError("Nobody is in this scene yet. Press Join, or use /scene join.")
    log: list[Event] = []
    story: list[Event] = []
    trails = dict(table.play.trails)
    _extend_trails(trails, scene)
    work = since_pause = 0
    for scene, events in play_ticks(table.game, table.play.scene, call.dice, ticks):
        log += events
        story += filter(worth_showing, events)
        _extend_trails(trails, scene)
        if since_pause >= _WORK_A_SLICE:
            work, since_pause = work + since_pause, 0
            call.tx.step_aside()
            if work >= _WORK_BEFORE_DEFERRING:
                await call.defer(False)
            await asyncio.sleep(_PAUSE_SECONDS)
        since_pause += len(scene.swimmers)
    # A deletion, or a player's leaving, may have reached into the scene from another channel.
    if work and await scenes.revision_of(call.tx, table.id) != table.revision:
        raise RefusalError("The scene changed while time was passing, so none has. Try again.")
    table.play = replace(table.play, trails=trails)
    await tables.save_step(call, table, scene, log, story)


def _extend_trails(trails: dict[int, tuple[Point, ...]], scene: Scene[Any]) -> None:
    """A trail keeps only its latest corners, so that it costs the same however long the swim."""
    for swimmer in scene.swimmers:
        trail = trails.get(swimmer.id, ())
        if swimmer.ashore:
            trails[swimmer.id] = ()
            continue
        here = float(swimmer.distance), float(swimmer.depth)
        if trail and trail[-1] == here:
            continue
        if len(trail) > 1 and _straight_on(trail[-2], trail[-1], here):
            trail = trail[:-1]
        trails[swimmer.id] = (*trail[1 - _LONGEST_TRAIL :], here)


def _straight_on(first: Point, second: Point, third: Point) -> bool:
    across, down = second[0] - first[0], second[1] - first[1]
    next_across, next_down = third[0] - second[0], third[1] - second[1]
    return across * next_down == down * next_across and across * next_across + down * next_down > 0
