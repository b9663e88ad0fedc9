"""The exact chance of every total of an expression. Slow to import and to run: for the worker."""

from fractions import Fraction
from functools import cache, partial

import icepool  # type: ignore[import-untyped]

from rules.dice.chances import Distribution
from rules.dice.cost import check_affordable
from rules.dice.tree import (
    ARITHMETIC,
    Brackets,
    Expression,
    Negation,
    Node,
    Number,
    Operation,
    Pool,
)
from rules.dice.weights import explosion_chance, explosion_depth, final_weights, kept_final_dice


def distribution(expression: Expression) -> Distribution:
    """Refuses whatever `check_affordable` does."""
    check_affordable(expression)
    depth = explosion_depth(expression)
    totals = _totals(expression.root, depth)
    outcomes = totals.denominator()
    return Distribution(
        chances=tuple((total, Fraction(ways, outcomes)) for total, ways in totals.items()),
        mean=Fraction(sum(total * ways for total, ways in totals.items()), outcomes),
        explosion_depth=depth or None,
    )


def _totals(node: Node, depth: int) -> icepool.Die:
    match node:
        case Number(value):
            return icepool.Die([value])
        case Pool():
            return _exploding(node, depth) if node.explodes else _final(node, node.kept(node.count))
        case Negation(operand):
            return -_totals(operand, depth)
        case Brackets(inner):
            return _totals(inner, depth)
        case Operation(left, symbol, right):
            return ARITHMETIC[symbol](_totals(left, depth), _totals(right, depth))


def _exploding(pool: Pool, depth: int) -> icepool.Die:
    """How often the dice explode is independent of the faces on which they come to rest."""
    explosions = _sum_of(pool.count, _explosions_of_one_die(pool, depth))
    top_score = pool.score(pool.faces[-1])
    if not pool.selection:
        return explosions * top_score + _final(pool, range(pool.count))

    final = cache(partial(_final, pool))

    def totals_after(count: int) -> icepool.Die:
        kept = kept_final_dice(pool, count)
        kept_exploded = len(pool.kept(pool.count + count)) - len(kept)
        return final(kept) + kept_exploded * top_score

    return explosions.map(totals_after)


def _explosions_of_one_die(pool: Pool, depth: int) -> icepool.Die:
    """Longer runs are counted as `depth` long, so that the chances still add up to 1."""
    again, outcomes = explosion_chance(pool).as_integer_ratio()
    ways = {
        run: again**run * (outcomes - again) * outcomes ** (depth - run - 1) for run in range(depth)
    }
    return icepool.Die(ways | {depth: again**depth})


def _final(pool: Pool, kept: range) -> icepool.Die:
    """The total of the dice that came to rest, counting those at the `kept` places."""
    die = icepool.Die(final_weights(pool))
    if not kept:
        return icepool.Die([0])
    if len(kept) == pool.count:
        return _sum_of(pool.count, die.map(pool.score))
    if len(kept) == 1:
        # icepool has a much quicker way to the single highest or lowest die.
        best = die.lowest(pool.count) if kept.start == 0 else die.highest(pool.count)
        return best.map(pool.score)
    totals = die.pool(pool.count)[kept.start : kept.stop].sum(pool.score)
    # Left alone, this cache would grow for as long as the worker lives.
    icepool.Pool.clear_cache()
    return totals


def _sum_of(count: int, die: icepool.Die) -> icepool.Die:
    """By doubling: icepool's own `count @ die` recurses once a die, and overflows the stack."""
    if count == 1:
        return die
    half = _sum_of(count // 2, die)
    return half + half + die if count % 2 else half + half
