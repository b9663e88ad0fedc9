"""Where a swimmer is, what they are doing and what would help, in plain words."""

from rules.names import listed
from rules.scene import orders
from rules.scene.game import State
from rules.scene.state import Order, Verb, W
from rules.scene.step import Step
from rules.units import duration, figure


def water(step: Step[W]) -> str:
    game, sea = step.game, step.water
    drift = game.drift(sea)
    facts = (
        "open water" if sea.distance is None else "",
        f"{figure(sea.depth)} {game.unit} deep",
        f"drift {figure(drift)} {game.unit} a {game.tick_name}" if drift else "",
        *game.describe_water(sea),
    )
    return ", ".join(fact for fact in facts if fact)


def position(step: Step[W], me: W) -> str:
    if me.ashore:
        return "out of the water"
    unit = step.game.unit
    level = f"{figure(me.depth)} {unit} down" if me.depth else "at the surface"
    if me.depth == step.water.depth:
        level += ", on the bottom"
    if step.water.distance is None:
        return f"{level}, at the {figure(me.distance)} {unit} mark"
    return f"{figure(me.distance)} {unit} from safety, {level}"


def activity(step: Step[W], me: W) -> str:
    held = [swimmer.name for swimmer in step.held_by(me)]
    parts = ["on a rope"] if me.rope is not None else []
    if me.held_by is not None:
        parts.append(f"held by {step.swimmers[me.held_by].name}")
    if me.chore:
        seconds = duration(me.chore_ticks * step.game.tick_seconds)
        parts.append(f"about to {order_words(step, me.chore)} ({seconds})")
    elif not me.held and step.game.conscious(me):
        towing = _towing(step, me)
        parts.append(f"towing {listed(held)}" if towing else _doing(step, me))
        held = [] if towing else held
    if held:
        parts.append(f"holding {listed(held)}")
    return ", ".join(part for part in parts if part)


def order_words(step: Step[W], order: Order) -> str:
    """The order as one would give it."""
    other = "" if order.target is None else step.swimmers[order.target].name
    whose = f"{other}'s " if other else ""
    return {
        Verb.SWIM: "swim on" if step.water.distance is None else "swim for safety",
        Verb.TREAD: "tread water",
        Verb.DIVE: f"dive to {figure(order.depth or 0)} {step.game.unit}",
        Verb.RESCUE: f"rescue {other}",
        Verb.RELEASE: "let go",
        Verb.DROP: f"drop {whose}{'gear' if order.item else 'load'}",
        Verb.SHED: f"shed {whose}armour",
        Verb.CLING: "cling on",
    }[order.verb]


def advice(step: Step[W], me: W, state: State) -> str:
    """What would help someone who is sinking, stuck or losing ground."""
    game = step.game
    if me.ashore or me.held or me.chore or state == "dead":
        return ""
    stuck = game.conscious(me) and game.cannot_swim(step, me) is not None
    if state == "fit" and not (me.losing_ground or (stuck and step.water.distance is not None)):
        return ""
    chores = [order for order in orders.possible(step, me) if order.verb in (Verb.DROP, Verb.SHED)]
    if state == "fit" and not me.losing_ground:
        chores = [chore for chore in chores if _frees(step, me, chore)]
    own = [order_words(step, chore) for chore in chores]
    coming = any(other.order.target == me.id for other in step.swimmers.values())
    outside = [] if coming else ["get a rope" if step.held_by(me) else "get a rescuer"]
    return ", or ".join(own + outside)


def _frees(step: Step[W], me: W, chore: Order) -> bool:
    trial = Step(step.game, step.scene())
    orders.work_at_chore(trial, trial.change(me, chore=chore, chore_ticks=1))
    return step.game.cannot_swim(trial, trial.swimmers[me.id]) is None


def _towing(step: Step[W], me: W) -> bool:
    held = [swimmer.id for swimmer in step.held_by(me)]
    if not held or step.water.distance is None or step.game.cannot_swim(step, me):
        return False
    return me.order.verb is Verb.SWIM or me.order.target in held


def _doing(step: Step[W], me: W) -> str:
    order = me.order
    if order.target is not None and step.swimmers[order.target].held_by != me.id:
        name = step.swimmers[order.target].name
        return f"about to jump in for {name}" if me.ashore else f"making for {name}"
    if order.verb is Verb.DIVE:
        goal = f"{figure(order.depth or 0)} {step.game.unit}"
        return "staying down" if me.depth == order.depth else f"diving to {goal}"
    if order.verb is Verb.CLING:
        return "clinging on"
    if me.ashore:
        return ""
    if me.depth:
        return "struggling" if step.game.sinking(step, me) else "making for the surface"
    if step.game.sinking(step, me):
        return "going down"
    if order.verb is Verb.SWIM:
        return "swimming on" if step.water.distance is None else "swimming for safety"
    return "treading water"
