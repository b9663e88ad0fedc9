"""Finding the running scene and its swimmers, and saving a change to it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Literal

from bot.services import permissions
from bot.services.call import Call
from bot.storage import scenes
from bot.storage.scenes import SceneRecord, SceneSnapshot
from rules.errors import RefusalError
from rules.names import choose, listed
from rules.scene.digest import worth_showing
from rules.scene.events import Event, Shared
from rules.scene.state import Swimmer
from rules.scene.step import Step
from rules.scene.story import kind_of
from rules.stored import replace

NO_SCENE = (
    "No scene is running here. /scene start begins one, and /scene example is one to learn on."
)
# An order or a join adds to the card's story. An undoable change starts a new story, and a silent
# one leaves it alone; after either, Next, Skip and Undo no longer work on earlier cards.
Change = Literal["order", "undoable", "silent"]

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
    swimmers = {each.name: each for each in record.scene.swimmers}
    return choose(name, swimmers, "swimmer in this scene", "Add one with /scene join.")


def swimmer_for(call: Call, record: SceneRecord, name: str | None) -> Swimmer:
    """The one named or, with no name, the only one whom the member could mean."""
    if name:
        swimmer = named(record, name)
        permissions.require_control(call, record, swimmer)
        return swimmer
    everyone = record.scene.swimmers
    own = [each for each in everyone if permissions.owns(call, record, each)]
    fitting = own or [each for each in everyone if permissions.controls(call, record, each)]
    if not fitting:
        raise RefusalError("You have nobody in this scene. Press Join, or use /scene join.")
    if len(fitting) > 1:
        raise RefusalError(f"Say which character: {listed((each.name for each in fitting), 'or')}.")
    return fitting[0]


@asynccontextmanager
async def changing(call: Call, record: SceneRecord, change: Change) -> AsyncIterator[Step]:
    """Open the scene, and save what the block does to it."""
    yield (step := Step(record.game, record.scene, call.dice))
    await save(call, record, step, change)


async def save(call: Call, record: SceneRecord, step: Step, change: Change) -> None:
    """Save what the step changed, and add its events to the log."""
    before = record.snapshot
    record.snapshot = replace(before, scene=step.scene())
    if change == "order":
        story, untold = _digest(record, [*before.story, *filter(worth_showing, step.events)])
        record.snapshot = replace(record.snapshot, story=story, untold=before.untold + untold)
    else:
        record.revision += 1
    if change == "undoable":
        record.snapshot = _with_new_story(record, before.scene.tick, step.events)
    if call.member_id == record.gm_id:
        record.gm_acted_at = call.now
        if record.gm_name != call.member_name:
            await scenes.seat_gm(call.tx, record, *call.member)
    await scenes.save(call.tx, record, step.events, undoable=change == "undoable")


def _with_new_story(record: SceneRecord, since: int, events: Sequence[Event]) -> SceneSnapshot:
    snapshot = record.snapshot
    if snapshot.scene.tick > since:
        snapshot = replace(snapshot, preface="", decided=())
        events = list(filter(worth_showing, events))
    story, untold = _digest(record, events)
    dropped = (*snapshot.dropped, *(e for e in events if e.kind in _LOSSES))[-_MOST_DROPPED:]
    return replace(snapshot, story=story, story_from=since, untold=untold, dropped=dropped)


def _digest(record: SceneRecord, story: Sequence[Event]) -> tuple[tuple[Event, ...], int]:
    """Keep as many events as a card can hold, preferring notable and late ones. Count the rest."""
    if len(story) <= _LONGEST_STORY:
        return tuple(story), 0
    ranked = sorted(range(len(story)), key=lambda n: kind_of(record.game, story[n]).notable)
    kept = sorted(ranked[-_LONGEST_STORY:])
    return tuple(story[n] for n in kept), len(story) - len(kept)
