"""Waiting for another program's lock, on a simulated clock."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.storage import database
from bot.storage.database import Database


@pytest.fixture
async def locked(database_path):
    """The bot's database, and another program's connection that holds its write lock."""
    async with Database.open(database_path) as opened:
        with closing(sqlite3.connect(database_path, isolation_level=None)) as other_program:
            other_program.execute("CREATE TABLE notes (text)")
            other_program.execute("BEGIN IMMEDIATE")
            yield opened, other_program


async def write(opened, channel):
    async with opened.transaction(channel) as tx:
        await tx.write("INSERT INTO notes VALUES (?)", channel)


async def test_twenty_commands_share_one_wait_for_the_lock(locked, monkeypatch):
    opened, _ = locked
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "sleep", sleep)
        patch.setattr(database, "monotonic", lambda: sum(waits))
        errors = await asyncio.gather(
            *(write(opened, n) for n in range(20)), return_exceptions=True
        )

    assert [error.sqlite_errorname for error in errors] == ["SQLITE_BUSY"] * 20
    assert 0 < sum(waits) < 1
    async with opened.transaction() as tx:  # SQLite adds no wait of its own
        assert await tx.row("PRAGMA busy_timeout") == (0,)


async def test_a_brief_lock_is_waited_out_and_the_write_is_made_once(locked, monkeypatch):
    opened, other_program = locked

    async def finish_meanwhile(_seconds):
        other_program.execute("COMMIT")

    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "sleep", finish_meanwhile)
        patch.setattr(database, "monotonic", lambda: 0)
        await write(opened, 7)

    assert other_program.execute("SELECT * FROM notes").fetchall() == [(7,)]
