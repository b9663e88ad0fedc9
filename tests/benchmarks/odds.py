"""Working out five minutes' odds, before anything is drawn."""

import statistics
import time
from typing import NamedTuple

from rules.games import GAMES

from . import odds_assorted, odds_cases
from .report import Row, duration

KINDS = {
    "a lone swimmer": odds_cases.swims,
    "a rescue": odds_cases.rescues,
    "an encounter": odds_cases.encounters,
}


class Timing(NamedTuple):
    seconds: float
    case: str
    margin: float  # The widest of the answer, and 0 if all is exact.


def measure():
    return _rows(KINDS, seconds=3, margin=0.03, thorough=False)


def measure_assorted():
    kinds = {"a rescue drawn at random": odds_assorted.rescues}
    return _rows(kinds, seconds=3, margin=0.03, thorough=False)


def measure_thorough():
    return _rows(KINDS, seconds=60, margin=0.01, thorough=True)


def _rows(kinds, *, seconds, margin, thorough):
    rows = []
    for what, questions_for in kinds.items():
        for game in GAMES.values():
            timings = [_time(name, ask, thorough) for name, ask in questions_for(game).items()]
            slowest, widest = max(timings), max(timing.margin for timing in timings)
            figure = (
                f"{duration(slowest.seconds)} ({slowest.case}); "
                f"median {duration(statistics.median(t.seconds for t in timings))}; "
                f"{sum(not t.margin for t in timings)} of {len(timings)} exact; ±{widest:.1%}; "
                f"{sum(t.seconds >= seconds for t in timings)} too slow"
            )
            goal = f"±{margin:.0%} in {duration(seconds)}"
            met = slowest.seconds < seconds and widest <= margin
            rows.append(Row(f"Odds of {what} in {game.title}, slowest", figure, goal, met))
    return rows


def _time(name, ask, thorough):
    start = time.perf_counter()
    forecasts = ask(thorough)
    seconds = time.perf_counter() - start
    if any(sum(odds.by_tick[-1].values()) != 1 for odds in forecasts):
        raise RuntimeError(f"The odds of {name} do not sum to 1")
    return Timing(seconds, name, max(odds.margin for odds in forecasts))
