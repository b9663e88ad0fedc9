"""The process that works out odds and draws charts."""

from bot.worker import MOST_JOBS
from tests.wire import running_bot, variants
from tests.wire.table import all_finished, eventually, frozen_worker, has_chart


def start_odds(discord, member=1, *, share=False):
    return discord.start_slash("odds dice", dice="3d6", share=share, member=member)


async def test_a_worker_that_dies_is_replaced_and_the_user_is_told_privately(discord, bot):
    worker = await frozen_worker(discord, bot)
    # Of a member's two jobs, one is refused only once the other has its place.
    twins = [start_odds(discord, share=True) for _ in range(2)]
    await eventually(lambda: any(twin.is_finished for twin in twins))
    (doomed,) = (twin for twin in twins if not twin.is_finished)

    worker.kill()

    await doomed.until(lambda: doomed.original_deleted)
    (explanation,) = doomed.followups
    assert "cut short" in explanation.content
    assert explanation.ephemeral
    assert has_chart(await start_odds(discord).finished())
    (replacement,) = bot.workers()
    assert replacement != worker


async def test_a_worker_that_overruns_is_ended_and_the_user_is_told_privately(discord):
    async with running_bot(discord, variants.QUICK_TO_OVERRUN) as bot:
        odds = await start_odds(discord).finished()

        assert "took too long" in odds.text
        assert odds.ephemeral
        assert await bot.workers_left() == []


async def test_one_member_cannot_fill_the_queue_and_many_cannot_overfill_it(discord, bot):
    worker = await frozen_worker(discord, bot)

    greedy = [start_odds(discord) for _ in range(MOST_JOBS + 2)]
    await eventually(lambda: sum(not odds.is_finished for odds in greedy) == 1)
    others = [start_odds(discord, member) for member in range(2, 2 + MOST_JOBS)]
    await eventually(lambda: any(odds.is_finished for odds in others))
    assert not (await discord.slash("scene example")).ephemeral
    worker.resume()
    await all_finished(greedy + others)

    assert sum(map(has_chart, greedy)) == 1
    assert all("Your last odds" in odds.text for odds in greedy if not has_chart(odds))
    (turned_away,) = (odds for odds in others if not has_chart(odds))
    assert "busy with other odds" in turned_away.text


async def test_the_bots_own_process_never_imports_the_heavy_libraries(discord):
    async with running_bot(discord, variants.LISTING_IMPORTS) as bot:
        await discord.slash("scene example")
        assert has_chart(await discord.slash("odds dice", dice="4d6kh3"))
        assert has_chart(await discord.slash("odds scene", time="5s"))
        assert has_chart(await discord.slash("scene map"))
        await bot.terminate()

    imported = set(bot.output.partition("Imported:")[2].split())
    assert "discord" in imported
    assert not imported & {"icepool", "matplotlib", "numpy"}
