"""Opening a database file: is it ours, is it whole, and which migrations does it lack?"""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.migrations import MIGRATIONS

log = logging.getLogger(__name__)

APPLICATION_ID = 0x55544F57  # "UTOW"
_CORRUPTION = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DatabaseError(Exception):
    """The file cannot be used. The message is one line for whoever hosts the bot."""


def prepare(path: Path) -> None:
    """Create or upgrade the file. One that cannot be used is refused before any write."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        version = _version(path) if path.exists() else 0
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            if version < len(MIGRATIONS):
                _upgrade(connection, path, version)
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _CORRUPTION:
            raise _corrupt(path) from error
        raise DatabaseError(f"Cannot open the database {path}: {error}.") from error


def back_up(path: Path, copy: Path) -> None:
    """A consistent copy in one file, even while the bot writes."""
    try:
        if not path.is_file():
            raise DatabaseError(f"There is no database at {path}. Check UNDERTOW_DATABASE.")
        if copy.exists():
            raise DatabaseError(f"{copy} exists already, and a backup overwrites nothing.")
        copy.parent.mkdir(parents=True, exist_ok=True)
        _copy(path, copy)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseError(f"Cannot back up {path} to {copy}: {error}.") from error


def _upgrade(connection: sqlite3.Connection, path: Path, version: int) -> None:
    """Back up, then run every missing migration in one transaction, so a crash changes nothing."""
    if version:
        copy = path.with_name(f"{path.name}.format-{version}.bak")
        copy.unlink(missing_ok=True)  # left by an upgrade that did not finish
        _copy(path, copy)
        log.info("Upgrading the database. A copy of it as it was is in %s", copy)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migrate in MIGRATIONS[version:]:
            migrate(connection)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _copy(path: Path, copy: Path) -> None:
    try:
        with closing(_read_only(path)) as connection:
            connection.execute("VACUUM INTO ?", (str(copy),))
    except sqlite3.Error:
        copy.unlink(missing_ok=True)
        raise


def _corrupt(path: Path) -> DatabaseError:
    return DatabaseError(f"{path} is corrupt, and is left as it is. Restore a backup.")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _version(path: Path) -> int:
    with closing(_read_only(path)) as connection:

        def first(query: str) -> object:
            return connection.execute(query).fetchone()[0]

        version = int(str(first("PRAGMA user_version")))
        owner = first("PRAGMA application_id")
        is_blank = not (owner or version or first("SELECT count(*) FROM sqlite_master"))
        if not is_blank and owner != APPLICATION_ID:
            raise DatabaseError(f"{path} is some other program's database, and is left as it is.")
        if version > len(MIGRATIONS):
            raise DatabaseError(
                f"{path} is from a newer Undertow (format {version}), and is left as it is. "
                "Upgrade Undertow, or restore a backup."
            )
        if first("PRAGMA quick_check(1)") != "ok":
            raise _corrupt(path)
        return version
