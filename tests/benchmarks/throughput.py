"""Scene steps a second in many channels at once, against a bot that makes one durable write."""

import asyncio
import time
from functools import partial

from .bots import UNDERTOW, started
from .floor_bots import ONE_WRITE
from .long_swim import USUAL_SWIMMERS, in_many_channels
from .report import ratio_at_least
from .sampling import interleaved_medians

CHANNELS = range(100, 150)
BURSTS = 5
COMMANDS_A_CHANNEL = 5


async def measure():
    async with started(ONE_WRITE) as floor, started(UNDERTOW) as bot:
        steps = [swim.time_step for swim in await in_many_channels(bot, CHANNELS)]
        writes = [partial(floor.time_ping, channel) for channel in CHANNELS]
        ours, theirs = await interleaved_medians(
            [partial(_rate_of_a_burst, steps), partial(_rate_of_a_burst, writes)], BURSTS, warm_up=1
        )
    what = f"Scene steps, {len(CHANNELS)} channels of {USUAL_SWIMMERS} swimmers at once"
    return [ratio_at_least(0.5, f"{what}, against one durable write", ours, theirs)]


async def _rate_of_a_burst(commands):
    async def keep_busy(command):
        for _ in range(COMMANDS_A_CHANNEL):
            await command()

    start = time.perf_counter()
    await asyncio.gather(*map(keep_busy, commands))
    return len(commands) * COMMANDS_A_CHANNEL / (time.perf_counter() - start)
