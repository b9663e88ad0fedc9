"""Where the commands are registered, as DISCORD_GUILD_ID and the application's settings change."""

import pytest

from tests.wire import GUILD_ID, running_bot
from tests.wire.table import eventually

OTHER_GUILD = GUILD_ID + 1


def copies_of_roll(discord):
    return [discord.commands.listed_in(guild).count("roll") for guild in (GUILD_ID, OTHER_GUILD)]


@pytest.mark.parametrize(
    ("before", "after", "copies"),
    [(None, GUILD_ID, [1, 0]), (GUILD_ID, None, [1, 1]), (GUILD_ID, OTHER_GUILD, [0, 1])],
    ids=["set", "unset", "changed"],
)
async def test_a_new_guild_id_leaves_no_earlier_commands(discord, before, after, copies):
    discord.guilds.add_bot(OTHER_GUILD)
    async with running_bot(discord, env={"DISCORD_GUILD_ID": before}):
        assert copies_of_roll(discord) != copies

    async with running_bot(discord, env={"DISCORD_GUILD_ID": after}) as bot:
        await eventually(lambda: copies_of_roll(discord) == copies)
        assert not (await discord.slash("roll", dice="d6", guild=after or GUILD_ID)).ephemeral

    assert copies_of_roll(discord) == copies
    assert "WARNING" not in bot.output


@pytest.mark.parametrize("before", [None, GUILD_ID])
async def test_a_mistyped_guild_id_removes_nothing(discord, before):
    async with running_bot(discord, env={"DISCORD_GUILD_ID": before}):
        pass

    async with running_bot(discord, env={"DISCORD_GUILD_ID": OTHER_GUILD}) as bot:
        assert not (await discord.slash("roll", dice="d6")).ephemeral

    assert "not in the server of DISCORD_GUILD_ID" in bot.output
    assert "User Install" not in bot.output
    assert discord.commands.listed_in(GUILD_ID).count("roll") == 1


@pytest.mark.parametrize("guild", [None, GUILD_ID])
async def test_with_user_install_off_the_bot_says_so_and_plays_in_servers(discord, guild):
    discord.commands.user_install_is_on = False

    async with running_bot(discord, env={"DISCORD_GUILD_ID": guild}) as bot:
        assert "Tick User Install" in bot.output
        assert not (await discord.slash("scene example")).ephemeral

    commands = discord.commands.registered[guild].values()
    assert {(*each["integration_types"],) for each in commands} == {(0,)}
    assert {(*each["contexts"],) for each in commands} == {(0, 1)}
