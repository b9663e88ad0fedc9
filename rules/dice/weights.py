"""The relative chances of a single die, after its rerolls and explosions."""

from fractions import Fraction

from rules.dice.tree import Expression, Pool

# The odds follow explosions until a die has no more than this chance of going further.
_NEGLIGIBLE = Fraction(1, 1_000_000)


def _face_weights(pool: Pool) -> dict[int, int]:
    """The relative chance of each face that can remain after rerolls."""
    rerolled = pool.rerolled_faces
    if pool.reroll and pool.reroll.once:
        # Any face can follow a reroll. A face that is not rerolled can also come first.
        return {
            face: len(rerolled) + (0 if face in rerolled else len(pool.faces))
            for face in pool.faces
        }
    return {face: 1 for face in pool.faces if face not in rerolled}


def _explosion_chance(pool: Pool) -> Fraction:
    weights = _face_weights(pool)
    return Fraction(weights[pool.faces[-1]], sum(weights.values()))


def explosion_depth(expression: Expression) -> int:
    """How many times the odds let one die explode: 0 if none does."""
    chance = max((_explosion_chance(pool) for pool in expression.pools if pool.explodes), default=0)
    if not chance:
        return 0
    depth = 1
    while chance ** (depth + 1) > _NEGLIGIBLE:
        depth += 1
    return depth


def final_weights(pool: Pool) -> dict[int, int]:
    """The weights of the face on which a die finally stops, after any explosions."""
    weights = _face_weights(pool)
    if pool.explodes:
        del weights[pool.faces[-1]]
    return weights


def explosion_weights(pool: Pool, depth: int) -> dict[int, int]:
    """The weights of each number of explosions. More than `depth` are counted as `depth`."""
    again, outcomes = _explosion_chance(pool).as_integer_ratio()
    weights = {
        run: again**run * (outcomes - again) * outcomes ** (depth - run - 1) for run in range(depth)
    }
    return weights | {depth: again**depth}
