"""The least and the most that a part of an expression can come to, without rolling it."""

from msgspec import Struct

from rules.dice.tree import ARITHMETIC, Pool


class Bounds(Struct, frozen=True):
    """No total lies outside them, though the ends may be out of reach."""

    low: int
    high: int

    @property
    def width(self) -> int:
        return self.high - self.low + 1

    @property
    def magnitude(self) -> int:
        return max(-self.low, self.high)

    def negated(self) -> "Bounds":
        return Bounds(-self.high, -self.low)

    def includes_zero(self) -> bool:
        return self.low <= 0 <= self.high


def pool_bounds(pool: Pool, explosions: int) -> Bounds:
    """`explosions` is the most dice that the pool can gain, if it explodes at all."""
    low, high = _score_bounds(pool)
    fewest = len(pool.kept(pool.count))
    if not pool.explodes:
        return Bounds(low * fewest, high * fewest)
    most = len(pool.kept(pool.count + explosions))
    return Bounds(min(low * fewest, low * most), max(high * fewest, high * most))


def operation_bounds(left: Bounds, symbol: str, right: Bounds) -> Bounds:
    if symbol == "÷" and right.includes_zero():
        # The worst that a whole divisor can do is be 1 or -1.
        return Bounds(-left.magnitude, left.magnitude)
    apply = ARITHMETIC[symbol]
    corners = (
        apply(left.low, right.low),
        apply(left.low, right.high),
        apply(left.high, right.low),
        apply(left.high, right.high),
    )
    return Bounds(min(corners), max(corners))


def _score_bounds(pool: Pool) -> tuple[int, int]:
    if pool.success:
        return 0, 1
    low, high = pool.faces[0], pool.faces[-1]
    if pool.reroll and not pool.reroll.once:
        gone = pool.rerolled_faces
        return gone.stop if low in gone else low, gone.start - 1 if high in gone else high
    return low, high
