"""One tick of any game. `Hooks` gives the order in which it calls on the game."""

from rules.dice.source import Dice
from rules.scene.events import Event, Shared
from rules.scene.game import Game
from rules.scene.movement import Motion
from rules.scene.orders import TREAD
from rules.scene.state import Scene, W
from rules.scene.step import Step


def tick(game: Game[W], scene: Scene[W], dice: Dice) -> tuple[Scene[W], list[Event]]:
    step = Step(game, scene, dice)
    step.tick += 1
    for me in step.everyone():
        _start(step, me)
    rescuers = []
    for me in step.everyone():
        if me.order.chasing(step, me):
            rescuers.append(me.id)
        else:
            _act(step, me)
    for key in rescuers:
        _act(step, _review(step, step.swimmers[key]))
    for me in step.everyone():
        if me.chore:
            me.chore.work(step, me)
    for me in step.everyone():
        game.hooks.breathe(step, me)
    return step.scene(), step.events


def _start(step: Step[W], me: W) -> None:
    """Start their clock, and have anyone ashore with somewhere to go jump in."""
    if me.dead:
        return
    me = _review(step, me)
    if me.ashore:
        if me.chore or me.order == TREAD:
            return
        step.tell(Shared.JUMPED_IN, me)
    step.change(me, ashore=False, ticks_in_water=me.ticks_in_water + 1)


def _review(step: Step[W], me: W) -> W:
    return me if me.chore or me.held else me.order.review(step, me)


def _act(step: Step[W], me: W) -> None:
    if me.ashore:
        return
    if thing := step.carrier(me):
        thing.carry(step, me)
    elif not me.held:
        if me.conscious:
            travelling = not me.chore and me.order.travelling(step, me)
            motion = step.hooks.swim(step, me, travelling=travelling)
        else:
            motion = Motion(sinks=step.hooks.sinking_speed(me))
        me = step.swimmers[me.id]
        me.order.move(step, me, motion)
