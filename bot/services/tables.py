"""Finding the running scene, who may do what in it, and saving what a turn changed."""

from collections.abc import Sequence
from typing import Any

from bot.services.call import Call
from bot.storage import scenes
from bot.storage.scenes import Table
from rules.errors import RefusalError
from rules.names import choose, listed
from rules.scene.events import Event, Shared
from rules.scene.state import Scene, Swimmer
from rules.scene.story import happening_of, worth_showing
from rules.scene.turn import Turn
from rules.stored import replace

NO_SCENE = (
    "No scene is running here. /scene start begins one, and /scene example is one to learn on."
)
_LONGEST_STORY = 30
_MOST_DROPPED = 60
_LOSSES = (Shared.DROPPED.name, Shared.SHED.name)


async def running(call: Call, scene_id: int | None = None) -> Table:
    """The channel's scene. A button gives the id of the scene whose card it is on."""
    table = await scenes.running(call.tx, call.place.channel_id)
    if scene_id is not None and (table is None or table.id != scene_id):
        next_step = (
            "/scene status shows the one that is" if table else "/scene start begins another"
        )
        raise RefusalError(f"That card's scene has ended, so nothing was changed. {next_step}.")
    if table is None:
        raise RefusalError(NO_SCENE)
    return table


async def latest_log(call: Call) -> tuple[Table, list[bytes]]:
    table = await scenes.latest(call.tx, call.place.channel_id)
    if table is None:
        raise RefusalError(NO_SCENE)
    return table, list((await scenes.log(call.tx, table)).values())


def require_gm(call: Call, table: Table, action: str) -> None:
    if table.gm_id is None:
        raise RefusalError(f"Only a GM can {action}, and this scene has none. Use /scene gm.")
    if call.member_id != table.gm_id:
        raise RefusalError(f"Only this scene's GM can {action}. Ask them, or see /scene gm.")


def owns(call: Call, table: Table, swimmer: Swimmer) -> bool:
    return table.play.roles[swimmer.id].owner_id == call.member_id


def controls(call: Call, table: Table, swimmer: Swimmer) -> bool:
    owner_id = table.play.roles[swimmer.id].owner_id
    return owner_id is None or call.member_id in (owner_id, table.gm_id)


def require_control(call: Call, table: Table, swimmer: Swimmer) -> None:
    if not controls(call, table, swimmer):
        raise RefusalError(f"Only {swimmer.name}'s player or the GM can do that. Ask one of them.")


def veiled(table: Table, viewer_id: int | None = None) -> set[int]:
    """The NPCs whose figures are kept from this member or, given None, from the channel."""
    return {
        key
        for key, role in table.play.roles.items()
        if role.npc and (viewer_id is None or viewer_id not in (role.owner_id, table.gm_id))
    }


def names(table: Table) -> dict[int, str]:
    return {key: role.name for key, role in table.play.roles.items()}


def named(table: Table, name: str) -> Swimmer:
    swimmers: dict[str, Swimmer] = {each.name: each for each in table.play.scene.swimmers}
    return choose(name, swimmers, "swimmer in this scene", "Add one with /scene join.")


def swimmer_for(call: Call, table: Table, name: str | None) -> Swimmer:
    """The one named or, with no name, the only one whom the member could mean."""
    if name:
        swimmer = named(table, name)
        require_control(call, table, swimmer)
        return swimmer
    everyone: Sequence[Swimmer] = table.play.scene.swimmers
    own = [each for each in everyone if owns(call, table, each)]
    fitting = own or [each for each in everyone if controls(call, table, each)]
    if not fitting:
        raise RefusalError("You have nobody in this scene. Press Join, or use /scene join.")
    if len(fitting) > 1:
        raise RefusalError(f"Say which character: {listed((each.name for each in fitting), 'or')}.")
    return fitting[0]


def open_turn(call: Call, table: Table) -> Turn[Any]:
    return Turn(table.game, table.play.scene, call.dice)


async def save_aside(call: Call, table: Table, turn: Turn[Any]) -> None:
    """Save an order or a join: it adds to the card's story, and is no step for Undo."""
    play = table.play
    story, untold = _digest(table, [*play.story, *filter(worth_showing, turn.events)])
    table.play = replace(play, scene=turn.scene(), story=story, untold=play.untold + untold)
    _note_who_acted(call, table)
    await scenes.save(call.tx, table, turn.events)


async def save_step(
    call: Call, table: Table, scene: Scene[Any], events: Sequence[Event], story: Sequence[Event]
) -> None:
    """Save an advance, a GM's change or a check: a new story, and a step that Undo takes back."""
    play = table.play
    advanced = scene.tick > play.scene.tick
    told, untold = _digest(table, story)
    table.play = replace(
        play,
        scene=scene,
        preface="" if advanced else play.preface,
        story=told,
        story_from=play.scene.tick,
        untold=untold,
        decided=() if advanced else play.decided,
        dropped=(*play.dropped, *(e for e in story if e.kind in _LOSSES))[-_MOST_DROPPED:],
    )
    table.revision += 1
    _note_who_acted(call, table)
    await scenes.save_with_snapshot(call.tx, table, events)


async def save_turn(call: Call, table: Table, turn: Turn[Any]) -> None:
    await save_step(call, table, turn.scene(), turn.events, turn.events)


async def save_revision(call: Call, table: Table, events: Sequence[Event] = ()) -> None:
    """Save so that Next, Skip and Undo on every earlier card go stale."""
    table.revision += 1
    _note_who_acted(call, table)
    await scenes.save(call.tx, table, events)


def _note_who_acted(call: Call, table: Table) -> None:
    if call.member_id == table.gm_id:
        table.gm_acted_at = call.now


def _digest(table: Table, story: Sequence[Event]) -> tuple[tuple[Event, ...], int]:
    """What a card can hold, notable and late events first, and how many are left out."""
    if len(story) <= _LONGEST_STORY:
        return tuple(story), 0
    ranked = sorted(range(len(story)), key=lambda n: happening_of(table.game, story[n]).notable)
    kept = sorted(ranked[-_LONGEST_STORY:])
    return tuple(story[n] for n in kept), len(story) - len(kept)
