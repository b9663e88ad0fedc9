"""What a GM does in a scene: advance, overrule, haul and undo."""

import asyncio

from bot.services import permissions, scene_store
from bot.services.call import Call
from bot.storage import scenes
from bot.storage.scenes import Point, SceneRecord, SceneSnapshot
from rules.errors import RefusalError
from rules.scene import cast, overrule
from rules.scene.advance import advance as play_ticks
from rules.scene.events import Event, Shared
from rules.scene.state import Scene
from rules.scene.step import Step
from rules.stored import replace

# In ticks of one swimmer: how much work to do between pauses, and how much before deferring.
_WORK_A_SLICE = 120
_WORK_BEFORE_DEFERRING = 2000
# A pause of 0 never lets go of the interpreter for long enough for the database's thread to run.
_PAUSE_SECONDS = 0.001
_LONGEST_TRAIL = 24


async def set_field(
    call: Call, record: SceneRecord, name: str, value: str, character: str | None
) -> None:
    field = overrule.find_setting(record.game, name, of_swimmer=character is not None)
    if not field.for_owner:
        permissions.require_gm(call, record, f"set {field.name}")
    if field.of_water and character:
        raise RefusalError(f"{field.name} belongs to the water. Leave the character out.")
    swimmer = None if field.of_water else scene_store.swimmer_for(call, record, character)
    # A player's choice of stroke is like an order: it must not make the GM's Next go stale.
    by_gm = call.member_id == record.gm_id
    async with scene_store.changing(call, record, "undoable" if by_gm else "order") as step:
        overrule.overrule(step, field, swimmer, value)


async def haul(call: Call, record: SceneRecord, character: str, speed: str | None) -> None:
    permissions.require_gm(call, record, "haul someone out")
    async with scene_store.changing(call, record, "undoable") as step:
        cast.haul(step, scene_store.named(record, character), speed)


async def undo(call: Call, record: SceneRecord) -> SceneSnapshot:
    """Return the snapshot that was taken back."""
    permissions.require_gm(call, record, "undo")
    earlier = await scenes.pop_snapshot(call.tx, record)
    if earlier is None:
        raise RefusalError(
            "There is nothing to undo. Undo goes back 50 steps at most, and not past anyone's "
            "leaving. /scene set can put things right."
        )
    now = record.snapshot
    # The log still names those whose joining is undone, and house rules belong to the channel.
    scene = replace(earlier.scene, house=now.scene.house)
    record.snapshot = replace(earlier, scene=scene, roles=now.roles)
    async with scene_store.changing(call, record, "silent") as step:
        step.tell(Shared.UNDONE)
    return now


async def advance(call: Call, record: SceneRecord, ticks: int | None) -> None:
    """Play that many ticks or, given None, until something happens."""
    permissions.require_gm(call, record, "move the clock")
    scene = record.scene
    if not scene.swimmers:
        raise RefusalError("Nobody is in this scene yet. Press Join, or use /scene join.")
    log: list[Event] = []
    trails = dict(record.snapshot.trails)
    _extend_trails(trails, scene)
    work = since_pause = 0
    for scene, events in play_ticks(record.game, record.scene, call.dice, ticks):
        log += events
        _extend_trails(trails, scene)
        if since_pause >= _WORK_A_SLICE:
            work, since_pause = work + since_pause, 0
            call.tx.step_aside()
            if work >= _WORK_BEFORE_DEFERRING:
                await call.defer(False)
            await asyncio.sleep(_PAUSE_SECONDS)
        since_pause += len(scene.swimmers)
    # A deletion, or a player's leaving, may have reached into the scene from another channel.
    if work and await scenes.revision_of(call.tx, record.id) != record.revision:
        raise RefusalError("The scene changed while time was passing, so none has. Try again.")
    record.snapshot = replace(record.snapshot, trails=trails)
    step = Step(record.game, scene)
    step.events = log
    await scene_store.save(call, record, step, "undoable")


def _extend_trails(trails: dict[int, tuple[Point, ...]], scene: Scene) -> None:
    """Add each swimmer's place. Only the latest corners are kept, so a trail stays small."""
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
