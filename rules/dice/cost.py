"""Refuses odds that would take too long, without computing them or importing icepool.

The estimate follows distribution.py step by step, so a change there needs one here. Times are in
microseconds, fitted to measurements of random expressions.
"""

from math import log2
from typing import NamedTuple

from rules.dice.bounds import Bounds, operation_bounds, pool_bounds
from rules.dice.tree import Brackets, Expression, Negation, Node, Number, Operation, Pool, write
from rules.dice.weights import explosion_chance, explosion_depth, final_weights, kept_final_dice
from rules.errors import RefusalError

_BUDGET = 1_200_000
_TIME_PER_TOTAL = 9
_TIME_PER_PAIR = 0.35
_TIME_PER_DEAL = 25
_TIME_PER_DEALT_TOTAL = 0.18
# Multiplying two numbers, or reducing a fraction, takes time by the product of their lengths.
_TIME_PER_BIT_PAIR = 2e-6
# To sort a pool, icepool recurses once a face, and keeps a row of binomials for every die.
_MAX_SORTED = 200


class _Work(NamedTuple):
    """The size of a distribution, and the time that it takes to get there."""

    totals: int
    bits: float
    time: float


def check_affordable(expression: Expression) -> None:
    """Refuses an expression whose odds could take over two seconds, or might divide by 0."""
    if _time_for(expression) > _BUDGET:
        raise _too_costly()


def _too_costly() -> RefusalError:
    return RefusalError(
        "That has too many outcomes to work out exact odds quickly. "
        "Use fewer or smaller dice. You can still roll it."
    )


def _time_for(expression: Expression) -> float:
    work, _ = _estimate(expression.root, explosion_depth(expression))
    return work.time + work.totals * (_TIME_PER_TOTAL + 4 * work.bits**2 * _TIME_PER_BIT_PAIR)


def _estimate(node: Node, depth: int) -> tuple[_Work, Bounds]:
    match node:
        case Number(value):
            return _Work(1, 0, 0), Bounds(value, value)
        case Pool():
            bounds = pool_bounds(node, explosions=node.count * depth)
            return _pool(node, depth, bounds.width), bounds
        case Negation(operand):
            work, bounds = _estimate(operand, depth)
            return _combined(work, _Work(1, 0, 0), bounds.width), bounds.negated()
        case Brackets(inner):
            return _estimate(inner, depth)
        case Operation():
            return _operation(node, depth)


def _operation(node: Operation, depth: int) -> tuple[_Work, Bounds]:
    left, left_bounds = _estimate(node.left, depth)
    right, right_bounds = _estimate(node.right, depth)
    if node.symbol == "÷" and right_bounds.includes_zero():
        raise RefusalError(
            f"The divisor {write(node.right)} can reach or cross 0, so there are no odds to give. "
            "Divide by something that stays on one side of 0."
        )
    bounds = operation_bounds(left_bounds, node.symbol, right_bounds)
    return _combined(left, right, bounds.width), bounds


def _pool(pool: Pool, depth: int, width: int) -> _Work:
    weights = final_weights(pool)
    die = _Work(len(weights), log2(sum(weights.values())), 2 * len(pool.faces) * _TIME_PER_TOTAL)
    if not pool.explodes:
        return _final(pool, die, len(pool.kept(pool.count)))
    run = _Work(depth + 1, depth * log2(explosion_chance(pool).denominator), 0)
    explosions = _sum_of(pool.count, run, spread=depth)
    if not pool.selection:
        return _combined(explosions, _final(pool, die, pool.count), width)
    return _selected_after(explosions, pool, die, width)


def _selected_after(explosions: _Work, pool: Pool, die: _Work, width: int) -> _Work:
    """Each number of explosions leaves its own choice of final dice, and all are then merged."""
    # After as many explosions as there are dice, the choice stays the same.
    sizes = [len(kept_final_dice(pool, count)) for count in range(pool.count + 1)]
    finals = {size: _final(pool, die, size) for size in set(sizes)}
    merged = sum(finals[size].totals for size in sizes)
    merged += max(explosions.totals - len(sizes), 0) * finals[sizes[-1]].totals
    bits = explosions.bits + pool.count * die.bits
    time = explosions.time + sum(final.time for final in finals.values())
    time += (merged + 10 * explosions.totals) * (2 * _TIME_PER_TOTAL + bits**2 * _TIME_PER_BIT_PAIR)
    return _Work(min(merged, width), bits, time)


def _final(pool: Pool, die: _Work, kept: int) -> _Work:
    # A rerolled face in the middle leaves a gap, which the totals of several dice fill in.
    spread = 1 if pool.success else min(die.totals, len(pool.faces) - 1)
    scores = min(die.totals, spread + 1)
    if kept == pool.count:
        return _sum_of(pool.count, die._replace(totals=scores), spread)
    bits = pool.count * die.bits
    if kept <= 1:
        time = 2 * die.time + die.totals * bits**2 * _TIME_PER_BIT_PAIR
        return _Work(scores if kept else 1, bits, time)
    if max(die.totals, pool.count) > _MAX_SORTED:
        raise _too_costly()
    totals = kept * spread + 1
    return _Work(totals, bits, die.time + _sorting_time(pool.count, die.totals, kept, totals))


def _sorting_time(count: int, faces: int, kept: int, totals: int) -> float:
    """icepool deals one face at a time to any number of the dice left, for every total so far."""
    deals = faces * kept * (count - kept / 2)
    return deals * (_TIME_PER_DEAL + totals * _TIME_PER_DEALT_TOTAL)


def _sum_of(count: int, die: _Work, spread: int) -> _Work:
    """`spread` is the distance from the die's lowest score to its highest."""
    if count == 1:
        return die
    half = _sum_of(count // 2, die, spread)
    work = _combined(half, half._replace(time=0), count * spread + 1)
    return _combined(work, die._replace(time=0), count * spread + 1) if count % 2 else work


def _combined(left: _Work, right: _Work, width: int) -> _Work:
    """Every total of one side meets every total of the other, leaving at most `width` totals."""
    pairs = left.totals * right.totals
    totals = min(pairs, width)
    bits = left.bits + right.bits
    time_per_pair = (
        _TIME_PER_PAIR * (1 + bits / 2_000) + left.bits * right.bits * _TIME_PER_BIT_PAIR
    )
    time = left.time + right.time + pairs * time_per_pair + totals * _TIME_PER_TOTAL
    return _Work(totals, bits, time)
