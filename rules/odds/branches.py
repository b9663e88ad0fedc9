"""Every way that one tick can go, found by giving each of its rolls every result."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache

from rules.dice.source import Dice, Faces, Keep, RollRequest, faces_for, ways_by_total
from rules.odds.playing import Player
from rules.scene.state import Scene, W

# Faces that stand for an answer, and in how many ways the dice give it.
Answer = tuple[Faces, int]


class _Explorer(Dice):
    """Replays a path of earlier answers. At a new roll it gives the first, and queues the rest."""

    __slots__ = ("asked", "out_of", "path", "unexplored", "ways")

    def __init__(self) -> None:
        self.unexplored: list[tuple[int, ...]] = [()]

    def restart(self) -> None:
        self.path = self.unexplored.pop()
        self.asked = 0
        self.ways = self.out_of = 1

    def roll(self, count: int, sides: int) -> Faces:
        raise RuntimeError("a tick must roll through Step.check or Step.roll")

    def answer(self, request: RollRequest) -> Faces:
        count, sides = request.count, request.sides
        answers = _answers(count, sides, request.keep, request.passing, request.breaks)
        if len(answers) == 1:
            return answers[0][0]
        if self.asked == len(self.path):
            self.unexplored += [(*self.path, choice) for choice in range(1, len(answers))]
            self.path += (0,)
        faces, ways = answers[self.path[self.asked]]
        self.asked += 1
        self.ways *= ways
        self.out_of *= sides**count
        return faces


def branches(player: Player[W], scene: Scene[W]) -> Iterator[tuple[Scene[W], int, int]]:
    """Each next scene, with its chance as so many ways out of so many."""
    dice = _Explorer()
    while dice.unexplored:
        dice.restart()
        after = player.tick(scene, dice)
        yield after, dice.ways, dice.out_of


@lru_cache(maxsize=4096)
def _answers(
    count: int, sides: int, keep: Keep, passing: range | None, breaks: tuple[int, ...]
) -> tuple[Answer, ...]:
    """One answer for each group of totals that have the same effect."""
    groups: dict[object, Answer] = {}
    for total, ways in ways_by_total(count, sides, keep).items():
        effect = total if passing is None else (total in passing, bisect(sorted(breaks), total))
        groups[effect] = (faces_for(total, count, keep), ways + groups.get(effect, ((), 0))[1])
    return tuple(groups.values())
