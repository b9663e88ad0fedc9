"""Which database files are opened, and which are backed up."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage import schema

PAGE = 4096


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def overwritten(path):
    schema.prepare(path)
    contents = path.read_bytes()
    path.write_bytes(contents[:PAGE] + b"\xff" * PAGE + contents[2 * PAGE :])


def truncated(path):
    schema.prepare(path)
    path.write_bytes(path.read_bytes()[: 3 * PAGE])


def text_file(path):
    path.write_text("Dear diary, today I swam. " * 50)


def foreign(path):
    execute(path, "CREATE TABLE recipes (name TEXT)")


def foreign_without_tables(path):
    execute(path, "PRAGMA application_id = 7")


def newer(path):
    schema.prepare(path)
    execute(path, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "undertow.db"


@pytest.mark.parametrize(
    ("make", "explanation"),
    [
        (overwritten, "is corrupt.*Restore a backup"),
        (truncated, "is corrupt.*Restore a backup"),
        (text_file, "is corrupt.*Restore a backup"),
        (foreign, "other program's database"),
        (foreign_without_tables, "other program's database"),
        (newer, "from a newer Undertow"),
    ],
)
def test_an_unusable_file_is_refused_and_left_untouched(path, make, explanation):
    make(path)
    before = path.read_bytes()

    with pytest.raises(schema.DatabaseError, match=explanation):
        schema.prepare(path)

    assert path.read_bytes() == before


def test_an_empty_file_becomes_a_database(path):
    path.touch()

    schema.prepare(path)

    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(schema.MIGRATIONS),)


def test_a_backup_overwrites_nothing_and_least_of_all_the_database(path):
    schema.prepare(path)
    before = path.read_bytes()

    with pytest.raises(schema.DatabaseError, match="exists already"):
        schema.back_up(path, path)

    assert path.read_bytes() == before


def test_a_backup_of_no_database_makes_no_file(path, tmp_path):
    with pytest.raises(schema.DatabaseError, match="There is no database"):
        schema.back_up(path, tmp_path / "copy.db")

    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("make", [overwritten, text_file])
def test_a_backup_that_fails_leaves_no_copy(path, tmp_path, make):
    make(path)

    with pytest.raises(schema.DatabaseError, match="Cannot back up"):
        schema.back_up(path, tmp_path / "copy.db")

    assert not (tmp_path / "copy.db").exists()


@pytest.mark.parametrize("name", ["undertow.db/copy.db", "long" * 100])
def test_a_backup_to_an_impossible_place_is_refused(path, tmp_path, name):
    schema.prepare(path)

    with pytest.raises(schema.DatabaseError, match="Cannot back up"):
        schema.back_up(path, tmp_path / name)
