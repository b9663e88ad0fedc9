"""Who is in a scene: joining, leaving, and being hauled out."""

from decimal import Decimal

from rules.errors import RefusalError
from rules.scene import orders
from rules.scene.events import Shared
from rules.scene.state import MOST_SWIMMERS, TREAD, Verb, W
from rules.scene.turn import Turn
from rules.units import ZERO, figure
from rules.values import check_range, parse_length

FARTHEST = 100_000


def parse_distance(turn: Turn[W], text: str) -> Decimal:
    distance = parse_length(text, turn.game.unit)
    check_range(f"The distance in {turn.game.unit}", distance, 0, FARTHEST)
    return distance


def parse_depth(turn: Turn[W], text: str) -> Decimal:
    depth = parse_length(text, turn.game.unit)
    if not 0 <= depth <= turn.water.depth:
        bottom = f"{figure(turn.water.depth)} {turn.game.unit}"
        raise RefusalError(f"A depth must be between 0, the surface, and the bottom at {bottom}.")
    return depth


def join(
    turn: Turn[W], me: W, *, ashore: bool, distance: str | None = None, depth: str | None = None
) -> None:
    """Add a newcomer, or put someone who is ashore back in the water."""
    if ashore and (distance or depth):
        raise RefusalError("Someone ashore has no distance or depth. Give one or the other.")
    if present := turn.swimmers.get(me.id):
        if ashore or not present.ashore:
            raise RefusalError(f"{me.name} is in this scene already. Give them an order.")
    elif len(turn.swimmers) == MOST_SWIMMERS:
        raise RefusalError(f"A scene holds {MOST_SWIMMERS} swimmers at most. Someone must leave.")
    else:
        turn.swimmers[me.id] = me
    if ashore:
        turn.tell(Shared.JOINED_ASHORE, turn.change(me, ashore=True))
        return
    put_in(
        turn,
        me,
        parse_distance(turn, distance) if distance else None,
        parse_depth(turn, depth) if depth else ZERO,
    )


def put_in(turn: Turn[W], me: W, distance: Decimal | None = None, depth: Decimal = ZERO) -> W:
    if distance is None:
        distance = turn.water.distance or ZERO
    me = turn.change(me, ashore=False, distance=distance, depth=depth)
    turn.tell(Shared.JOINED, me)
    return turn.change(me, order=turn.usual_order(me)) if turn.game.conscious(me) else me


def leave(turn: Turn[W], me: W) -> None:
    turn.let_go(me)
    turn.tell(Shared.LEFT, me)
    del turn.swimmers[me.id]
    for other in list(turn.swimmers.values()):
        if other.chore and other.chore.target == me.id:
            turn.change(other, chore=None, chore_ticks=0)
        if other.order.target == me.id:
            orders.give_up(turn, other, "the one to rescue has left the scene")


def haul(turn: Turn[W], me: W, speed: str | None) -> None:
    """Out at once, or onto a rope. A rescuer brings along whomever they hold."""
    if me.ashore:
        raise RefusalError(f"{me.name} is out of the water already.")
    if speed is None:
        turn.take_out(me)
        return
    per_tick = parse_length(speed, turn.game.unit)
    if not 0 < per_tick <= FARTHEST:
        raise RefusalError(
            f"A rope's speed is how far it draws in one {turn.game.tick_name}, such as "
            f"2 {turn.game.unit}: above 0, and {FARTHEST} at most."
        )
    order = TREAD if me.order.verb is Verb.CLING else me.order
    turn.change(me, held_by=None, rope=per_tick, order=order)
    turn.tell(Shared.ROPED, me, per_tick)
