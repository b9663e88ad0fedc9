"""How long one command takes, from the gateway event to the reply, against the floor."""

from rules.games import GAMES

from .bots import ROLL, UNDERTOW, started
from .floor_bots import DO_NOTHING
from .long_swim import USUAL_SWIMMERS, LongSwim
from .report import ratio_at_most
from .sampling import interleaved_medians

ROLLS = 400
STEPS = 200


async def measure():
    async with started(DO_NOTHING) as floor, started(UNDERTOW) as bot:
        roll, ping = await interleaved_medians([bot.time_roll, floor.time_ping], ROLLS)
        rows = [ratio_at_most(1.3, f"`/roll {ROLL}`, median, against the floor", roll, ping)]
        for channel, game in enumerate(GAMES.values(), start=100):
            swim = await LongSwim.begin(bot, game.key, channel)
            step, ping = await interleaved_medians([swim.time_step, floor.time_ping], STEPS)
            what = f"`/scene next`, {USUAL_SWIMMERS} swimmers in {game.title}"
            rows.append(ratio_at_most(3, f"{what}, median, against the floor", step, ping))
    return rows
