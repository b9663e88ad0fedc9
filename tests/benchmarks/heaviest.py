"""The heaviest requests from end to end, and what the slowest costs a roll in another channel."""

import contextlib
import statistics

from .bots import UNDERTOW, require, started
from .heavy_requests import all_requests
from .report import ratio_at_most, time_under
from .sampling import LONGEST_WAIT, WARM_UP, repeated, while_waiting_for

USUAL_ROLLS = 150
_PNG_SIGNATURE = b"\x89PNG"


async def measure():
    requests = all_requests()
    times = [await _time_alone(request) for request in requests]
    rows = [
        time_under(60, f"`/{request.command}` on a cold worker: {request.title}", seconds)
        for request, seconds in zip(requests, times, strict=True)
    ]
    return [*rows, await _rolls_beside(requests[times.index(max(times))])]


async def _time_alone(request):
    async with _fresh_bot_for(request) as bot:
        reply = await bot.discord.slash(request.command, within=LONGEST_WAIT, **request.options)
        _check(request, reply)
    return reply.seconds_to_finish


async def _rolls_beside(request):
    async with _fresh_bot_for(request) as bot:
        await repeated(bot.time_roll, WARM_UP)
        before = await repeated(bot.time_roll, USUAL_ROLLS)
        reply = bot.discord.start_slash(request.command, **request.options)
        during = await while_waiting_for(reply, bot.time_roll)
        _check(request, reply)
        after = await repeated(bot.time_roll, USUAL_ROLLS)
    what = "`/roll` elsewhere during the slowest of those, median, against its usual"
    return ratio_at_most(2, what, statistics.median(during), statistics.median(before + after))


@contextlib.asynccontextmanager
async def _fresh_bot_for(request):
    """Its worker has yet to start, and to import what it draws with."""
    async with started(UNDERTOW) as bot:
        if request.prepare:
            await request.prepare(bot)
        yield bot


def _check(request, reply):
    has_chart = any(file.data.startswith(_PNG_SIGNATURE) for file in reply.files)
    require(has_chart and request.expected in reply.text, f"a chart and {request.expected}", reply)
