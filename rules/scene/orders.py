"""Giving orders, refusing those that the rules forbid, and keeping the standing ones possible."""

from rules.errors import RefusalError
from rules.names import listed
from rules.scene.events import Shared
from rules.scene.state import TREAD, Order, Verb, W
from rules.scene.step import Step
from rules.sheet import Sheet
from rules.units import divide_up, figure

_TRAVEL = (Verb.SWIM, Verb.DIVE, Verb.RESCUE)


def give(step: Step[W], me: W, order: Order) -> None:
    check(step, me, order)
    if order.verb is Verb.RELEASE:
        _release(step, me)
        return
    if order.verb in (Verb.DROP, Verb.SHED):
        seconds = _outcome_of(step, me, order)[2]
        step.change(me, chore=order, chore_ticks=divide_up(seconds, step.game.tick_seconds))
    else:
        step.change(me, order=order, chore=None, chore_ticks=0)
    what = Shared.ORDERED if order.target is None else Shared.ORDERED_FOR
    step.tell(what, me, other=_target(step, order), text=order.verb.value)


def allowed(step: Step[W], me: W, order: Order) -> bool:
    try:
        check(step, me, order)
    except RefusalError:
        return False
    return True


def check(step: Step[W], me: W, order: Order) -> None:
    game = step.game
    if not game.conscious(me) and not (order.verb is Verb.RELEASE and me.rope is not None):
        state = "dead" if game.dead(me) else "unconscious"
        raise RefusalError(f"{me.name} is {state} and takes no orders. Someone could rescue them.")
    if order.verb in _TRAVEL and (rule := _bar_to(step, me, order)):
        raise RefusalError(f"{me.name} cannot {order.verb}: {rule}.")
    match order.verb:
        case Verb.SWIM if me.ashore:
            raise RefusalError(f"{me.name} is ashore. Join puts them in the water.")
        case Verb.DIVE:
            _check_dive(step, me, order)
        case Verb.RESCUE:
            _check_rescue(step, me, order)
        case Verb.RELEASE if me.rope is None and not step.held_by(me):
            raise RefusalError(f"{me.name} is holding nobody, so there is nothing to let go of.")
        case Verb.DROP | Verb.SHED:
            _outcome_of(step, me, order)


def review(step: Step[W], me: W) -> W:
    """Replace a standing order that is done, or has become impossible."""
    if me.order.verb not in _TRAVEL or me.chore or me.held:
        return me
    victim = _target(step, me.order)
    if victim and victim.ashore:
        step.tell(Shared.RESCUE_OVER, me)
        return step.change(me, order=step.usual_order(me))
    if rule := _bar_to(step, me, me.order):
        return give_up(step, me, rule)
    return me


def give_up(step: Step[W], me: W, why: str) -> W:
    step.tell(Shared.GAVE_UP, me, text=why)
    return step.change(me, order=TREAD)


def work_at_chore(step: Step[W], me: W) -> None:
    chore = me.chore
    if chore is None:
        return
    try:
        sheet, what, _ = _outcome_of(step, me, chore)
    except RefusalError:  # they lost their hold, or someone else got it off first
        step.change(me, chore=None, chore_ticks=0)
        step.tell(Shared.CHORE_LOST, me, text=chore.verb.value)
        return
    if me.chore_ticks > 1:
        step.change(me, chore_ticks=me.chore_ticks - 1)
        return
    step.change(me, chore=None, chore_ticks=0)
    wearer = step.change(_target(step, chore) or me, sheet=sheet)
    step.tell(Shared.DROPPED if chore.verb is Verb.DROP else Shared.SHED, wearer, text=what)


def possible(step: Step[W], me: W) -> list[Order]:
    """The orders that need no typing and that the rules allow just now."""
    wearers = [None, *(held.id for held in step.held_by(me))]
    candidates = [
        Order(Verb.SWIM),
        Order(Verb.TREAD),
        *(Order(verb, wearer) for verb in (Verb.DROP, Verb.SHED) for wearer in wearers),
        Order(Verb.RELEASE),
        Order(Verb.DIVE, depth=step.water.depth / 2),
        Order(Verb.DIVE, depth=step.water.depth),
        *(Order(Verb.RESCUE, victim) for victim in step.swimmers),
    ]
    return [order for order in candidates if allowed(step, me, order)]


def _target(step: Step[W], order: Order) -> W | None:
    return None if order.target is None else step.swimmers[order.target]


def _bar_to(step: Step[W], me: W, order: Order) -> str | None:
    victim = _target(step, order)
    if victim and victim.held_by == me.id:
        return None  # a rescuer who is too laden to tow keeps trying, in case the load comes off
    return step.game.cannot_swim(step, me)


def _check_dive(step: Step[W], me: W, order: Order) -> None:
    if held := step.held_by(me):
        raise RefusalError(
            f"{me.name} cannot dive while holding {held[0].name}. Release them first."
        )
    if not order.depth or not 0 < order.depth <= step.water.depth:
        bottom = f"{figure(step.water.depth)} {step.game.unit}"
        raise RefusalError(f"A dive needs a depth between the surface and the bottom, at {bottom}.")


def _check_rescue(step: Step[W], me: W, order: Order) -> None:
    victim = _target(step, order)
    if victim is None or victim.id == me.id:
        if all(other.ashore or other.id == me.id for other in step.swimmers.values()):
            raise RefusalError(f"Nobody else is in the water for {me.name} to rescue.")
        raise RefusalError(f"Say whom {me.name} should rescue, with /scene order and a target.")
    if victim.ashore:
        raise RefusalError(f"{victim.name} is out of the water and needs no rescue.")
    held = step.held_by(me)
    if victim.held_by != me.id and len(held) == step.game.most_held:
        raise RefusalError(
            f"In {step.game.title} a rescuer holds one person, and {me.name} has {held[0].name}. "
            "Release them first."
        )


def _outcome_of(step: Step[W], me: W, chore: Order) -> tuple[Sheet, str, int]:
    """The wearer's sheet once the chore is done, what comes off, and the seconds that it takes."""
    wearer = _target(step, chore) or me
    if wearer.id != me.id and wearer.held_by != me.id:
        raise RefusalError(f"{me.name} must take hold of {wearer.name} first. Order a rescue.")
    if chore.verb is Verb.SHED:
        if shed := step.game.sheets.shed(wearer.sheet):
            return shed
        raise RefusalError(f"{wearer.name} has no armour to shed.")
    lighter, dropped = step.game.sheets.drop(wearer.sheet, chore.item)
    if dropped:
        return lighter, listed(dropped), step.game.tick_seconds
    if chore.item:
        raise RefusalError(f"{wearer.name} carries nothing loose that is called “{chore.item}”.")
    raise RefusalError(f"{wearer.name} has no load to drop. Armour comes off with shed.")


def _release(step: Step[W], me: W) -> None:
    if held := [swimmer.id for swimmer in step.held_by(me)]:
        step.let_go(me)
        if me.order.target in held:
            step.change(me, order=step.usual_order(me))
    else:
        step.change(me, rope=None)
        step.tell(Shared.OFF_ROPE, me)
