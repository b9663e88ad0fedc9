"""The stored JSON is the classes themselves, so any change to them is a change of format."""

import json

import pytest

from rules.games import GAMES
from tests.formats import shape


def test_every_stored_name_and_default_is_as_its_format_recorded():
    assert shape.current() == json.loads(shape.RECORD.read_text("utf-8")), (
        "What is stored has changed. See 'What must keep working' in docs/architecture.md."
    )


def test_every_stored_class_refuses_unknown_keys():
    assert [path for path, kind in shape.current().items() if "LAX" in kind] == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("path", ["$", "$.scene", "$.scene.water", "$.scene.swimmers[0]"])
async def test_an_unknown_stored_key_is_an_error(club, caplog, game, path):
    await club.gm("scene example", game=game)
    club.rows("UPDATE scenes SET play = json_set(CAST(play AS TEXT), ?, 1)", f"{path}.airused")
    assert (await club.gm("scene status")).refuses("damaged")
    assert "unknown field `airused`" in caplog.text
    caplog.clear()
