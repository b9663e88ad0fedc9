"""What the odds of an expression come to. Apart from icepool, so any process can unpickle it."""

from fractions import Fraction
from math import lcm

from msgspec import Struct


class Distribution(Struct, frozen=True):
    chances: tuple[tuple[int, Fraction], ...]
    """Every possible total with its chance, in rising order."""
    mean: Fraction
    explosion_depth: int | None
    """The most times that one die was allowed to explode, or None if none explodes."""

    @property
    def lowest(self) -> int:
        return self.chances[0][0]

    @property
    def highest(self) -> int:
        return self.chances[-1][0]

    def at_least(self, target: int) -> Fraction:
        passing = [chance for total, chance in self.chances if total >= target]
        # Adding fractions one by one would reduce a huge one at every step.
        outcomes = lcm(*{chance.denominator for chance in passing})
        ways = sum(chance.numerator * (outcomes // chance.denominator) for chance in passing)
        return Fraction(ways, outcomes)
