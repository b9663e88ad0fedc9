"""How a scene will end: exactly within a budget of work, and by sampling past it."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import accumulate
from math import inf, lcm, sqrt
from random import Random
from typing import Generic, Literal

from msgspec import Struct

from rules.dice.source import RandomDice
from rules.odds.branches import branches
from rules.scene.game import Game
from rules.scene.orders import TREAD
from rules.scene.state import Scene, W
from rules.scene.tick import tick

Fate = Literal["out", "dead", "in"]
Fates = tuple[Fate, ...]  # one for each swimmer, in the scene's order
Spread = dict[Fates, Fraction]

FEWEST_PLAYS = 15
_CLOSE_ENOUGH = 0.002
# Exact work may widen the sampled margin by this factor, in the hope of finishing exactly.
_PATIENCE = 1.2
_LITTLE_OPEN = 0.04  # with so little unsettled, even FEWEST_PLAYS give a margin of one point


class Forecast(Struct, frozen=True):
    by_tick: tuple[Spread, ...]  # from now until all is settled or the time is up
    sampled: float = 0  # how much of the whole chance was left to sampling
    plays: int = 0

    @property
    def exact(self) -> bool:
        return not self.plays

    @property
    def margin(self) -> float:
        """How far any chance may be from the truth, 19 times in 20."""
        return _margin(self.sampled, self.plays) if self.plays else 0

    @property
    def unseen(self) -> float:
        """How likely something may be, 19 times in 20, although no play showed it."""
        return self.sampled * min(1, 3 / self.plays) if self.plays else 0

    def chance(self, swimmer: int, fate: Fate, moment: int = -1) -> Fraction:
        spread = self.by_tick[moment]
        return sum((p for fates, p in spread.items() if fates[swimmer] == fate), Fraction(0))


def forecast(game: Game[W], scene: Scene[W], ticks: int, budget: int, random: Random) -> Forecast:
    """Forecast so many ticks ahead.

    The budget is in ticks of one swimmer, so that an answer does not depend on the machine.

    Exact work settles part of the chance, but leaves less of the budget for sampling the rest.
    It goes on for as long as that does not widen the final margin by more than `_PATIENCE`.
    """
    futures = _Futures(game, scene)
    by_tick = [futures.spread()]
    best_margin = inf
    while futures.open and len(by_tick) <= ticks:
        kept_for_sampling = 0
        if (unsettled := futures.open_chance()) > _LITTLE_OPEN:
            best_margin = min(best_margin, unsettled / sqrt(max(1, budget - futures.work)))
            kept_for_sampling = int((unsettled / (best_margin * _PATIENCE)) ** 2)
        if not futures.step(budget - kept_for_sampling):
            later, plays = _sample(futures, ticks + 1 - len(by_tick), budget - futures.work, random)
            return Forecast((*by_tick, *later), futures.open_chance(), plays)
        by_tick.append(futures.spread())
    return Forecast(tuple(by_tick))


def _margin(sampled: float, plays: int) -> float:
    return sampled * 1.96 * 0.5 / sqrt(plays)


def _fates(scene: Scene[W]) -> Fates:
    return tuple([_fate(me) for me in scene.swimmers])


def _fate(me: W) -> Fate:
    if me.dead:
        return "dead"
    return "out" if me.ashore and me.order == TREAD else "in"


class _Futures(Generic[W]):
    """Every state that the scene may be in, weighted in whole numbers out of one total."""

    def __init__(self, game: Game[W], scene: Scene[W]) -> None:
        self.game = game
        self.size = len(scene.swimmers)
        self.work = 0
        self.total = 1
        self.settled: Counter[Fates] = Counter()
        self._sort({scene: 1})

    def step(self, budget: int) -> bool:
        """Move every open state on by a tick, unless that would overrun the budget.

        A scene that leaves nothing to chance costs no more exactly than sampled, so it goes on.
        """
        arrivals: defaultdict[int, Counter[Scene[W]]] = defaultdict(Counter)
        for scene, weight, _ in self.open:
            for after, ways, out_of in branches(self.game, scene):
                arrivals[out_of][after] += weight * ways
                self.work += self.size
                if self.work > budget and (out_of > 1 or len(self.open) > 1):
                    return False
        scale = lcm(*arrivals)
        merged: defaultdict[Scene[W], int] = defaultdict(int)
        for out_of, states in arrivals.items():
            for scene, weight in states.items():
                merged[scene] += weight * (scale // out_of)
        self.total *= scale
        self.settled = Counter({fates: weight * scale for fates, weight in self.settled.items()})
        self._sort(merged)
        return True

    def open_chance(self) -> float:
        return (self.total - self.settled.total()) / self.total

    def spread(self) -> Spread:
        weights = self.settled.copy()
        for _, weight, fates in self.open:
            weights[fates] += weight
        return {fates: Fraction(weight, self.total) for fates, weight in weights.items()}

    def _sort(self, states: dict[Scene[W], int]) -> None:
        self.open: list[tuple[Scene[W], int, Fates]] = []
        for scene, weight in states.items():
            fates = _fates(scene)
            if "in" in fates:
                self.open.append((scene, weight, fates))
            else:
                self.settled[fates] += weight


def _sample(
    futures: _Futures[W], ticks: int, budget: int, random: Random
) -> tuple[list[Spread], int]:
    """Play on from the open states, drawn by their chances. What is settled stays exact."""
    game, dice = futures.game, RandomDice(random)
    open_weight = sum(weight for _, weight, _ in futures.open)
    ladder = [weight / open_weight for weight in accumulate(state[1] for state in futures.open)]
    changes: defaultdict[int, Counter[Fates]] = defaultdict(Counter)  # by tick, in numbers of plays
    open_chance = futures.open_chance()
    plays = work = length = 0
    while True:
        [(scene, _, fates)] = random.choices(futures.open, cum_weights=ladder)
        changes[0][fates] += 1
        for moment in range(ticks):
            scene, _ = tick(game, scene, dice)
            work += futures.size
            if (now := _fates(scene)) != fates:
                changes[moment].update({fates: -1, now: 1})
                fates = now
            length = max(length, moment + 1)
            if "in" not in fates:
                break
        plays += 1
        enough = work >= budget or _margin(open_chance, plays) <= _CLOSE_ENOUGH
        if enough and plays >= FEWEST_PLAYS:
            break

    spreads = []
    counts: Counter[Fates] = Counter()
    for moment in range(length):
        counts.update(changes[moment])
        weights = Counter({fates: weight * plays for fates, weight in futures.settled.items()})
        weights.update({fates: count * open_weight for fates, count in counts.items() if count})
        spreads.append(
            {f: Fraction(weight, futures.total * plays) for f, weight in weights.items()}
        )
    return spreads, plays
