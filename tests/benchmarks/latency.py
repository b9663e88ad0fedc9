"""How long one command takes, from the gateway event to the reply, against the floor."""

from itertools import product

from rules.games import GAMES

from .bots import ROLL, UNDERTOW, started
from .floor_bots import DO_NOTHING
from .long_swim import THINGS, USUAL_SWIMMERS, LongSwim
from .report import ratio_at_most
from .sampling import interleaved_medians

ROLLS = 400
STEPS = 200


async def measure():
    async with started(DO_NOTHING) as floor, started(UNDERTOW) as bot:
        roll, ping = await interleaved_medians([bot.time_roll, floor.time_ping], ROLLS)
        rows = [ratio_at_most(1.2, f"`/roll {ROLL}`, median, against the floor", roll, ping)]
        scenes = product((((), 2.5), (THINGS, 3)), GAMES.values())
        for channel, ((things, limit), game) in enumerate(scenes, start=100):
            swim = await LongSwim.begin(bot, game.key, channel, things=things)
            step, ping = await interleaved_medians([swim.time_step, floor.time_ping], STEPS)
            what = f"`/scene next`, {USUAL_SWIMMERS} swimmers, {len(things)} things, {game.title}"
            rows.append(ratio_at_most(limit, f"{what}, median, against the floor", step, ping))
    return rows
