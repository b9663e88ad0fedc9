"""Working out five minutes' odds on the usual budget, before anything is drawn."""

import statistics
import time
from random import Random
from typing import NamedTuple

from bot.services.lifecycle import new_water
from rules.games import GAMES
from rules.house import BY_THE_BOOK
from rules.odds import questions
from rules.odds.forecast import forecast
from rules.scene import cast, orders

from .odds_cases import CASES
from .report import duration, time_under

_SWIMMER, _RESCUER = 1, 2


class Timing(NamedTuple):
    seconds: float
    case: str
    margin: float  # The widest that the reply would show, and 0 if all is exact.


def measure():
    return [
        _row(limit, f"Odds of {what} in {game.title}", game, ask)
        for what, limit, ask in (("a lone swimmer", 0.25, _swim), ("a rescue", 1, _rescue))
        for game in GAMES.values()
    ]


def _row(limit, what, game, ask):
    cases = CASES[game.key]
    ask(game, cases[0])  # The warm-up.
    timings = [_time(ask, game, case) for case in cases]
    slowest = max(timings)
    margins = [timing.margin for timing in timings]
    detail = (
        f"{slowest.case}; median {duration(statistics.median(t.seconds for t in timings))}; "
        f"{margins.count(0)} of {len(cases)} exact"
    )
    if any(margins):
        detail += f"; widest margin ±{max(margins):.1%}"
    return time_under(limit, f"{what}, slowest", slowest.seconds, detail)


def _time(ask, game, case):
    start = time.perf_counter()
    forecasts = ask(game, case)
    seconds = time.perf_counter() - start
    if any(sum(odds.by_tick[-1].values()) != 1 or len(odds.by_tick) < 2 for odds in forecasts):
        raise RuntimeError(f"The odds of {case} played no tick, or do not sum to 1")
    return Timing(seconds, case.name, max(odds.margin for odds in forecasts))


def _swim(game, case):
    scene = _in_the_water(game, case).scene()
    return [forecast(game, scene, _ticks(game), _budget(game, 1), Random(0))]


def _rescue(game, case):
    step = _in_the_water(game, case)
    rescuer = _join(step, _RESCUER, case.rescuer, ashore=True)
    orders.give(step, rescuer, orders.Rescue(_SWIMMER))
    odds = questions.rescue(game, step.scene(), _SWIMMER, _ticks(game), _budget(game, 2), Random(0))
    return [odds.together, odds.victim_alone, *(advice.odds for advice in odds.advice)]


def _in_the_water(game, case):
    step = new_water(game, BY_THE_BOOK, case.water)
    questions.swim_if_able(step, _join(step, _SWIMMER, case.swimmer, ashore=False))
    return step


def _join(step, key, options, *, ashore):
    game = step.game
    sheet = game.sheet_type().edited(options, step.context)
    me = game.swimmer_type(id=key, name=f"Swimmer {key}", sheet=sheet, harm=game.harm_type())
    cast.join(step, me, cast.Spot(ashore))
    return step.swimmers[key]


def _budget(game, swimmers):
    return questions.quick_budget(game, swimmers, _ticks(game))


def _ticks(game):
    return questions.USUAL_SECONDS // game.tick_seconds
