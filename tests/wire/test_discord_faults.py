"""Discord drops the gateway, or does not take a reply."""

import pytest

from tests.wire import InteractionExpiredError, running_bot, stored, variants
from tests.wire.table import clock


async def assert_advanced_once(discord, bot):
    assert clock(await discord.slash("scene status")) == "0:05"
    assert len(stored.scene(bot).snapshots) == 1
    assert await bot.terminate() == 0
    assert "Traceback" not in bot.output


async def test_a_click_made_while_the_gateway_is_down_is_played_once_on_resuming(discord, bot):
    card = await discord.slash("scene example")

    async with discord.gateway.dropped():
        step = discord.start_click(card, label="Next")

    assert clock(await step.finished()) == "0:05"
    assert (len(discord.gateway.identifies), discord.gateway.resumes) == (1, 1)
    await assert_advanced_once(discord, bot)


async def test_the_reply_is_retried_and_the_step_is_not(discord, bot):
    await discord.slash("scene example")
    discord.faults.rate_limit()
    discord.faults.server_error()

    step = await discord.slash("scene next")

    assert step.statuses == [429, 500, 200]
    assert clock(step) == "0:05"
    await assert_advanced_once(discord, bot)


async def test_when_the_reply_is_lost_the_user_hears_that_it_was_done(discord, bot):
    await discord.slash("scene example")
    discord.faults.hang_up()

    step = await discord.slash("scene next")

    assert step.ephemeral
    assert "That was done" in step.text
    assert "changed" not in step.text
    await assert_advanced_once(discord, bot)


async def test_a_bug_in_sending_is_logged_and_never_passed_off_as_no_change(discord):
    async with running_bot(discord, variants.UNABLE_TO_SEND_CARDS) as bot:
        start = await discord.slash("scene example")

        assert "That was done" in start.text
        assert stored.scene(bot).swimmers
        await bot.printed("TypeError")


async def test_the_step_stands_when_the_explanation_is_lost_too(discord, bot):
    await discord.slash("scene example")
    discord.faults.hang_up(times=2)

    discord.start_slash("scene next")

    await bot.printed("Could not explain")
    await assert_advanced_once(discord, bot)


async def test_an_expired_click_stands_and_clicking_again_does_not_repeat_it(discord, bot):
    card = await discord.slash("scene example")
    discord.faults.expire()

    with pytest.raises(InteractionExpiredError):
        await discord.click(card, label="Next")
    second_try = await discord.click(card, label="Next")

    assert "moved on" in second_try.text
    await assert_advanced_once(discord, bot)


async def test_odds_that_expire_before_they_are_deferred_are_not_worked_out(discord, bot):
    discord.faults.expire()

    with pytest.raises(InteractionExpiredError):
        await discord.slash("odds dice", dice="2d6")

    await bot.printed("Could not explain")
    assert bot.workers() == []
    assert "Traceback" not in bot.output


async def test_a_token_that_is_reset_during_play_ends_the_bot_with_a_clear_line(discord, bot):
    await discord.gateway.revoke_token()

    assert await bot.exited() == 1
    assert "Discord rejected DISCORD_TOKEN" in bot.output.splitlines()[-1]
    assert "Traceback" not in bot.output
