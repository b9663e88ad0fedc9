"""The least and the most that a part of an expression can come to, without rolling it."""

from msgspec import Struct

from rules.dice.tree import ARITHMETIC, Pool


class Bounds(Struct, frozen=True):
    """No total is below `low` or above `high`, though those two may be impossible."""

    low: int
    high: int

    @property
    def width(self) -> int:
        return self.high - self.low + 1

    @property
    def magnitude(self) -> int:
        return max(-self.low, self.high)


def pool_bounds(pool: Pool, explosions: int) -> Bounds:
    """`explosions` is the most dice that the pool can gain, if it explodes at all."""
    low, high = _score_bounds(pool)
    fewest = len(pool.kept(pool.count))
    if not pool.explodes:
        return Bounds(low * fewest, high * fewest)
    most = len(pool.kept(pool.count + explosions))
    return Bounds(min(low * fewest, low * most), max(high * fewest, high * most))


def operation_bounds(left: Bounds, symbol: str, right: Bounds) -> Bounds:
    if symbol == "÷" and right.low <= 0 <= right.high:
        # The largest results come from dividing by 1 or -1.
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
        rerolled = pool.rerolled_faces
        return (
            rerolled.stop if low in rerolled else low,
            rerolled.start - 1 if high in rerolled else high,
        )
    return low, high
