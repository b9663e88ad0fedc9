"""`undertow backup`. Its refusals are tested in tests/bot/test_schema.py."""

from tests.wire import running_bot, stored
from tests.wire.table import Crowd, assert_whole, refusal, run_to_exit


async def test_a_backup_made_during_play_restores_to_a_working_bot(discord, bot, tmp_path):
    new_home = tmp_path / "restored"
    crowd = Crowd(discord, channels=(10, 11))
    await crowd.start_scenes()

    async with crowd.playing():
        await crowd.steps(20)
        answered_before = dict(crowd.answered)
        arguments = ["backup", str(new_home / stored.DATABASE)]
        backup = await run_to_exit(discord, args=arguments, cwd=bot.cwd)
        await crowd.steps(20)
        await bot.terminate()

    assert backup.exit_code == 0
    assert backup.output.startswith("Backed up to")
    assert "ERROR" not in bot.output
    async with running_bot(discord, cwd=new_home) as restored:
        assert stored.column(restored, "PRAGMA integrity_check") == ["ok"]
        for channel, answered in answered_before.items():
            assert_whole(restored, channel)
            scene = stored.scene(restored, channel)
            assert scene.revision >= answered
            await discord.slash("scene next", channel=channel)
            assert stored.scene(restored, channel).tick == scene.tick + 1


async def test_a_refused_backup_is_one_line_and_needs_no_token(discord):
    line = await refusal(discord, args=["backup", "copy.db"], env={"DISCORD_TOKEN": None})

    assert "There is no database" in line
