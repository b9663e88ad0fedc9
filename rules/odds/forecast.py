"""How a scene will end: exactly within a budget of work, and by sampling past it."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import accumulate
from math import inf, lcm, sqrt
from random import Random
from typing import Generic

from msgspec import Struct

from rules.dice.source import RandomDice
from rules.odds.branches import branches
from rules.odds.playing import Fate, Fates, Player
from rules.scene.game import Game
from rules.scene.state import Scene, W

Spread = dict[Fates, Fraction]

_BATCH = 25  # plays between two looks at the margin
_Z = 1.96  # standard deviations, for 19 times in 20


class Effort(Struct, frozen=True):
    """Work is counted in ticks of one swimmer, so that an answer does not depend on the machine."""

    exact: int  # the work to spend on counting every path
    margin: float  # what sampling the rest aims for
    most: int  # the work at which sampling stops short of that

    def shared(self, part: int, whole: int) -> "Effort":
        return Effort(self.exact * part // whole, self.margin, self.most * part // whole)


class Forecast(Struct, frozen=True):
    by_tick: tuple[Spread, ...]  # from now until all is settled or the time is up
    sampled: float = 0  # how much of the whole chance was left to sampling
    plays: int = 0
    margin: float = 0  # how far any chance at the end may be from the truth, 19 times in 20
    turns_back: bool = False  # whether anyone may turn back for air

    @property
    def exact(self) -> bool:
        return not self.plays

    @property
    def unseen(self) -> float:
        """How likely something may be, 19 times in 20, although no play showed it."""
        return self.sampled * min(1, 3 / self.plays) if self.plays else 0

    def chance(self, swimmer: int, fate: Fate, moment: int = -1) -> Fraction:
        spread = self.by_tick[moment]
        return sum((p for fates, p in spread.items() if fates[swimmer] == fate), Fraction(0))


def forecast(
    game: Game[W],
    scene: Scene[W],
    ticks: int,
    effort: Effort,
    random: Random,
    medic: W | None = None,
) -> Forecast:
    """Forecast so many ticks ahead. What exact work has settled stays exact."""
    player = Player(game, medic)
    futures = _Futures(player, scene)
    by_tick = [futures.spread()]
    while futures.open and len(by_tick) <= ticks:
        if not futures.step(effort.exact):
            later, plays, margin = _sample(futures, ticks + 1 - len(by_tick), effort, random)
            left = futures.open_chance()
            return Forecast((*by_tick, *later), left, plays, margin, player.saw_turning_back)
        by_tick.append(futures.spread())
    return Forecast(tuple(by_tick), turns_back=player.saw_turning_back)


def _margin(endings: Counter[Fates]) -> float:
    """That of the least certain of the chances shown, by the Agresti-Coull interval."""
    counts: Counter[object] = Counter()
    for fates, count in endings.items():
        counts.update(dict.fromkeys((*enumerate(fates), fates.count("out")), count))
    plays = endings.total() + _Z**2
    shares = ((count + _Z**2 / 2) / plays for count in counts.values())
    return _Z * sqrt(max(share * (1 - share) for share in shares) / plays)


class _Futures(Generic[W]):
    """Every state that the scene may be in, weighted in whole numbers out of one total."""

    def __init__(self, player: Player[W], scene: Scene[W]) -> None:
        self.player = player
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
            for after, ways, out_of in branches(self.player, scene):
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
            fates = self.player.fates(scene)
            if "in" in fates:
                self.open.append((scene, weight, fates))
            else:
                self.settled[fates] += weight


def _sample(
    futures: _Futures[W], ticks: int, effort: Effort, random: Random
) -> tuple[list[Spread], int, float]:
    """Play on from the open states, drawn by their chances. Gives the plays and the margin too."""
    player, dice = futures.player, RandomDice(random)
    open_weight = sum(weight for _, weight, _ in futures.open)
    ladder = [weight / open_weight for weight in accumulate(state[1] for state in futures.open)]
    changes: defaultdict[int, Counter[Fates]] = defaultdict(Counter)  # by tick, in numbers of plays
    endings: Counter[Fates] = Counter()
    margin, work, length = inf, 0, 0
    while margin > effort.margin and not (endings and work >= effort.most):
        for start in random.choices(futures.open, cum_weights=ladder, k=_BATCH):
            scene, _, fates = start
            changes[0][fates] += 1
            for moment in range(ticks):
                scene = player.tick(scene, dice)
                work += futures.size
                if (now := player.fates(scene)) != fates:
                    changes[moment].update({fates: -1, now: 1})
                    fates = now
                length = max(length, moment + 1)
                if "in" not in fates:
                    break
            endings[fates] += 1
        margin = futures.open_chance() * _margin(endings)

    plays = endings.total()
    spreads = []
    counts: Counter[Fates] = Counter()
    for moment in range(length):
        counts.update(changes[moment])
        weights = Counter({fates: weight * plays for fates, weight in futures.settled.items()})
        weights.update({fates: count * open_weight for fates, count in counts.items() if count})
        spreads.append(
            {f: Fraction(weight, futures.total * plays) for f, weight in weights.items()}
        )
    return spreads, plays, margin
