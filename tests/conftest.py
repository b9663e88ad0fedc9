import logging

import pytest
from hypothesis import settings

from tests.club import Club

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def database_path(tmp_path):
    return tmp_path / "undertow.db"


@pytest.fixture
async def club(database_path, caplog):
    """A test that expects an error to be logged reads it from caplog, and then clears that."""
    async with Club(database_path) as club:
        yield club
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])
