"""Opening a database file: is it ours, is it whole, and which migrations does it lack?"""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = 0x55544F57  # "UTOW"
_CORRUPTION = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DatabaseError(Exception):
    """The file cannot be used. The message is one line for whoever hosts the bot."""


def migrations() -> list[str]:
    """The SQL that takes the schema to version 1, 2 and so on."""
    scripts = files("bot.storage").joinpath("migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda file: file.name)]


def prepare(path: Path) -> None:
    """Create or upgrade the file. One that cannot be used is refused before any write."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        version = _version(path) if path.exists() else 0
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(migrations()[version:], start=version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID}; "
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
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
        if version > len(migrations()):
            raise DatabaseError(
                f"{path} is from a newer Undertow (format {version}), and is left as it is. "
                "Upgrade Undertow, or restore a backup."
            )
        if first("PRAGMA quick_check(1)") != "ok":
            raise _corrupt(path)
        return version
