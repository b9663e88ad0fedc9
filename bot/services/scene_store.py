"""Finding the running scene, who may do what in it, and saving what a turn changed."""

from collections.abc import Sequence
from typing import Any

from bot.services import permissions
from bot.services.call import Call
from bot.storage import scenes
from bot.storage.scenes import SceneRecord
from rules.errors import RefusalError
from rules.names import choose, listed
from rules.scene.events import Event, Shared
from rules.scene.state import Scene, Swimmer
from rules.scene.step import Step
from rules.scene.story import kind_of, worth_showing
from rules.stored import replace

NO_SCENE = (
    "No scene is running here. /scene start begins one, and /scene example is one to learn on."
)
_LONGEST_STORY = 30
_MOST_DROPPED = 60
_LOSSES = (Shared.DROPPED.name, Shared.SHED.name)


async def running(call: Call, scene_id: int | None = None) -> SceneRecord:
    """The channel's scene. A button gives the id of the scene whose card it is on."""
    record = await scenes.running(call.tx, call.place.channel_id)
    if scene_id is not None and (record is None or record.id != scene_id):
        next_step = (
            "/scene status shows the one that is" if record else "/scene start begins another"
        )
        raise RefusalError(f"That card's scene has ended, so nothing was changed. {next_step}.")
    if record is None:
        raise RefusalError(NO_SCENE)
    return record


async def latest_log(call: Call) -> tuple[SceneRecord, list[bytes]]:
    record = await scenes.latest(call.tx, call.place.channel_id)
    if record is None:
        raise RefusalError(NO_SCENE)
    return record, list((await scenes.log(call.tx, record)).values())


def names(record: SceneRecord) -> dict[int, str]:
    return {key: role.name for key, role in record.snapshot.roles.items()}


def named(record: SceneRecord, name: str) -> Swimmer:
    swimmers: dict[str, Swimmer] = {each.name: each for each in record.snapshot.scene.swimmers}
    return choose(name, swimmers, "swimmer in this scene", "Add one with /scene join.")


def swimmer_for(call: Call, record: SceneRecord, name: str | None) -> Swimmer:
    """The one named or, with no name, the only one whom the member could mean."""
    if name:
        swimmer = named(record, name)
        permissions.require_control(call, record, swimmer)
        return swimmer
    everyone: Sequence[Swimmer] = record.snapshot.scene.swimmers
    own = [each for each in everyone if permissions.owns(call, record, each)]
    fitting = own or [each for each in everyone if permissions.controls(call, record, each)]
    if not fitting:
        raise RefusalError("You have nobody in this scene. Press Join, or use /scene join.")
    if len(fitting) > 1:
        raise RefusalError(f"Say which character: {listed((each.name for each in fitting), 'or')}.")
    return fitting[0]


def open_step(call: Call, record: SceneRecord) -> Step[Any]:
    return Step(record.game, record.snapshot.scene, call.dice)


async def save_aside(call: Call, record: SceneRecord, step: Step[Any]) -> None:
    """Save an order or a join: it adds to the card's story, and is no step for Undo."""
    snapshot = record.snapshot
    story, untold = _digest(record, [*snapshot.story, *filter(worth_showing, step.events)])
    record.snapshot = replace(
        snapshot, scene=step.scene(), story=story, untold=snapshot.untold + untold
    )
    _note_who_acted(call, record)
    await scenes.save(call.tx, record, step.events)


async def save_step(
    call: Call,
    record: SceneRecord,
    scene: Scene[Any],
    events: Sequence[Event],
    story: Sequence[Event],
) -> None:
    """Save an advance, a GM's change or a check: a new story, and a step that Undo takes back."""
    snapshot = record.snapshot
    advanced = scene.tick > snapshot.scene.tick
    told, untold = _digest(record, story)
    record.snapshot = replace(
        snapshot,
        scene=scene,
        preface="" if advanced else snapshot.preface,
        story=told,
        story_from=snapshot.scene.tick,
        untold=untold,
        decided=() if advanced else snapshot.decided,
        dropped=(*snapshot.dropped, *(e for e in story if e.kind in _LOSSES))[-_MOST_DROPPED:],
    )
    record.revision += 1
    _note_who_acted(call, record)
    await scenes.save_with_snapshot(call.tx, record, events)


async def save_turn(call: Call, record: SceneRecord, step: Step[Any]) -> None:
    await save_step(call, record, step.scene(), step.events, step.events)


async def save_revision(call: Call, record: SceneRecord, events: Sequence[Event] = ()) -> None:
    """Save so that Next, Skip and Undo on every earlier card go stale."""
    record.revision += 1
    _note_who_acted(call, record)
    await scenes.save(call.tx, record, events)


def _note_who_acted(call: Call, record: SceneRecord) -> None:
    if call.member_id == record.gm_id:
        record.gm_acted_at = call.now


def _digest(record: SceneRecord, story: Sequence[Event]) -> tuple[tuple[Event, ...], int]:
    """What a card can hold, notable and late events first, and how many are left out."""
    if len(story) <= _LONGEST_STORY:
        return tuple(story), 0
    ranked = sorted(range(len(story)), key=lambda n: kind_of(record.game, story[n]).notable)
    kept = sorted(ranked[-_LONGEST_STORY:])
    return tuple(story[n] for n in kept), len(story) - len(kept)
