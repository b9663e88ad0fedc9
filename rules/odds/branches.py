"""Every way that one tick can go, found by giving each of its questions every answer."""

from collections.abc import Iterator
from functools import lru_cache

from rules.dice.source import Dice, Faces, ways_by_total
from rules.scene.game import Game
from rules.scene.state import Scene, W
from rules.scene.tick import tick

# Faces that stand for an answer, and in how many ways the dice give it.
Answer = tuple[Faces, int]


class _Explorer(Dice):
    """Follows a path of earlier choices, then takes each first answer and notes the others."""

    __slots__ = ("asked", "out_of", "path", "unexplored", "ways")

    def __init__(self) -> None:
        self.unexplored: list[tuple[int, ...]] = [()]

    def restart(self) -> None:
        self.path = self.unexplored.pop()
        self.asked = 0
        self.ways = self.out_of = 1

    def roll(self, count: int, sides: int) -> Faces:
        return self._answer(_totals(count, sides), sides**count)

    def roll_for(self, count: int, sides: int, passing: range) -> Faces:
        return self._answer(_pass_or_fail(count, sides, passing), sides**count)

    def _answer(self, answers: tuple[Answer, ...], out_of: int) -> Faces:
        if len(answers) == 1:
            return answers[0][0]
        if self.asked == len(self.path):
            self.unexplored += [(*self.path, choice) for choice in range(1, len(answers))]
            self.path += (0,)
        faces, ways = answers[self.path[self.asked]]
        self.asked += 1
        self.ways *= ways
        self.out_of *= out_of
        return faces


def branches(game: Game[W], scene: Scene[W]) -> Iterator[tuple[Scene[W], int, int]]:
    """Each next scene, with its chance as so many ways out of so many."""
    dice = _Explorer()
    while dice.unexplored:
        dice.restart()
        after, _ = tick(game, scene, dice)
        yield after, dice.ways, dice.out_of


def _showing(total: int, count: int) -> Faces:
    each, extra = divmod(total, count)
    return (each + 1,) * extra + (each,) * (count - extra)


@lru_cache(maxsize=256)
def _totals(count: int, sides: int) -> tuple[Answer, ...]:
    return tuple(
        (_showing(total, count), ways) for total, ways in ways_by_total(count, sides).items()
    )


@lru_cache(maxsize=4096)
def _pass_or_fail(count: int, sides: int, passing: range) -> tuple[Answer, ...]:
    groups: dict[bool, Answer] = {}
    for faces, ways in _totals(count, sides):
        passed = sum(faces) in passing
        groups[passed] = (faces, ways + groups.get(passed, ((), 0))[1])
    return tuple(groups.values())
