"""What format 2 stored and posted, and encounter files of format 1. The samples never change."""

import json
from pathlib import Path

import pytest

from tests.formats.samples import posted_again, restored

SAMPLES = Path(__file__).parent / "2"
POSTED = json.loads((SAMPLES / "posted.json").read_text("utf-8"))


@pytest.fixture
def database_path(database_path):
    return restored(database_path, SAMPLES / "database.sql")


async def old_card(club, game):
    """Move that game's scene to the club's channel and GM, and post its last buttons again."""
    club.rows("UPDATE scenes SET channel_id = -id, gm_id = ?", club.gm.id)
    club.rows("UPDATE scenes SET channel_id = ? WHERE game = ?", club.channel.id, game)
    return await posted_again(club, POSTED[game])


@pytest.mark.parametrize("game", POSTED)
async def test_a_waiting_roll_among_every_kind_of_thing_is_made_and_undone(club, game):
    card = await club.gm.press(await old_card(club, game), "Roll the rest")
    assert not card.private
    assert "must roll" not in card
    before = await club.gm("scene undo")
    for name in ("Roof", "Boat", "Float", "Snag", "Creature", "Hazard", "Item"):
        assert f" {name}: " in before
    assert "Ann is caught by the snag!" in (await club.gm("scene log")).file.decode()


async def test_saved_and_exported_encounters_start(club):
    club.rows("UPDATE encounters SET owner_id = ?", club.gm.id)
    file = (SAMPLES / "encounters.json").read_bytes()
    await club.ann("encounter import", file=("encounters.json", file))
    for member in (club.gm, club.ann):
        there = member.at(await club.another_channel())
        card = await there("scene start", game="5e", encounter="everything 5e")
        assert "Sailor 1" in card
        assert "Hazard: in 10 min" in card
