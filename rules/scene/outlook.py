"""Where a swimmer is, what they are doing and what would help, in plain words."""

from rules.names import listed
from rules.scene import orders
from rules.scene.orders import Chore, Swim
from rules.scene.state import State, W
from rules.scene.step import Step
from rules.units import duration, figure


def water(step: Step[W]) -> str:
    game, sea = step.game, step.water
    drift = sea.flow
    facts = (
        "open water" if sea.distance is None else "",
        f"{figure(sea.depth)} {game.unit} deep",
        f"drift {figure(drift)} {game.unit} a {game.tick_name}" if drift else "",
        *sea.describe(),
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
    held = [swimmer.name for swimmer in step.holding(me)]
    thing = step.carrier(me)
    parts = [thing.doing] if thing else []
    if me.held_by in step.swimmers:
        parts.append(f"held by {step.swimmers[me.held_by].name}")
    if me.chore:
        seconds = duration(me.chore_ticks * step.game.tick_seconds)
        parts.append(f"about to {me.chore.words(step)} ({seconds})")
    elif not (me.held or thing) and me.conscious:
        towing = _towing(step, me)
        parts.append(f"towing {listed(held)}" if towing else me.order.doing(step, me))
        held = [] if towing else held
    if held:
        parts.append(f"holding {listed(held)}")
    return ", ".join(part for part in parts if part)


def advice(step: Step[W], me: W, state: State) -> str:
    """What would help someone who is sinking, stuck or losing ground."""
    if me.ashore or me.held or me.chore or state == "dead":
        return ""
    stuck = me.conscious and step.hooks.cannot_swim(step, me) is not None
    if state == "fit" and not (me.losing_ground or (stuck and step.way_out(me) is not None)):
        return ""
    chores = [order for order in orders.possible(step, me) if isinstance(order, Chore)]
    if state == "fit" and not me.losing_ground:
        chores = [chore for chore in chores if _frees(step, me, chore)]
    own = [chore.words(step) for chore in chores]
    coming = any(other.order.target == me.id for other in step.swimmers.values())
    outside = [] if coming else ["get a rope" if step.holding(me) else "get a rescuer"]
    return ", or ".join(own + outside)


def _frees(step: Step[W], me: W, chore: Chore) -> bool:
    """Whether they could swim once the chore is done."""
    trial = Step(step.game, step.scene())
    chore.work(trial, trial.change(me, chore=chore, chore_ticks=1))
    return step.hooks.cannot_swim(trial, trial.swimmers[me.id]) is None


def _towing(step: Step[W], me: W) -> bool:
    held = [swimmer.id for swimmer in step.holding(me)]
    if not held or step.way_out(me) is None or step.hooks.cannot_swim(step, me):
        return False
    return isinstance(me.order, Swim) or me.order.target in held
