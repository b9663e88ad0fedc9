"""Where the rules get their dice. Play answers at random; the odds give every answer in turn."""

from abc import ABC, abstractmethod
from fractions import Fraction
from functools import lru_cache
from random import Random

Faces = tuple[int, ...]


class Dice(ABC):
    @abstractmethod
    def roll(self, count: int, sides: int) -> Faces:
        """What do the dice show?"""

    def roll_for(self, count: int, sides: int, passing: range) -> Faces:
        """The same, where all that matters is whether the total is among the passing ones."""
        return self.roll(count, sides)


class RandomDice(Dice):
    def __init__(self, random: Random) -> None:
        self._random = random

    def roll(self, count: int, sides: int) -> Faces:
        # One draw for the whole pool: the system's randomness costs far more by the call.
        number = self._random.randrange(sides**count)
        faces = []
        for _ in range(count):
            number, face = divmod(number, sides)
            faces.append(face + 1)
        return tuple(faces)


@lru_cache(maxsize=256)
def ways_by_total(count: int, sides: int) -> dict[int, int]:
    """In how many of the `sides ** count` ways each total comes up."""
    ways = {0: 1}
    for _ in range(count):
        before, ways = ways, {}
        for total, number in before.items():
            for face in range(1, sides + 1):
                ways[total + face] = ways.get(total + face, 0) + number
    return ways


@lru_cache(maxsize=4096)
def passing_ways(count: int, sides: int, passing: range) -> int:
    return sum(ways for total, ways in ways_by_total(count, sides).items() if total in passing)


def chance_of(count: int, sides: int, passing: range) -> Fraction:
    return Fraction(passing_ways(count, sides, passing), sides**count)
