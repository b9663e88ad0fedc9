"""Giving orders, refusing those that the rules forbid, and keeping the standing ones possible."""

from rules.errors import RefusalError
from rules.names import listed
from rules.scene.events import Shared
from rules.scene.state import TREAD, Order, Verb, W
from rules.scene.turn import Turn
from rules.sheet import Sheet
from rules.units import divide_up, figure

_TRAVEL = (Verb.SWIM, Verb.DIVE, Verb.RESCUE)


def give(turn: Turn[W], me: W, order: Order) -> None:
    check(turn, me, order)
    if order.verb is Verb.RELEASE:
        _release(turn, me)
        return
    if order.verb in (Verb.DROP, Verb.SHED):
        seconds = _outcome_of(turn, me, order)[2]
        turn.change(me, chore=order, chore_ticks=divide_up(seconds, turn.game.tick_seconds))
    else:
        turn.change(me, order=order, chore=None, chore_ticks=0)
    what = Shared.ORDERED if order.target is None else Shared.ORDERED_FOR
    turn.tell(what, me, other=_target(turn, order), text=order.verb.value)


def allowed(turn: Turn[W], me: W, order: Order) -> bool:
    try:
        check(turn, me, order)
    except RefusalError:
        return False
    return True


def check(turn: Turn[W], me: W, order: Order) -> None:
    game = turn.game
    if not game.conscious(me) and not (order.verb is Verb.RELEASE and me.rope is not None):
        state = "dead" if game.dead(me) else "unconscious"
        raise RefusalError(f"{me.name} is {state} and takes no orders. Someone could rescue them.")
    if order.verb in _TRAVEL and (rule := _bar_to(turn, me, order)):
        raise RefusalError(f"{me.name} cannot {order.verb}: {rule}.")
    match order.verb:
        case Verb.SWIM if me.ashore:
            raise RefusalError(f"{me.name} is ashore. Join puts them in the water.")
        case Verb.DIVE:
            _check_dive(turn, me, order)
        case Verb.RESCUE:
            _check_rescue(turn, me, order)
        case Verb.RELEASE if me.rope is None and not turn.held_by(me):
            raise RefusalError(f"{me.name} is holding nobody, so there is nothing to let go of.")
        case Verb.DROP | Verb.SHED:
            _outcome_of(turn, me, order)


def review(turn: Turn[W], me: W) -> W:
    """Replace a standing order that is done, or has become impossible."""
    if me.order.verb not in _TRAVEL or me.chore or me.held:
        return me
    victim = _target(turn, me.order)
    if victim and victim.ashore:
        turn.tell(Shared.RESCUE_OVER, me)
        return turn.change(me, order=turn.usual_order(me))
    if rule := _bar_to(turn, me, me.order):
        return give_up(turn, me, rule)
    return me


def give_up(turn: Turn[W], me: W, why: str) -> W:
    turn.tell(Shared.GAVE_UP, me, text=why)
    return turn.change(me, order=TREAD)


def work_at_chore(turn: Turn[W], me: W) -> None:
    chore = me.chore
    if chore is None:
        return
    try:
        sheet, what, _ = _outcome_of(turn, me, chore)
    except RefusalError:  # they lost their hold, or someone else got it off first
        turn.change(me, chore=None, chore_ticks=0)
        turn.tell(Shared.CHORE_LOST, me, text=chore.verb.value)
        return
    if me.chore_ticks > 1:
        turn.change(me, chore_ticks=me.chore_ticks - 1)
        return
    turn.change(me, chore=None, chore_ticks=0)
    wearer = turn.change(_target(turn, chore) or me, sheet=sheet)
    turn.tell(Shared.DROPPED if chore.verb is Verb.DROP else Shared.SHED, wearer, text=what)


def possible(turn: Turn[W], me: W) -> list[Order]:
    """The orders that need no typing and that the rules allow just now."""
    wearers = [None, *(held.id for held in turn.held_by(me))]
    candidates = [
        Order(Verb.SWIM),
        Order(Verb.TREAD),
        *(Order(verb, wearer) for verb in (Verb.DROP, Verb.SHED) for wearer in wearers),
        Order(Verb.RELEASE),
        Order(Verb.DIVE, depth=turn.water.depth / 2),
        Order(Verb.DIVE, depth=turn.water.depth),
        *(Order(Verb.RESCUE, victim) for victim in turn.swimmers),
    ]
    return [order for order in candidates if allowed(turn, me, order)]


def _target(turn: Turn[W], order: Order) -> W | None:
    return None if order.target is None else turn.swimmers[order.target]


def _bar_to(turn: Turn[W], me: W, order: Order) -> str | None:
    victim = _target(turn, order)
    if victim and victim.held_by == me.id:
        return None  # a rescuer who is too laden to tow keeps trying, in case the load comes off
    return turn.game.cannot_swim(turn, me)


def _check_dive(turn: Turn[W], me: W, order: Order) -> None:
    if held := turn.held_by(me):
        raise RefusalError(
            f"{me.name} cannot dive while holding {held[0].name}. Release them first."
        )
    if not order.depth or not 0 < order.depth <= turn.water.depth:
        bottom = f"{figure(turn.water.depth)} {turn.game.unit}"
        raise RefusalError(f"A dive needs a depth between the surface and the bottom, at {bottom}.")


def _check_rescue(turn: Turn[W], me: W, order: Order) -> None:
    victim = _target(turn, order)
    if victim is None or victim.id == me.id:
        if all(other.ashore or other.id == me.id for other in turn.swimmers.values()):
            raise RefusalError(f"Nobody else is in the water for {me.name} to rescue.")
        raise RefusalError(f"Say whom {me.name} should rescue, with /scene order and a target.")
    if victim.ashore:
        raise RefusalError(f"{victim.name} is out of the water and needs no rescue.")
    held = turn.held_by(me)
    if victim.held_by != me.id and len(held) == turn.game.most_held:
        raise RefusalError(
            f"In {turn.game.title} a rescuer holds one person, and {me.name} has {held[0].name}. "
            "Release them first."
        )


def _outcome_of(turn: Turn[W], me: W, chore: Order) -> tuple[Sheet, str, int]:
    """The wearer's sheet once the chore is done, what comes off, and the seconds that it takes."""
    wearer = _target(turn, chore) or me
    if wearer.id != me.id and wearer.held_by != me.id:
        raise RefusalError(f"{me.name} must take hold of {wearer.name} first. Order a rescue.")
    if chore.verb is Verb.SHED:
        if shed := turn.game.sheets.shed(wearer.sheet):
            return shed
        raise RefusalError(f"{wearer.name} has no armour to shed.")
    lighter, dropped = turn.game.sheets.drop(wearer.sheet, chore.item)
    if dropped:
        return lighter, listed(dropped), turn.game.tick_seconds
    if chore.item:
        raise RefusalError(f"{wearer.name} carries nothing loose that is called “{chore.item}”.")
    raise RefusalError(f"{wearer.name} has no load to drop. Armour comes off with shed.")


def _release(turn: Turn[W], me: W) -> None:
    if held := [swimmer.id for swimmer in turn.held_by(me)]:
        turn.let_go(me)
        if me.order.target in held:
            turn.change(me, order=turn.usual_order(me))
    else:
        turn.change(me, rope=None)
        turn.tell(Shared.OFF_ROPE, me)
