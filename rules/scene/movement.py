"""Moving through the water: what a swimmer's rolls allow, and the moves that orders share."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.scene.events import Shared
from rules.units import ZERO

if TYPE_CHECKING:
    from rules.scene.state import W
    from rules.scene.step import Step


class Motion(Struct, frozen=True):
    """What a swimmer's rolls allow them in one tick."""

    speed: Decimal = ZERO  # shared between headway and going up or down
    sinks: Decimal = ZERO
    headway: bool = True
    recovering: bool = False  # in trouble, so the speed takes them up and nowhere else
    resists_drift: bool = False


def toward(start: Decimal, goal: Decimal, allowance: Decimal) -> tuple[Decimal, Decimal]:
    """Return how far the allowance gets, and how much of it is left."""
    gap = abs(goal - start)
    if gap <= allowance:
        return goal, allowance - gap
    return (start + allowance if goal > start else start - allowance), ZERO


def drifted(step: Step[W], me: W, motion: Motion) -> Decimal:
    """The distance to which the water carries them before they move."""
    drift = step.water.flow
    return max(ZERO, me.distance + drift) if drift and not motion.resists_drift else me.distance


def come_up_and_in(step: Step[W], me: W, motion: Motion, *, homeward: bool) -> W:
    """Come up, and spend what is left on making for the way out if `homeward`."""
    distance, way_out = drifted(step, me, motion), step.way_out(me)
    depth, spare = toward(me.depth, ZERO, motion.speed) if motion.speed else (me.depth, ZERO)
    if spare and way_out is not None and homeward and motion.headway and not motion.recovering:
        distance, _ = toward(distance, way_out, spare)
    me = arrive(step, me, distance, depth, motion, diving=False)
    if me.distance == way_out and not step.submerged(me):
        step.take_out(me)
    return step.swimmers[me.id]


def arrive(
    step: Step[W],
    me: W,
    distance: Decimal,
    depth: Decimal,
    motion: Motion,
    *,
    diving: bool,
    goal: Decimal = ZERO,
) -> W:
    """End a move there, less any sinking. Being carried out past the `goal` is losing ground."""
    carried_out = distance > me.distance and distance > goal
    losing_ground = carried_out and step.way_out(me) is not None and me.conscious
    if losing_ground != me.losing_ground:
        step.change(me, losing_ground=losing_ground)
        if losing_ground:
            step.tell(Shared.LOSING_GROUND, me)
    if motion.sinks:
        depth = min(depth + motion.sinks, step.water.depth)
    return step.place(me, distance, depth, diving=diving)
