"""One tick of any game: the clock, swimmers, rescuers, air."""

from decimal import Decimal

from rules.dice.source import Dice
from rules.scene import orders
from rules.scene.events import Event, Shared
from rules.scene.game import Game, Motion
from rules.scene.state import TREAD, Order, Scene, Verb, W
from rules.scene.step import Step
from rules.units import ZERO


def tick(game: Game[W], scene: Scene[W], dice: Dice) -> tuple[Scene[W], list[Event]]:
    step = Step(game, scene, dice)
    step.tick += 1
    everyone = list(step.swimmers)
    for key in everyone:
        _start(step, step.swimmers[key])

    rescuers = []
    for key in everyone:
        if _on_the_way(step, step.swimmers[key]):
            rescuers.append(key)
        else:
            _act(step, step.swimmers[key])
    for key in rescuers:
        orders.review(step, step.swimmers[key])
        _act(step, step.swimmers[key])

    for key in everyone:
        if step.swimmers[key].chore:
            orders.work_at_chore(step, step.swimmers[key])
    for key in everyone:
        game.breathe(step, step.swimmers[key])
    return step.scene(), step.events


def _start(step: Step[W], me: W) -> None:
    if step.game.dead(me):
        return
    me = orders.review(step, me)
    if me.ashore:
        if me.chore or me.order.verb is Verb.TREAD:
            return
        step.tell(Shared.JUMPED_IN, me)
    step.change(me, ashore=False, ticks_in_water=me.ticks_in_water + 1)


def _on_the_way(step: Step[W], me: W) -> bool:
    """Bound for a victim whom they do not hold yet."""
    target = me.order.target
    return target is not None and not me.chore and step.swimmers[target].held_by != me.id


def _act(step: Step[W], me: W) -> None:
    if me.ashore or me.held_by is not None or me.order.verb is Verb.CLING:
        return
    if me.rope is not None:
        motion = Motion(speed=me.rope)
    elif step.game.conscious(me):
        motion = step.game.swim(step, me, travelling=_travelling(step, me))
    else:
        motion = Motion(sinks=step.game.sinking_speed(me))
    _move(step, step.swimmers[me.id], motion)


def _travelling(step: Step[W], me: W) -> bool:
    """Whether the order calls for swimming, rather than for staying put or only coming up."""
    verb = me.order.verb
    if me.chore or verb is Verb.TREAD:
        return False
    if verb is Verb.DIVE:
        return me.depth != _dive_depth(step, me.order)
    return verb is Verb.SWIM or step.water.distance is not None or _on_the_way(step, me)


def _dive_depth(step: Step[W], order: Order) -> Decimal:
    return min(order.depth or ZERO, step.water.depth)


def _move(step: Step[W], me: W, motion: Motion) -> None:
    distance = me.distance
    if not motion.resists_drift and (drift := step.game.drift(step.water)):
        distance = max(ZERO, distance + drift)
    if me.rope is None and _on_the_way(step, me):
        _go_to_victim(step, me, distance, motion)
    elif me.rope is None and me.order.verb is Verb.DIVE:
        _dive(step, me, distance, motion)
    else:
        _come_up_and_in(step, me, distance, motion)


def _come_up_and_in(step: Step[W], me: W, distance: Decimal, motion: Motion) -> None:
    has_safety = step.water.distance is not None
    depth, spare = _toward(me.depth, ZERO, motion.speed) if motion.speed else (me.depth, ZERO)
    homeward = me.rope is not None or (me.order.verb is not Verb.TREAD and not me.chore)
    if spare and has_safety and homeward and motion.headway and not motion.recovering:
        distance, _ = _toward(distance, ZERO, spare)
    _notice_ground(step, me, carried_out=distance > me.distance)
    me = step.place(me, distance, _after_sinking(step, depth, motion))
    # In open water a rope can only come from a boat or the like, which is right overhead.
    if not me.depth and (not distance if has_safety else me.rope is not None):
        step.take_out(me)


def _dive(step: Step[W], me: W, distance: Decimal, motion: Motion) -> None:
    goal = _dive_depth(step, me.order)
    if motion.recovering:
        depth, _ = _toward(me.depth, ZERO, motion.speed)
    else:
        depth, _ = _toward(me.depth, goal, ZERO if me.chore else motion.speed)
    _notice_ground(step, me, carried_out=distance > me.distance)
    step.place(me, distance, _after_sinking(step, depth, motion), diving=bool(depth))
    if depth == goal != me.depth:
        step.tell(Shared.AT_DEPTH, me, goal)


def _go_to_victim(step: Step[W], me: W, distance: Decimal, motion: Motion) -> None:
    victim = step.swimmers[me.order.target or 0]
    spare = motion.speed
    if motion.headway and not motion.recovering:
        distance, spare = _toward(distance, victim.distance, spare)
    arrived_above = distance == victim.distance and not motion.recovering
    depth, _ = _toward(me.depth, victim.depth if arrived_above else ZERO, spare)
    _notice_ground(step, me, carried_out=distance > max(me.distance, victim.distance))
    me = step.place(me, distance, _after_sinking(step, depth, motion), diving=bool(depth))
    alongside = (me.distance, me.depth) == (victim.distance, victim.depth)
    if alongside and not victim.held and step.game.takes_hold(step, me):
        step.let_go(victim)
        order = TREAD if victim.order.verb is Verb.CLING else victim.order
        step.change(victim, held_by=me.id, losing_ground=False, order=order)
        step.tell(Shared.TOOK_HOLD, me, other=victim)


def _notice_ground(step: Step[W], me: W, *, carried_out: bool) -> None:
    losing_ground = carried_out and step.water.distance is not None and step.game.conscious(me)
    if losing_ground != me.losing_ground:
        step.change(me, losing_ground=losing_ground)
        if losing_ground:
            step.tell(Shared.LOSING_GROUND, me)


def _toward(start: Decimal, goal: Decimal, allowance: Decimal) -> tuple[Decimal, Decimal]:
    """Where the allowance gets to, and how much of it is left."""
    gap = abs(goal - start)
    if gap <= allowance:
        return goal, allowance - gap
    return (start + allowance if goal > start else start - allowance), ZERO


def _after_sinking(step: Step[W], depth: Decimal, motion: Motion) -> Decimal:
    return min(depth + motion.sinks, step.water.depth) if motion.sinks else depth
