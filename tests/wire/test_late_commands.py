"""Interactions that are old when they arrive, on hosts whose clocks are right and wrong."""

import pytest

from tests.wire import InteractionExpiredError, running_bot, stored, variants
from tests.wire.replies import DEFAULT_WAIT
from tests.wire.table import clock

EXPIRED = DEFAULT_WAIT + 1
LATE_BUT_ALIVE = variants.SURELY_IN_TIME + 1


@pytest.fixture(params=[0, 600, -600], ids=["right", "fast", "slow"])
async def host(request, discord):
    env = {"CLOCK_ERROR": request.param}
    async with running_bot(discord, variants.WRONG_CLOCK, env=env) as bot:
        yield bot
    assert "Traceback" not in bot.output


async def assert_expired(*replies):
    for reply in replies:
        with pytest.raises(InteractionExpiredError):
            await reply.finished()


async def private_refusal(reply):
    """The text that follows a public defer, once its placeholder has been deleted."""
    await reply.until(lambda: reply.original_deleted)
    (followup,) = reply.followups
    assert followup.ephemeral
    return followup.text


async def test_what_is_replayed_with_a_dead_token_changes_nothing(discord, host):
    card = await discord.slash("scene example")
    before = stored.everything(host)

    async with discord.gateway.dropped():
        with discord.in_the_past(EXPIRED):
            replayed = [
                discord.start_slash("scene next"),
                discord.start_click(card, label="Next"),
                discord.start_slash("dq sheet", name="Mira"),
                discord.start_slash("roll", dice="d6", visibility="gm"),
            ]
    await assert_expired(*replayed)

    assert stored.everything(host) == before
    assert clock(await discord.slash("scene next")) == "0:05"


async def test_a_dead_token_changes_nothing_as_the_first_command_after_a_start(discord, host):
    before = stored.everything(host)

    with discord.in_the_past(EXPIRED):
        replayed = discord.start_slash("scene example")
    await assert_expired(replayed)

    assert stored.everything(host) == before


async def test_after_one_answer_a_fresh_command_takes_one_request(discord, host):
    card = await discord.slash("scene example")

    steps = [await discord.click(card, label="Next"), await discord.slash("scene next")]

    assert [clock(step) for step in steps] == ["0:05", "0:10"]
    assert [(step.statuses, step.deferred) for step in steps] == [([200], False)] * 2


async def test_with_a_right_clock_the_first_command_is_not_deferred_either(discord, bot):
    assert not (await discord.slash("scene example")).deferred


async def test_a_late_click_that_can_be_answered_is_played_once(discord, host):
    card = await discord.slash("scene example")

    with discord.in_the_past(LATE_BUT_ALIVE):
        step = await discord.click(card, label="Next")

    assert (step.deferred, clock(step)) == (True, "0:05")
    assert stored.scene(host).revision == 1
    assert not (await discord.slash("scene next")).deferred  # its delay was no error of the clock


async def test_a_late_order_still_changes_its_own_card(discord, bot):
    await discord.slash("dq sheet", name="Mira")
    await discord.slash("scene start", game="dq")
    card = await discord.slash("scene join")

    with discord.in_the_past(LATE_BUT_ALIVE):
        order = await discord.click(card, label="Tread")

    assert (order.deferred, order.message.id) == (True, card.message.id)
    assert [each.get("text") for each in stored.scene(bot).events] == [None, "tread"]


async def test_a_late_private_reply_stays_private(discord, bot):
    with discord.in_the_past(LATE_BUT_ALIVE):
        sheet = await discord.slash("dq sheet", name="Mira", npc=True)

    assert (sheet.deferred, sheet.ephemeral) == (True, True)
    assert stored.column(bot, "SELECT name FROM characters") == ["Mira"]


async def test_a_late_click_holds_no_lock_and_saves_nothing_while_discord_is_asked(discord, bot):
    card = await discord.slash("scene example")
    hold = discord.faults.hold()
    with discord.in_the_past(LATE_BUT_ALIVE):
        late = discord.start_click(card, label="Next")
    await hold.reached()

    assert clock(await discord.slash("scene next")) == "0:05"
    hold.release()

    assert "changed nothing" in await private_refusal(late)
    assert stored.scene(bot).tick == 1


async def test_a_late_reply_that_has_become_private_is_not_shown_in_public(discord, bot):
    await discord.slash("dq sheet", name="Mira")
    hold = discord.faults.hold()
    with discord.in_the_past(LATE_BUT_ALIVE):
        late = discord.start_slash("dq hit", character="Mira", damage=3)
    await hold.reached()

    await discord.slash("dq sheet", name="Mira", npc=True)
    before = stored.everything(bot)
    hold.release()

    assert "changed nothing" in await private_refusal(late)
    assert stored.everything(bot) == before
