"""The ways that one tick can go: all of them, or those that some plays take at random."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from random import Random

from rules.dice.source import Dice, Faces, Keep, RollRequest, faces_for, ways_by_total
from rules.odds.playing import Player
from rules.scene.state import Scene, W

# Faces that stand for each answer to a roll, and in how many ways the dice give it.
Answers = dict[Faces, int]
# Shares out a path's weight among the answers that are to be followed.
Split = Callable[[int, Answers], Iterable[tuple[Faces, int]]]


class _Explorer(Dice):
    """Replays a path of earlier answers. At a new roll it gives one answer, and queues the rest."""

    def __init__(self, weight: int, split: Split) -> None:
        self.unexplored: list[tuple[tuple[Faces, ...], int]] = [((), weight)]
        self.split = split

    def explore(self, player: Player[W], scene: Scene[W]) -> Iterator[tuple[Scene[W], int, int]]:
        """Each path's next scene, its weight, and in how many ways all of its dice could fall."""
        while self.unexplored:
            self.path, self.weight = self.unexplored.pop()
            self.asked, self.out_of = 0, 1
            after = player.tick(scene, self)
            yield after, self.weight, self.out_of

    def roll(self, count: int, sides: int) -> Faces:
        raise RuntimeError("a tick must roll through Step.check or Step.roll")

    def answer(self, request: RollRequest) -> Faces:
        count, sides = request.count, request.sides
        answers = _answers(count, sides, request.keep, request.passing, request.breaks)
        if len(answers) == 1:
            return next(iter(answers))
        if self.asked == len(self.path):
            for faces, weight in self.split(self.weight, answers):
                self.unexplored.append(((*self.path, faces), weight))
            self.path, self.weight = self.unexplored.pop()
        self.asked += 1
        self.out_of *= sides**count
        return self.path[self.asked - 1]


def branches(player: Player[W], scene: Scene[W]) -> Iterator[tuple[Scene[W], int, int]]:
    """Each next scene, with its chance as so many ways out of so many."""
    dice = _Explorer(1, lambda ways, answers: [(f, ways * more) for f, more in answers.items()])
    return dice.explore(player, scene)


def sampled_branches(
    player: Player[W], scene: Scene[W], plays: int, random: Random
) -> Iterator[tuple[Scene[W], int]]:
    """Where so many plays go next. Each has its own dice, but those that agree share one tick."""

    def deal(plays: int, answers: Answers) -> Iterable[tuple[Faces, int]]:
        faces, ladder = list(answers), list(accumulate(answers.values()))
        if plays == 1:  # as most are, and this is far quicker
            return [(faces[bisect(ladder, random.random() * ladder[-1])], 1)]
        return Counter(random.choices(faces, cum_weights=ladder, k=plays)).items()

    return ((after, count) for after, count, _ in _Explorer(plays, deal).explore(player, scene))


@lru_cache(maxsize=4096)
def _answers(
    count: int, sides: int, keep: Keep, passing: range | None, breaks: tuple[int, ...]
) -> Answers:
    """One answer for each group of totals that have the same effect."""
    groups: dict[object, tuple[Faces, int]] = {}
    for total, ways in ways_by_total(count, sides, keep).items():
        effect = total if passing is None else (total in passing, bisect(sorted(breaks), total))
        groups[effect] = (faces_for(total, count, keep), ways + groups.get(effect, ((), 0))[1])
    return dict(groups.values())
