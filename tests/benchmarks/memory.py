"""Resident memory, idle and after much use, against the floor."""

import asyncio

from .bots import UNDERTOW, started
from .floor_bots import DO_NOTHING
from .long_swim import in_many_channels
from .report import ratio_at_most

COMMANDS = 20_000
CHANNELS = range(100, 110)
COMMANDS_TO_A_STEP = 10


async def measure():
    async with started(DO_NOTHING) as floor, started(UNDERTOW) as bot:
        idle = _compare("Memory, idle", bot, floor)
        swims = await in_many_channels(bot, CHANNELS)
        await asyncio.gather(
            *(_play(bot, channel, swim) for channel, swim in zip(CHANNELS, swims, strict=True)),
            *(_ping(floor, channel) for channel in CHANNELS),
        )
        return [idle, _compare(f"Memory after {COMMANDS:,} rolls and steps", bot, floor)]


async def _play(bot, channel, swim):
    for number in range(COMMANDS // len(CHANNELS)):
        await (bot.time_roll(channel) if number % COMMANDS_TO_A_STEP else swim.time_step())


async def _ping(floor, channel):
    for _ in range(COMMANDS // len(CHANNELS)):
        await floor.time_ping(channel)


def _compare(what, bot, floor):
    ours, theirs = bot.resident_bytes() / 2**20, floor.resident_bytes() / 2**20
    return ratio_at_most(1.4, f"{what}, against the floor", ours, theirs, "{:.1f} MiB".format)
