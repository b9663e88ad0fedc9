"""SIGTERM and Ctrl-C."""

import asyncio

import pytest

from tests.wire import BotProcess, running_bot, stored, variants
from tests.wire.replies import DEFAULT_WAIT
from tests.wire.table import Crowd, assert_whole, clock, eventually, frozen_worker, has_chart


async def assert_clean_exit(bot):
    assert await bot.exited() == 0
    assert "Traceback" not in bot.output
    assert "ERROR" not in bot.output
    assert bot.workers() == []
    # SQLite removes its write-ahead log only when the database is closed.
    assert [file.name for file in (bot.cwd / stored.DATABASE).parent.iterdir()] == ["undertow.db"]


@pytest.mark.parametrize("stop", [BotProcess.stop_service, BotProcess.press_ctrl_c])
async def test_commands_in_flight_finish_and_new_ones_are_turned_away(discord, bot, stop):
    await discord.slash("scene example")
    worker = await frozen_worker(discord, bot)
    odds = await discord.start_slash("odds dice", dice="3d6").acknowledged()
    hold = discord.faults.hold()
    step = discord.start_slash("scene next")
    await hold.reached()

    stop(bot)
    async with asyncio.timeout(DEFAULT_WAIT):
        while "restarting" not in (await discord.slash("roll", dice="d6")).text:
            pass
    too_late = await discord.slash("scene next")
    hold.release()
    worker.resume()

    assert "nothing was changed" in too_late.text
    assert clock(await step.finished()) == "0:05"
    assert has_chart(await odds.finished())
    await assert_clean_exit(bot)
    assert stored.scene(bot).tick == 1


async def test_under_load_exactly_the_answered_steps_are_kept(discord, bot):
    crowd = Crowd(discord)
    await crowd.start_scenes()

    async with crowd.playing():
        await crowd.steps(50)
        await bot.terminate()

    await assert_clean_exit(bot)
    for channel, answered in crowd.answered.items():
        assert stored.scene(bot, channel).revision == answered
        assert_whole(bot, channel)


async def test_pressing_ctrl_c_again_and_again_does_no_harm(bot):
    def has_exited_after_a_press():
        bot.press_ctrl_c()
        return bot.exit_code is not None

    await eventually(has_exited_after_a_press)

    await assert_clean_exit(bot)


async def test_jobs_that_never_end_do_not_keep_the_bot_from_stopping(discord):
    async with running_bot(discord, variants.QUICK_TO_STOP) as bot:
        await frozen_worker(discord, bot)
        jobs = [discord.start_slash("odds dice", dice="3d6", member=member) for member in (1, 2)]
        for job in jobs:
            await job.acknowledged()
        await discord.slash("roll", dice="d6")

        await bot.terminate()

        await assert_clean_exit(bot)
        assert all("Try again" in job.text for job in jobs)
