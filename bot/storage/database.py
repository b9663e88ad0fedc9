"""One connection, lent to one command at a time."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self
from weakref import WeakValueDictionary

import aiosqlite

from bot.storage import schema

# Commands queue behind one that waits for another program's lock, and Discord gives each 3 s.
_BUSY_SECONDS = 0.25
_PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"


class Place(NamedTuple):
    guild_id: int | None  # None in a DM
    channel_id: int
    parent_id: int | None = None  # of a thread or forum post


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.connection = connection
        self.lock = asyncio.Lock()
        self._channel_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        schema.prepare(path)
        async with aiosqlite.connect(
            path, timeout=_BUSY_SECONDS, isolation_level="IMMEDIATE"
        ) as connection:
            await connection.executescript(_PRAGMAS)
            yield cls(connection)

    def transaction(self, channel_id: int = 0) -> "Transaction":
        return Transaction(self, self._channel_locks.setdefault(channel_id, asyncio.Lock()))


class Transaction:
    """Commits when its block ends, or rolls back on any error.

    The first query takes the channel's lock and then the database's, so a command that stores
    nothing waits for nobody.
    """

    def __init__(self, database: Database, channel_lock: asyncio.Lock) -> None:
        self._database = database
        self._connection = database.connection
        self._locks = (channel_lock, database.lock)
        self._held: list[asyncio.Lock] = []
        self.erases = False  # then no copy of what it deletes may stay in the write-ahead log

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            if self._has_database and error_type is None and self._connection.in_transaction:
                await self._connection.commit()
                if self.erases:
                    with suppress(aiosqlite.Error):  # it is saved, and a later checkpoint will do
                        await self.write("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            try:
                if self._has_database and (error_type or self._connection.in_transaction):
                    await self._connection.rollback()
            finally:
                while self._held:
                    self._held.pop().release()

    async def rows(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        for lock in self._locks[len(self._held) :]:
            await lock.acquire()
            self._held.append(lock)
        return list(await self._connection.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: object) -> Sequence[Any] | None:
        return next(iter(await self.rows(sql, *values)), None)

    async def write(self, sql: str, *values: object) -> None:
        await self.rows(sql, *values)

    async def insert(self, sql: str, *values: object) -> int:
        """The id of the new row."""
        return int((await self.rows(f"{sql} RETURNING id", *values))[0][0])

    def step_aside(self) -> None:
        """Let other channels use the database until the next query. This channel still waits."""
        if self._has_database:
            if self._connection.in_transaction:
                raise RuntimeError("a transaction that has written cannot step aside")
            self._held.pop().release()

    @property
    def _has_database(self) -> bool:
        return len(self._held) == len(self._locks)
