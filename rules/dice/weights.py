"""The chances of a single die, which the odds and the estimate of their cost both start from."""

from fractions import Fraction

from rules.dice.tree import Expression, Pool

# The odds follow explosions until a die has no more than this chance of going further.
NEGLIGIBLE = Fraction(1, 1_000_000)


def face_weights(pool: Pool) -> dict[int, int]:
    """The relative chance of each face that can be left standing after rerolls."""
    rerolled = pool.rerolled_faces
    if pool.reroll and pool.reroll.once:
        # Any face can come second, after any rerolled one. Only the others can stand first.
        return {
            face: len(rerolled) + (0 if face in rerolled else len(pool.faces))
            for face in pool.faces
        }
    return {face: 1 for face in pool.faces if face not in rerolled}


def explosion_chance(pool: Pool) -> Fraction:
    weights = face_weights(pool)
    return Fraction(weights[pool.faces[-1]], sum(weights.values()))


def explosion_depth(expression: Expression) -> int:
    """How many times the odds let one die explode: 0 if none does."""
    chance = max((explosion_chance(pool) for pool in expression.pools if pool.explodes), default=0)
    if not chance:
        return 0
    depth = 1
    while chance ** (depth + 1) > NEGLIGIBLE:
        depth += 1
    return depth


def final_weights(pool: Pool) -> dict[int, int]:
    """The weights of the face on which a die comes to rest, after any explosions."""
    weights = face_weights(pool)
    if pool.explodes:
        del weights[pool.faces[-1]]
    return weights


def kept_final_dice(pool: Pool, explosions: int) -> range:
    """The places that count among the dice that came to rest, sorted from lowest to highest.

    There are always `pool.count` of those, and every die that exploded ranks above them.
    """
    kept = pool.kept(pool.count + explosions)
    return range(kept.start, min(kept.stop, pool.count))
