"""Servers that remove the bot, that are down, and that never had it."""

from tests.wire import GUILD_ID, stored
from tests.wire.table import clock, eventually, has_chart

ELSEWHERE = {"guild": GUILD_ID + 1, "channel": 20}
DIRECT_MESSAGE = {"guild": None, "channel": 30}


async def play_a_little(discord, **place):
    await discord.slash("dq sheet", name="Mira", **place)
    await discord.slash("scene start", game="dq", **place)
    await discord.slash("scene join", **place)
    await discord.slash("roll", dice="d6", visibility="gm", **place)
    assert clock(await discord.slash("scene next", **place)) == "0:05"


def rows(bot):
    inserts = (line for line in stored.everything(bot) if line.startswith("INSERT"))
    return [line for line in inserts if "sqlite_sequence" not in line]


async def test_an_outage_deletes_nothing_and_removal_deletes_only_that_servers_data(discord, bot):
    await play_a_little(discord, **DIRECT_MESSAGE)
    of_the_direct_message = rows(bot)
    await play_a_little(discord)
    of_both = rows(bot)

    discord.guilds.make_unavailable()
    await discord.slash("character list", **DIRECT_MESSAGE)  # This queues behind any deletion.
    assert rows(bot) == of_both

    discord.guilds.remove_bot()
    await eventually(lambda: GUILD_ID not in stored.column(bot, "SELECT guild_id FROM scenes"))
    assert rows(bot) == of_the_direct_message


async def test_a_user_install_rolls_and_explains_but_stores_nothing(discord, bot):
    roll = await discord.slash("roll", dice="1d1+41", **ELSEWHERE)
    assert "42" in roll.text
    assert not roll.ephemeral
    assert has_chart(await discord.slash("odds dice", dice="2d6", **ELSEWHERE))
    assert (await discord.slash("rules", **ELSEWHERE)).embeds
    assert "/roll" in (await discord.slash("help", **ELSEWHERE)).text

    for refused in (
        await discord.slash("dq sheet", name="Mira", **ELSEWHERE),
        await discord.slash("scene example", **ELSEWHERE),
        await discord.slash("house-rules", rule="strict_under", value="on", **ELSEWHERE),
        await discord.slash("privacy forget", **ELSEWHERE),
        await discord.slash("odds swim", **ELSEWHERE),
        await discord.slash("odds scene", **ELSEWHERE),
        await discord.slash("roll", dice="d6", visibility="gm", **ELSEWHERE),
    ):
        assert refused.ephemeral
        assert "Add it to the server" in refused.text
    assert rows(bot) == []


async def test_with_a_user_install_alone_a_dm_plays_and_its_data_can_be_deleted(discord, bot):
    discord.guilds.remove_bot()
    await play_a_little(discord, **DIRECT_MESSAGE)

    (export,) = (await discord.slash("privacy export", **DIRECT_MESSAGE)).files
    assert b"Mira" in export.data
    warning = await discord.slash("privacy forget", **DIRECT_MESSAGE)
    await discord.click(warning, label="Delete everything")

    assert not any("Mira" in row or "secret_rolls" in row for row in rows(bot))
    assert stored.column(bot, "SELECT gm_id FROM scenes") == [None]
