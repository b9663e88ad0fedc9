"""kill -9."""

import asyncio

from tests.wire import running_bot, stored
from tests.wire.table import Crowd, assert_whole, clock, frozen_worker

# How many more answers to wait for, and then how many seconds, before each kill.
MOMENTS = [(0, 0.002), (7, 0), (40, 0.003), (300, 0.007)]


async def test_kills_under_load_lose_nothing_answered_and_leave_nothing_half_done(
    discord, tmp_path
):
    crowd = Crowd(discord)
    for life, (steps, delay) in enumerate(MOMENTS):
        async with running_bot(discord, cwd=tmp_path) as bot:
            if life == 0:
                await crowd.start_scenes()
            # The files are read only once the next bot has had to recover them by itself.
            _check_and_catch_up(bot, crowd)
            async with crowd.playing():
                await crowd.steps(steps)
                await asyncio.sleep(delay)
                await bot.kill()

    async with running_bot(discord, cwd=tmp_path) as bot:
        _check_and_catch_up(bot, crowd)
        assert not (await discord.slash("scene undo")).ephemeral


def _check_and_catch_up(bot, crowd):
    assert stored.column(bot, "PRAGMA integrity_check") == ["ok"]
    assert stored.column(bot, "PRAGMA foreign_key_check") == []
    for channel, answered in crowd.answered.items():
        assert_whole(bot, channel)
        saved = stored.scene(bot, channel).revision
        assert saved - answered in {0, 1}  # One step may be saved and not yet answered.
        crowd.answered[channel] = saved


async def test_a_kill_between_saving_and_answering_keeps_the_step_once(discord, bot):
    card = await discord.slash("scene example")
    await frozen_worker(discord, bot)
    await discord.start_slash("odds scene").acknowledged()
    hold = discord.faults.hold()
    discord.start_click(card, label="Next")
    await hold.reached()

    await bot.kill()
    (orphan,) = bot.workers()
    orphan.resume()

    assert await bot.workers_left() == []
    assert "Error" not in bot.output
    async with running_bot(discord, cwd=bot.cwd):
        second_try = await discord.click(card, label="Next")
        assert "moved on" in second_try.text
        assert clock(second_try) == "0:05"
