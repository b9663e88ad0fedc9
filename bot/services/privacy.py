"""Everything stored about one member: showing it, and deleting it."""

from collections.abc import Callable, Iterable

from bot.services import tables, transfer
from bot.services.call import Call
from bot.storage import characters, erasure, scenes, secret_rolls
from bot.storage.scenes import Role, Table, UnreadableSceneError
from rules.scene import cast
from rules.scene.events import Event
from rules.scene.story import FORGOTTEN, clock, narrate
from rules.stored import replace


async def export(call: Call) -> Callable[[], bytes]:
    """Gathers it, and gives a function that writes the file: long logs take seconds to word."""
    stored = await characters.owned_by(call.tx, call.member_id)
    parts = [await _load(call, key) for key in await erasure.scenes_of(call.tx, call.member_id)]
    rolls = await secret_rolls.rolled_by(call.tx, call.member_id)
    return lambda: transfer.as_json(
        {
            "member_id": str(call.member_id),
            "characters": [
                {"channel_id": str(each.channel_id), "character": transfer.entry(each)}
                for each in stored
            ],
            "scenes": [_part_in(call, *part) if part else {"damaged": True} for part in parts],
            "secret_rolls": rolls,
        }
    )


async def forget(call: Call) -> None:
    for scene_id in await erasure.scenes_of(call.tx, call.member_id):
        try:
            table = await scenes.by_id(call.tx, scene_id)
        except UnreadableSceneError:
            await erasure.erase_scene(call.tx, scene_id)  # their part of it cannot be picked out
            continue
        if table:
            await _remove_from(call, table)
    await erasure.erase_member(call.tx, call.member_id)


def _keys_of(call: Call, table: Table) -> set[int]:
    return {key for key, role in table.play.roles.items() if role.owner_id == call.member_id}


async def _load(call: Call, scene_id: int) -> tuple[Table, Iterable[bytes]] | None:
    try:
        table = await scenes.by_id(call.tx, scene_id)
    except UnreadableSceneError:
        return None
    return (table, (await scenes.log(call.tx, table)).values()) if table else None


def _part_in(call: Call, table: Table, entries: Iterable[bytes]) -> dict[str, object]:
    keys = _keys_of(call, table)
    events = (event for entry in entries for event in scenes.unpack(entry) if event.who in keys)
    lines = narrate(table.game, events, tables.names(table), veiled=())
    return {
        "channel_id": str(table.channel_id),
        "title": table.title,
        "game": table.game.key,
        "running": table.running,
        "you_are_gm": table.gm_id == call.member_id,
        "swimmers": [each for each in table.play.scene.swimmers if each.id in keys],
        "log": [f"{clock(table.game, line.tick)} {line.text}" for line in lines],
    }


async def _remove_from(call: Call, table: Table) -> None:
    keys = _keys_of(call, table)

    def others(events: Iterable[Event]) -> tuple[Event, ...]:
        return tuple(event for event in events if event.who not in keys)

    play = table.play
    turn = tables.open_turn(call, table)
    for key in keys & turn.swimmers.keys():
        cast.leave(turn, turn.swimmers[key])
    table.play = replace(
        play,
        scene=turn.scene(),
        roles=play.roles | dict.fromkeys(keys, Role(FORGOTTEN)),
        story=others(play.story),
        dropped=others(play.dropped),
        trails={key: trail for key, trail in play.trails.items() if key not in keys},
    )
    for entry_id, entry in (await scenes.log(call.tx, table) if keys else {}).items():
        events = scenes.unpack(entry)
        if len(kept := others(events)) < len(events):
            await scenes.rewrite_log(call.tx, entry_id, kept)
    if table.gm_id == call.member_id:
        await scenes.seat_gm(call.tx, table, None)
    await scenes.forget_snapshots(call.tx, table.id)
    await tables.save_revision(call, table, others(turn.events))
