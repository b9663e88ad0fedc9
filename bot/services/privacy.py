"""Everything stored about one member: showing it, and deleting it."""

from collections.abc import Callable, Iterable

from bot.services import json_files, scene_store, transfer
from bot.services.call import Call
from bot.storage import characters, erasure, scenes, secret_rolls
from bot.storage.scenes import Role, SceneRecord, UnreadableSceneError
from rules.scene import cast
from rules.scene.events import Event
from rules.scene.story import FORGOTTEN, clock, narrate
from rules.stored import replace


async def export(call: Call) -> Callable[[], bytes]:
    """Load the member's data, and return the slow function that writes the file."""
    stored = await characters.owned_by(call.tx, call.member_id)
    parts = [await _load(call, key) for key in await erasure.scenes_of(call.tx, call.member_id)]
    changes = await characters.changes_to_own(call.tx, call.member_id)
    rolls = await secret_rolls.rolled_by(call.tx, call.member_id)
    return lambda: json_files.as_json(
        {
            "member_id": str(call.member_id),
            "characters": [
                {
                    "channel_id": str(each.channel_id),
                    "your_name": each.owner_name,
                    "character": transfer.entry(each),
                }
                for each in stored
            ],
            "kept_for_undo": [transfer.entry(each.before) for each in changes if each.before],
            "scenes": [_part_in(call, *part) if part else {"damaged": True} for part in parts],
            "secret_rolls": rolls,
        }
    )


async def forget(call: Call) -> None:
    for scene_id in await erasure.scenes_of(call.tx, call.member_id):
        try:
            record = await scenes.by_id(call.tx, scene_id)
        except UnreadableSceneError:
            await erasure.erase_scene(call.tx, scene_id)  # their part of it cannot be picked out
            continue
        if record:
            await _remove_from(call, record)
    await erasure.erase_member(call.tx, call.member_id)


def _keys_of(call: Call, record: SceneRecord) -> set[int]:
    return {key for key, role in record.snapshot.roles.items() if role.owner_id == call.member_id}


async def _load(call: Call, scene_id: int) -> tuple[SceneRecord, Iterable[bytes]] | None:
    try:
        record = await scenes.by_id(call.tx, scene_id)
    except UnreadableSceneError:
        return None
    return (record, (await scenes.log(call.tx, record)).values()) if record else None


def _part_in(call: Call, record: SceneRecord, entries: Iterable[bytes]) -> dict[str, object]:
    keys = _keys_of(call, record)
    events = (event for entry in entries for event in scenes.unpack(entry) if event.who in keys)
    lines = narrate(record.game, events, scene_store.names(record), hidden=())
    return {
        "channel_id": str(record.channel_id),
        "title": record.title,
        "game": record.game.key,
        "running": record.running,
        "you_are_gm": record.gm_id == call.member_id,
        "your_name": record.gm_name if record.gm_id == call.member_id else "",
        "swimmers": [each for each in record.scene.swimmers if each.id in keys],
        "log": [f"{clock(record.game, line.tick)} {line.in_full}" for line in lines],
    }


async def _remove_from(call: Call, record: SceneRecord) -> None:
    keys = _keys_of(call, record)

    def others(events: Iterable[Event]) -> tuple[Event, ...]:
        return tuple(event for event in events if event.who not in keys)

    snapshot = record.snapshot
    step = record.view()
    for key in keys & step.swimmers.keys():
        cast.leave(step, step.swimmers[key])
    record.snapshot = replace(
        snapshot,
        roles=snapshot.roles | dict.fromkeys(keys, Role(FORGOTTEN)),
        story=others(snapshot.story),
        dropped=others(snapshot.dropped),
        trails={key: trail for key, trail in snapshot.trails.items() if key not in keys},
    )
    for entry_id, entry in (await scenes.log(call.tx, record) if keys else {}).items():
        events = scenes.unpack(entry)
        if len(kept := others(events)) < len(events):
            await scenes.rewrite_log(call.tx, entry_id, kept)
    if record.gm_id == call.member_id:
        await scenes.seat_gm(call.tx, record, None, "")
    await scenes.forget_snapshots(call.tx, record.id)
    step.events = list(others(step.events))
    await scene_store.save(call, record, step, "silent")
