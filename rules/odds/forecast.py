"""How a scene will end: exactly within a budget of work, and by sampling past it."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import accumulate
from math import lcm, sqrt
from random import Random
from typing import Generic, Literal

from msgspec import Struct

from rules.dice.source import RandomDice
from rules.odds.branches import branches
from rules.scene.game import Game
from rules.scene.state import Scene, Verb, W
from rules.scene.tick import tick

Fate = Literal["out", "dead", "in"]
Fates = tuple[Fate, ...]  # one for each swimmer, in the scene's order
Spread = dict[Fates, Fraction]

_FEWEST_PLAYS = 50
_CLOSE_ENOUGH = 0.005
# Rare states outnumber the likely ones. Once little is left open, sampling them loses next to
# nothing, so exact work stops sooner: at this much for one swimmer, and four times it for two.
_LITTLE_OPEN = 0.05
_WORK_ON_LITTLE = 8000


class Budget(Struct, frozen=True):
    """Work is counted in ticks of one swimmer, so that an answer does not depend on the machine."""

    exact: int
    sampled: int

    def share(self, part: int, whole: int) -> "Budget":
        return Budget(self.exact * part // whole, self.sampled * part // whole)


class Forecast(Struct, frozen=True):
    by_tick: tuple[Spread, ...]  # from now until all is settled or the time is up
    sampled: float = 0  # how much of the whole chance was left to sampling
    plays: int = 0

    @property
    def exact(self) -> bool:
        return not self.plays

    @property
    def margin(self) -> float:
        """Either side of any chance, 19 times in 20."""
        return _margin(self.sampled, self.plays) if self.plays else 0

    @property
    def unseen(self) -> float:
        """How likely something may be, 19 times in 20, although no play showed it."""
        return self.sampled * min(1, 3 / self.plays) if self.plays else 0

    def chance(self, swimmer: int, fate: Fate, moment: int = -1) -> Fraction:
        spread = self.by_tick[moment]
        return sum((p for fates, p in spread.items() if fates[swimmer] == fate), Fraction(0))


def forecast(
    game: Game[W], scene: Scene[W], ticks: int, budget: Budget, random: Random
) -> Forecast:
    futures = _Futures(game, scene)
    by_tick = [futures.spread()]
    while futures.open and len(by_tick) <= ticks:
        most = budget.exact
        if futures.open_chance() < _LITTLE_OPEN:
            most = min(most, _WORK_ON_LITTLE * futures.size**2)
        if not futures.step(most):
            later, plays = _sample(futures, ticks + 1 - len(by_tick), budget.sampled, random)
            return Forecast((*by_tick, *later), futures.open_chance(), plays)
        by_tick.append(futures.spread())
    return Forecast(tuple(by_tick))


def _margin(sampled: float, plays: int) -> float:
    return sampled * 1.96 * 0.5 / sqrt(plays)


def _fates(game: Game[W], scene: Scene[W]) -> Fates:
    return tuple([_fate(game, me) for me in scene.swimmers])


def _fate(game: Game[W], me: W) -> Fate:
    if game.dead(me):
        return "dead"
    return "out" if me.ashore and me.order.verb is Verb.TREAD else "in"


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
        """Move every open state on by a tick, unless that would overrun the budget."""
        arrivals: defaultdict[int, defaultdict[Scene[W], int]] = defaultdict(
            lambda: defaultdict(int)
        )
        for scene, weight, _ in self.open:
            for after, ways, out_of in branches(self.game, scene):
                arrivals[out_of][after] += weight * ways
                self.work += self.size
                if self.work > budget:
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
            fates = _fates(self.game, scene)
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
            if (now := _fates(game, scene)) != fates:
                changes[moment].update({fates: -1, now: 1})
                fates = now
            length = max(length, moment + 1)
            if "in" not in fates:
                break
        plays += 1
        margin = _margin(open_chance, plays)
        if work >= budget or (plays >= _FEWEST_PLAYS and margin <= _CLOSE_ENOUGH):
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
