"""Parsing and rolling against the d20 library, both uncached and on the system's randomness."""

import time
from functools import partial
from importlib.metadata import version
from random import SystemRandom
from unittest.mock import patch

from rules.dice import notation, rolling
from rules.dice.source import RandomDice

from .report import ratio_at_least
from .sampling import interleaved_medians

TOTALS = {"1d20+5": range(6, 26), "4d6kh3": range(3, 19), "100d6": range(100, 601)}
BATCHES = 15
ROLLS_A_BATCH = 100


async def measure():
    import d20  # Here, so that the other parts run on a Python where it cannot be imported.

    dice, roller = RandomDice(SystemRandom()), d20.Roller()

    def ours(text):
        return rolling.roll(notation.parse(text), dice)[0].total

    def theirs(text):
        # Given a text instead of a tree, d20 would look in its cache.
        return roller.roll(d20.diceast.parser.parse(text, start="expr")).total

    rows = []
    with patch("d20.expression.random", SystemRandom()):
        for text in TOTALS:
            samplers = [partial(_rate_of_a_batch, roll, text) for roll in (ours, theirs)]
            rates = await interleaved_medians(samplers, BATCHES, warm_up=2)
            what = f"Parsing and rolling `{text}`, against d20 {version('d20')} uncached"
            rows.append(ratio_at_least(2, what, *rates))
    return rows


async def _rate_of_a_batch(roll, text):
    start = time.perf_counter()
    totals = [roll(text) for _ in range(ROLLS_A_BATCH)]
    seconds = time.perf_counter() - start
    if not all(total in TOTALS[text] for total in totals):
        raise RuntimeError(f"{text} cannot give all of {totals}")
    return ROLLS_A_BATCH / seconds
