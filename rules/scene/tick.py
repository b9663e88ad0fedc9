"""One tick of any game: the clock, swimmers, rescuers, air."""

from decimal import Decimal

from rules.dice.source import Dice
from rules.scene import orders
from rules.scene.events import Event, Shared
from rules.scene.game import Game, Motion
from rules.scene.state import TREAD, Order, Scene, Verb, W
from rules.scene.turn import Turn
from rules.units import ZERO


def tick(game: Game[W], scene: Scene[W], dice: Dice) -> tuple[Scene[W], list[Event]]:
    turn = Turn(game, scene, dice)
    turn.tick += 1
    everyone = list(turn.swimmers)
    for key in everyone:
        _start(turn, turn.swimmers[key])

    rescuers = []
    for key in everyone:
        if _on_the_way(turn, turn.swimmers[key]):
            rescuers.append(key)
        else:
            _act(turn, turn.swimmers[key])
    for key in rescuers:
        orders.review(turn, turn.swimmers[key])
        _act(turn, turn.swimmers[key])

    for key in everyone:
        if turn.swimmers[key].chore:
            orders.work_at_chore(turn, turn.swimmers[key])
    for key in everyone:
        game.breathe(turn, turn.swimmers[key])
    return turn.scene(), turn.events


def _start(turn: Turn[W], me: W) -> None:
    if turn.game.dead(me):
        return
    me = orders.review(turn, me)
    if me.ashore:
        if me.chore or me.order.verb is Verb.TREAD:
            return
        turn.tell(Shared.JUMPED_IN, me)
    turn.change(me, ashore=False, ticks_in_water=me.ticks_in_water + 1)


def _on_the_way(turn: Turn[W], me: W) -> bool:
    """Bound for a victim whom they do not hold yet."""
    target = me.order.target
    return target is not None and not me.chore and turn.swimmers[target].held_by != me.id


def _act(turn: Turn[W], me: W) -> None:
    if me.ashore or me.held_by is not None or me.order.verb is Verb.CLING:
        return
    if me.rope is not None:
        motion = Motion(speed=me.rope)
    elif turn.game.conscious(me):
        motion = turn.game.swim(turn, me, travelling=_travelling(turn, me))
    else:
        motion = Motion(sinks=turn.game.sinking_speed(me))
    _move(turn, turn.swimmers[me.id], motion)


def _travelling(turn: Turn[W], me: W) -> bool:
    """Whether the order calls for swimming, rather than for staying put or only coming up."""
    verb = me.order.verb
    if me.chore or verb is Verb.TREAD:
        return False
    if verb is Verb.DIVE:
        return me.depth != _dive_depth(turn, me.order)
    return verb is Verb.SWIM or turn.water.distance is not None or _on_the_way(turn, me)


def _dive_depth(turn: Turn[W], order: Order) -> Decimal:
    return min(order.depth or ZERO, turn.water.depth)


def _move(turn: Turn[W], me: W, motion: Motion) -> None:
    distance = me.distance
    if not motion.resists_drift and (drift := turn.game.drift(turn.water)):
        distance = max(ZERO, distance + drift)
    if me.rope is None and _on_the_way(turn, me):
        _go_to_victim(turn, me, distance, motion)
    elif me.rope is None and me.order.verb is Verb.DIVE:
        _dive(turn, me, distance, motion)
    else:
        _come_up_and_in(turn, me, distance, motion)


def _come_up_and_in(turn: Turn[W], me: W, distance: Decimal, motion: Motion) -> None:
    has_safety = turn.water.distance is not None
    depth, spare = _toward(me.depth, ZERO, motion.speed) if motion.speed else (me.depth, ZERO)
    homeward = me.rope is not None or (me.order.verb is not Verb.TREAD and not me.chore)
    if spare and has_safety and homeward and motion.headway and not motion.recovering:
        distance, _ = _toward(distance, ZERO, spare)
    _notice_ground(turn, me, carried_out=distance > me.distance)
    me = turn.place(me, distance, _after_sinking(turn, depth, motion))
    # In open water a rope can only come from a boat or the like, which is right overhead.
    if not me.depth and (not distance if has_safety else me.rope is not None):
        turn.take_out(me)


def _dive(turn: Turn[W], me: W, distance: Decimal, motion: Motion) -> None:
    goal = _dive_depth(turn, me.order)
    if motion.recovering:
        depth, _ = _toward(me.depth, ZERO, motion.speed)
    else:
        depth, _ = _toward(me.depth, goal, ZERO if me.chore else motion.speed)
    _notice_ground(turn, me, carried_out=distance > me.distance)
    turn.place(me, distance, _after_sinking(turn, depth, motion), diving=bool(depth))
    if depth == goal != me.depth:
        turn.tell(Shared.AT_DEPTH, me, goal)


def _go_to_victim(turn: Turn[W], me: W, distance: Decimal, motion: Motion) -> None:
    victim = turn.swimmers[me.order.target or 0]
    spare = motion.speed
    if motion.headway and not motion.recovering:
        distance, spare = _toward(distance, victim.distance, spare)
    arrived_above = distance == victim.distance and not motion.recovering
    depth, _ = _toward(me.depth, victim.depth if arrived_above else ZERO, spare)
    _notice_ground(turn, me, carried_out=distance > max(me.distance, victim.distance))
    me = turn.place(me, distance, _after_sinking(turn, depth, motion), diving=bool(depth))
    alongside = (me.distance, me.depth) == (victim.distance, victim.depth)
    if alongside and not victim.held and turn.game.takes_hold(turn, me):
        turn.let_go(victim)
        order = TREAD if victim.order.verb is Verb.CLING else victim.order
        turn.change(victim, held_by=me.id, losing_ground=False, order=order)
        turn.tell(Shared.TOOK_HOLD, me, other=victim)


def _notice_ground(turn: Turn[W], me: W, *, carried_out: bool) -> None:
    losing_ground = carried_out and turn.water.distance is not None and turn.game.conscious(me)
    if losing_ground != me.losing_ground:
        turn.change(me, losing_ground=losing_ground)
        if losing_ground:
            turn.tell(Shared.LOSING_GROUND, me)


def _toward(start: Decimal, goal: Decimal, allowance: Decimal) -> tuple[Decimal, Decimal]:
    """Where the allowance gets to, and how much of it is left."""
    gap = abs(goal - start)
    if gap <= allowance:
        return goal, allowance - gap
    return (start + allowance if goal > start else start - allowance), ZERO


def _after_sinking(turn: Turn[W], depth: Decimal, motion: Motion) -> Decimal:
    return min(depth + motion.sinks, turn.water.depth) if motion.sinks else depth
