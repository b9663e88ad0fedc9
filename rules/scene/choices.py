"""The orders that make sense for a swimmer now, most urgent first."""

from enum import IntEnum

from msgspec import Struct

from rules.scene import air, orders
from rules.scene.orders import (
    Aid,
    Chore,
    Dive,
    Fetch,
    Free,
    Order,
    PressOn,
    Rescue,
    Row,
    Swim,
    Throw,
    Tread,
)
from rules.scene.state import State, W
from rules.scene.step import Step
from rules.scene.things import Float, Grip, Rope

WORST_FIRST: tuple[State, ...] = ("drowning", "unconscious", "caught", "sinking", "fit", "dead")


class Urgency(IntEnum):
    NOW = 0
    SAVE_ONESELF = 1
    SAVE_ANOTHER = 2
    GET_ON = 3
    USUAL = 4
    POSSIBLE = 5  # for the full menu alone


class Choice(Struct, frozen=True):
    swimmer: int
    order: Order
    urgency: Urgency
    group: str  # its verb, or "grab" for a float


def for_swimmer(step: Step[W], me: W) -> list[Choice]:
    """All that the rules allow, but for what they are doing already and what makes no sense."""
    found = []
    for order in orders.possible(step, me):
        if order not in (me.order, me.chore) and (urgency := _urgency(step, me, order)) is not None:
            grabs = isinstance(order, Swim) and isinstance(
                step.things.get(order.target or 0), Float
            )
            found.append(Choice(me.id, order, urgency, "grab" if grabs else order.verb))
    return sorted(found, key=lambda choice: rank(step, choice))


def rank(step: Step[W], choice: Choice) -> tuple[object, ...]:
    """By urgency, then the worst off of those to help, and then the nearest."""
    target, me = choice.order.target, step.swimmers[choice.swimmer]
    other = step.swimmers.get(target or 0)
    gap = abs(step.place_of(target)[0] - me.distance) if target else 0
    return choice.urgency, WORST_FIRST.index(step.state(other)) if other else 0, gap


def is_struggling(step: Step[W], me: W) -> bool:
    """Whether someone in the water will not get out, or stay up, as things are."""
    if me.ashore or step.can_stand(me):
        return False
    if step.state(me) != "fit":
        return not me.dead or me.in_the_balance
    if me.held:
        return False
    return me.losing_ground or step.way_out(me) is None or step.hooks.prefers_treading(step, me)


def helps_in_time(step: Step[W], me: W, chore: Chore) -> bool:
    """Whether they could live to finish it."""
    wearer = chore.wearer(step, me)
    going_down = step.state(wearer) != "fit" or not step.has_air(wearer)
    left = step.hooks.ticks_to_live(step, wearer) if going_down else None
    return left is None or chore.ticks(step, me) < left


def _urgency(step: Step[W], me: W, order: Order) -> Urgency | None:
    other, thing = step.swimmers.get(order.target or 0), step.things.get(order.target or 0)
    match order:
        case Aid():
            return Urgency.NOW
        case PressOn():
            return _pressing_on(step, me)
        case Dive() if order.depth == step.hooks.safety_stop(step, me):
            return Urgency.POSSIBLE if me.order.stays_down else Urgency.NOW
        case Chore():
            weighed_down = step.state(me) != "fit" or step.hooks.prefers_treading(step, me)
            needed = weighed_down and is_struggling(step, me) and not me.chore
            return (
                Urgency.SAVE_ONESELF
                if needed and helps_in_time(step, me, order)
                else Urgency.POSSIBLE
            )
        case Rescue() | Free() | Throw() | Row() if other:
            return _helping(step, me, other, order)
        case Swim() if isinstance(thing, Float):
            return (
                Urgency.SAVE_ONESELF
                if is_struggling(step, me) and not (me.on or me.held)
                else Urgency.POSSIBLE
            )
        case Free() | Fetch() | Row():
            return Urgency.GET_ON if step.state(me) == "fit" and not me.held else Urgency.POSSIBLE
        case Tread() if me.order.stays_down:
            return (
                Urgency.GET_ON
                if air.margin(step, me, me.order.plan(step, me)) == "ample"
                else Urgency.NOW
            )
        case Swim() | Tread() if not (order.target or order.depth or me.held or me.ashore):
            return (
                Urgency.USUAL if order.rests or step.way_out(me) is not None else Urgency.POSSIBLE
            )
    return Urgency.POSSIBLE


def _pressing_on(step: Step[W], me: W) -> Urgency:
    if me.ashore or me.held or me.on:
        return Urgency.POSSIBLE
    return Urgency.NOW if air.will_turn(step, me, me.order.plan(step, me)) else Urgency.POSSIBLE


def _helping(step: Step[W], me: W, other: W, order: Order) -> Urgency | None:
    coming_for_me = other.id == me.held_by or (other.order.target == me.id and other.order.travels)
    if coming_for_me or step.state(me) != "fit" or me.held:
        return None
    if isinstance(order, Rescue) and isinstance(step.carrier(other), Grip):
        return None  # Free is offered
    busy = me.order.target is not None or bool(step.holding(me))
    if busy or other.held_by in step.swimmers or isinstance(step.carrier(other), Rope):
        return Urgency.POSSIBLE
    if is_struggling(step, other) and not is_struggling(step, me):
        return Urgency.SAVE_ANOTHER
    if me.ashore or (is_struggling(step, other) and step.state(other) != "fit"):
        return Urgency.USUAL
    return Urgency.POSSIBLE
