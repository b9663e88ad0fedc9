"""What format 1 stored and posted. The samples never change, and must always play on."""

import json
from pathlib import Path

import pytest

from tests.formats.samples import posted_again, restored

SAMPLES = Path(__file__).parent / "1"
POSTED = json.loads((SAMPLES / "posted.json").read_text("utf-8"))


@pytest.fixture
def database_path(database_path):
    return restored(database_path, SAMPLES / "database.sql")


async def old_message(club, game, buttons=None):
    """Give the club's members and channel the place of the sample's, and post its buttons again."""
    for table in ("characters", "scenes", "house_rules"):
        club.rows(f"UPDATE {table} SET channel_id = -channel_id")
        club.rows(
            f"UPDATE {table} SET channel_id = ? WHERE channel_id = ?",
            club.channel.id,
            -POSTED["channels"][game],
        )
    club.rows("UPDATE scenes SET gm_id = ?", club.gm.id)
    return await posted_again(club, POSTED["buttons"][buttons or game])


async def test_an_age_of_magic_rescue_plays_on(club):
    card = await old_message(club, "aom")
    assert "fast_breath is on" in await club.gm("house-rules")
    done = await club.gm.press(card, "Skip")  # they stand in 1 m of water, and wade the 2 m
    assert "The weir · 0:15" in done
    assert "Charles is out of the water." in done
    await club.gm.press(done, "End scene")
    sheet = await club.gm("character show", character="Charles")
    assert "Light wound" in sheet
    assert "Lantern, 2 kg" in sheet
    assert b"Roger takes hold of Charles." in (await club.gm("scene log")).file


async def test_a_dragonquest_drowning_plays_on_and_can_be_undone(club):
    card = await old_message(club, "dq")
    assert "dead in 6 pulses" in await club.gm.press(card, "GM view")
    assert "The moat · 0:00" in await club.gm.press(card, "Undo")
    club.dice(*[99] * 30)
    replayed = await club.gm("scene next", time="50s")
    assert "Knight is dead." in replayed
    assert "FT" not in replayed


async def test_a_car_wars_dive_plays_on(club):
    card = await old_message(club, "carwars")
    later = await club.gm.press(card, "Next")
    assert "air for 9 min 29 s" in later
    assert "needs decompression, fouled: SMG" in later


async def test_every_button_that_was_posted_is_still_understood(club):
    card = await old_message(club, "carwars")
    for label in POSTED["buttons"]["carwars"]:
        assert "newer Undertow" not in await club.gm.press(card, label)


async def test_a_secret_roll_still_opens(club):
    notice = await old_message(club, "aom", buttons="roll")
    assert "17" in await club.gm.press(notice, "Open")


async def test_an_export_imports_whole(club):
    data = (SAMPLES / "characters.json").read_bytes()
    ann = club.ann.at(await club.another_channel())
    club.rows("UPDATE characters SET channel_id = -channel_id")
    assert "Added 5" in await ann("character import", file=("characters.json", data))
    assert "= 35.6 kg" in await ann("limits", character="Roger", supporting="Charles", detail=True)
    assert "FT 15" in await ann("character show", character="Knight")
    assert "fouled: SMG" in await ann("character show", character="Dana")
    assert (
        json.loads((await ann("character export")).file)["characters"]
        == json.loads(data)["characters"]
    )
