"""/privacy, and the bot's removal from a server."""

import json

import pytest

from tests.club import Member


@pytest.fixture
async def card(club):
    """Ann runs a scene in which her Annika holds Bob's Boris."""
    await club.ann("carwars sheet", name="Annika")
    await club.ann("gear add", item="Locket", weight="0")
    await club.ann.at(await club.another_channel())("dq sheet", name="Anselm")
    await club.bob("carwars sheet", name="Boris")
    await club.ann("scene start", game="carwars")
    await club.bob("scene join")
    await club.bob("scene order", order="tread")
    await club.ann("scene join")
    await club.ann("scene order", order="drop")
    await club.ann("scene next")
    await club.ann("scene order", order="rescue")
    await club.ann("roll", dice="d6", label="Antics", visibility="gm")
    return await club.ann("scene next", time="3")


async def test_export_has_everything_of_yours_and_nobody_elses_sheet(club, card):
    said = await club.ann("privacy export")
    assert said.private
    data = json.loads(said.file)
    assert [each["character"]["name"] for each in data["characters"]] == ["Annika", "Anselm"]
    [scene] = data["scenes"]
    assert scene["you_are_gm"]
    assert [each["name"] for each in scene["swimmers"]] == ["Annika"]
    assert "0:01 Annika is rid of Locket." in scene["log"]
    assert "Antics" in data["secret_rolls"][0]


async def test_forget_asks_first_then_leaves_no_trace_and_others_play_on(club, card):
    assert "held by Annika" in card
    before = club.dump()
    confirmation = await club.ann("privacy forget")
    assert club.dump() == before
    await club.ann.press(confirmation, "Delete everything")

    stored = club.dump()
    on_disk = b"".join(file.read_bytes() for file in club.path.parent.iterdir())
    for trace in ("Annika", "Anselm", "Locket", "Antics", str(club.ann.id)):
        assert trace not in stored
        assert trace.encode() not in on_disk
    assert "No GM" in await club.bob("scene status")
    assert (await club.gm("scene gm", member=club.gm.actor)).refuses("A player in it")
    await club.bob("scene gm", member=club.bob.actor)
    assert (await club.bob("scene undo")).refuses("nothing to undo")
    await club.bob("scene order", order="swim")
    assert "Boris is out of the water." in await club.bob("scene skip")
    assert b"Boris is in the water." in (await club.bob("scene log")).file


async def test_removal_from_a_server_deletes_its_data_and_an_outage_does_not(club, card):
    await club.ann("house-rules", rule="fast_skill", value="on")
    await Member(club, club.env.create_user("Solo"), channel=None)("dq sheet", name="Hermit")
    before = club.dump()
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.settle()
    assert club.dump() == before
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    assert club.rows("SELECT name FROM characters") == [("Hermit",)]
    for table in ("scenes", "appearances", "snapshots", "log", "house_rules", "secret_rolls"):
        assert not club.rows(f"SELECT * FROM {table}")
