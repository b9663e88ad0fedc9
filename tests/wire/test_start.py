"""Starting up. Each kind of unusable file and setting is tested in tests/bot."""

import pytest

from tests.wire import GUILD_ID, payloads, running_bot, stored
from tests.wire.table import refusal

NO_TOKEN = {"DISCORD_TOKEN": None}


@pytest.mark.parametrize(
    ("env", "explanation"),
    [
        (NO_TOKEN, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "mistyped"}, "Discord rejected DISCORD_TOKEN"),
        ({"UNDERTOW_DATABASE": "."}, "Cannot open the database"),
    ],
)
async def test_a_bad_setting_gives_one_clear_line(discord, env, explanation):
    assert explanation in await refusal(discord, env=env)
    assert discord.gateway.identifies == []


async def test_a_corrupt_database_is_refused_and_left_untouched(discord, tmp_path):
    file = tmp_path / "undertow.db"
    file.write_bytes(contents := b"not a database " * 100)

    assert "is corrupt" in await refusal(discord, env={"UNDERTOW_DATABASE": file})
    assert file.read_bytes() == contents


async def test_a_first_start_registers_the_commands_and_logs_the_invite_link(discord, bot):
    assert f"oauth2/authorize?client_id={payloads.APPLICATION_ID}" in bot.output
    assert "WARNING" not in bot.output
    assert discord.token not in bot.output
    assert list(discord.commands.registered) == [None]
    assert {"roll", "scene"} <= discord.commands.registered[None].keys()
    assert [identify["intents"] for identify in discord.gateway.identifies] == [1]  # guilds alone
    assert (bot.cwd / stored.DATABASE).is_file()


async def test_settings_saved_by_notepad_can_confine_the_commands_to_one_server(discord, tmp_path):
    settings = f"DISCORD_TOKEN={discord.token}\r\nDISCORD_GUILD_ID={GUILD_ID}\r\n"
    (tmp_path / ".env").write_bytes(settings.encode("utf-8-sig"))

    async with running_bot(discord, cwd=tmp_path, env=NO_TOKEN):
        assert list(discord.commands.registered) == [GUILD_ID]
        assert not (await discord.slash("scene example")).ephemeral


async def test_settings_that_notepad_named_env_txt_are_pointed_out(discord, tmp_path):
    (tmp_path / ".env.txt").write_text(f"DISCORD_TOKEN={discord.token}")

    assert "Rename .env.txt" in await refusal(discord, cwd=tmp_path, env=NO_TOKEN)
