"""From format 1 to 2: new tables, gear counted once, and ropes and handholds as things."""

import sqlite3

from bot.storage.migrations.format_2_gear import merge_gear
from bot.storage.migrations.tools import Json, edit_snapshots, edit_swimmer_part, script


def upgrade(connection: sqlite3.Connection) -> None:
    script("002_tables.sql")(connection)
    edit_snapshots(connection, _make_things)
    edit_swimmer_part(connection, "sheet", merge_gear)


def _make_things(game: str, snapshot: Json) -> None:
    """Also, everyone presses on, as they did before swimmers turned back for air."""
    things: list[Json] = []
    for swimmer in snapshot["scene"].get("swimmers", ()):
        swimmer["press_on"] = True
        key = -1 - len(things)
        if "rope" in swimmer:
            things.append({"kind": "rope", "id": key, "speed": swimmer.pop("rope")})
            swimmer["held_by"] = key
        elif swimmer.get("order", {}).get("verb") == "cling":
            things.append({"kind": "handhold", "id": key})
            swimmer |= {"on": key, "order": {"verb": "tread"}}
    if things:
        snapshot["scene"]["things"] = things
