"""A full disk, a locked or read-only database and a damaged scene, during play."""

import psutil
import pytest

from tests.wire import running_bot, stored, variants
from tests.wire.table import all_finished, clock


def assert_refused(reply, cause):
    assert reply.ephemeral
    assert cause in reply.text
    assert "Nothing was changed" in reply.text


async def assert_reading_and_rolling_work(discord):
    assert clock(await discord.slash("scene status")) == "0:00"
    assert not (await discord.slash("roll", dice="d6", channel=11)).ephemeral


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="limits another process")
async def test_a_disk_that_takes_no_more_changes_nothing_until_there_is_room(discord, bot):
    card = await discord.slash("scene example")
    before = stored.everything(bot)
    process = psutil.Process(bot.pid)
    usual, ceiling = process.rlimit(psutil.RLIMIT_FSIZE)
    log_size = (bot.cwd / f"{stored.DATABASE}-wal").stat().st_size

    # Room for a page and a bit, so that the commit is torn.
    process.rlimit(psutil.RLIMIT_FSIZE, (log_size + 6000, ceiling))
    assert_refused(await discord.click(card, label="Next"), "disk may be full")
    assert_refused(await discord.slash("scene example", channel=11), "disk may be full")
    process.rlimit(psutil.RLIMIT_FSIZE, (log_size, ceiling))
    await assert_reading_and_rolling_work(discord)
    assert stored.everything(bot) == before

    process.rlimit(psutil.RLIMIT_FSIZE, (usual, ceiling))
    assert clock(await discord.click(card, label="Next")) == "0:05"
    assert stored.column(bot, "PRAGMA integrity_check") == ["ok"]


async def test_a_database_that_fills_up_within_a_command_keeps_none_of_it(discord):
    async with running_bot(discord, variants.OUT_OF_PAGES) as bot:
        await discord.slash("scene example")
        for _ in range(20):
            before = stored.everything(bot)
            step = await discord.slash("scene next")
            if step.ephemeral:
                break

        assert_refused(step, "disk is full")
        assert stored.everything(bot) == before
        assert not (await discord.slash("scene status")).ephemeral


async def test_another_programs_lock_changes_nothing_until_it_is_released(discord, bot):
    card = await discord.slash("scene example")
    before = stored.everything(bot)

    with stored.connect(bot) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        for click in await all_finished(discord.start_click(card, label="Next") for _ in range(20)):
            assert_refused(click, "locked by another program")
        await assert_reading_and_rolling_work(discord)

    assert stored.everything(bot) == before
    assert clock(await discord.click(card, label="Next")) == "0:05"


async def test_a_database_that_has_become_read_only_is_not_called_full(discord):
    async with running_bot(discord, variants.MADE_READ_ONLY):
        assert_refused(await discord.slash("scene example"), "database is read-only")


async def test_a_damaged_scene_harms_no_other_and_its_gm_can_clear_it(discord, bot):
    card = await discord.slash("scene example")
    await discord.slash("scene example", channel=11)
    with stored.connect(bot) as connection:
        connection.execute("UPDATE scenes SET play = substr(play, 1, 99) WHERE channel_id = 10")
    before = stored.everything(bot)

    assert_refused(await discord.click(card, label="Next"), "damaged")
    assert_refused(await discord.slash("scene status"), "/scene end")
    assert "Only this scene's GM" in (await discord.slash("scene end", member=2)).text
    assert stored.everything(bot) == before
    assert clock(await discord.slash("scene next", channel=11)) == "0:05"

    assert "cleared" in (await discord.slash("scene end")).text
    await discord.slash("scene example")
    assert clock(await discord.slash("scene next")) == "0:05"
