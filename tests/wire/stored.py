"""What the bot's database holds, read as another program would read it."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

DATABASE = "data/undertow.db"


@dataclass(frozen=True)
class StoredScene:
    revision: int
    tick: int
    swimmers: list
    story: list
    snapshots: list
    events: list


def connect(bot):
    return closing(sqlite3.connect(bot.cwd / DATABASE, isolation_level=None))


def column(bot, sql, *values):
    with connect(bot) as connection:
        return [row[0] for row in connection.execute(sql, values)]


def everything(bot):
    with connect(bot) as connection:
        return list(connection.iterdump())


def scene(bot, channel=10):
    def of_scene(selection, table="scenes", key="id"):
        running = "SELECT id FROM scenes WHERE channel_id = ? AND running"
        query = f"SELECT {selection} FROM {table} WHERE {key} = ({running}) ORDER BY id"
        return column(bot, query, channel)

    (revision,) = of_scene("revision")
    (play,) = map(json.loads, of_scene("play"))
    entries = map(json.loads, of_scene("events", "log", "scene_id"))
    return StoredScene(
        revision=revision,
        tick=play["scene"].get("tick", 0),
        swimmers=play["scene"].get("swimmers", []),
        story=play.get("story", []),
        snapshots=list(map(json.loads, of_scene("play", "snapshots", "scene_id"))),
        events=[event for entry in entries for event in entry],
    )
