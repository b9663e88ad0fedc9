"""The questions that players ask of the odds."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from msgspec import Struct

from rules.odds.forecast import Forecast, forecast
from rules.scene import cast, orders
from rules.scene.game import Game
from rules.scene.orders import SWIM, Drop, Order, Shed
from rules.scene.state import Scene, W
from rules.scene.step import Step
from rules.units import divide_up

USUAL_SECONDS = 300
# In ticks of one swimmer. The first is for one swimmer over five minutes; two get four times it.
_QUICK_BUDGET = 7200
FULL_BUDGET = 75_000
MOST_SWIMMER_TICKS = 6000  # past this, even the fewest plays would overrun the full budget
_WORTH_SAYING = 0.1


class Question(Struct, frozen=True):
    """All that another process needs to answer."""

    game_key: str
    scene: Scene
    ticks: int
    budget: int
    hidden: frozenset[int]  # NPCs whose chances the asker may not see
    about: tuple[int, ...] = ()  # the swimmer, or the rescuer and the victim
    notes: tuple[str, ...] = ()  # what it assumes, in words


class Advice(Struct, frozen=True):
    """A first order that changes the chance that both get out."""

    swimmer: int
    order: Order
    odds: Forecast


class RescueOdds(Struct, frozen=True):
    together: Forecast
    victim_alone: Forecast
    advice: tuple[Advice, ...]


def quick_budget(game: Game[W], swimmers: int, ticks: int) -> int:
    spans = divide_up(ticks * game.tick_seconds, USUAL_SECONDS)
    return min(FULL_BUDGET, _QUICK_BUDGET * swimmers**2 * spans)


def with_only(game: Game[W], scene: Scene[W], ids: set[int]) -> Scene[W]:
    """The scene as it would be if everyone else left."""
    step = Step(game, scene)
    for swimmer in scene.swimmers:
        if swimmer.id not in ids:
            cast.leave(step, swimmer)
    return step.scene()


def swim_if_able(step: Step[W], me: W) -> None:
    """Make for safety if the rules allow it, even where treading would be the default."""
    if step.way_out(me) is not None and not me.chore and orders.allowed(step, me, SWIM):
        orders.give(step, me, SWIM)


def both_out(odds: Forecast) -> Fraction:
    return odds.by_tick[-1].get(("out", "out"), Fraction(0))


def rescue(
    game: Game[W], scene: Scene[W], victim: int, ticks: int, budget: int, random: Random
) -> RescueOdds:
    """The scene holds the victim, and a rescuer who has their order."""
    together = forecast(game, scene, ticks, budget * 5 // 8, random)
    alone = forecast(game, with_only(game, scene, {victim}), ticks, budget // 5, random)
    advice = []
    for swimmer, order, lighter in _lighter_starts(game, scene, victim):
        odds = forecast(game, lighter, ticks, budget // 20, random)
        if abs(both_out(odds) - both_out(together)) > _WORTH_SAYING + odds.margin + together.margin:
            advice.append(Advice(swimmer, order, odds))
    return RescueOdds(together, alone, tuple(advice))


def everyone(
    game: Game[W], scene: Scene[W], ticks: int, budget: int, random: Random
) -> dict[int, tuple[Forecast, int]]:
    """For each swimmer, the forecast of their group and their place in it."""
    answers: dict[int, tuple[Forecast, int]] = {}
    for ids in _groups(scene):
        group = with_only(game, scene, ids)
        odds = forecast(game, group, ticks, budget * len(ids) // len(scene.swimmers), random)
        answers |= {swimmer.id: (odds, place) for place, swimmer in enumerate(group.swimmers)}
    return answers


def _lighter_starts(
    game: Game[W], scene: Scene[W], victim: int
) -> Iterator[tuple[int, Order, Scene[W]]]:
    for me in scene.swimmers:
        for order in (Drop(), Shed()):
            step = Step(game, scene)
            if orders.allowed(step, me, order):
                orders.give(step, me, order)
                if me.id == victim:
                    step.change(me, order=SWIM)  # once lighter, they may well be able to
                yield me.id, order, step.scene()


def _groups(scene: Scene[W]) -> list[set[int]]:
    """Split into groups that no hold or rescue links, which are far cheaper to forecast apart."""
    groups: list[set[int | None]] = []
    for me in scene.swimmers:
        linked = {me.id, me.held_by, me.on, me.order.target} - {None}
        touching = [group for group in groups if group & linked]
        groups = [group for group in groups if group not in touching] + [linked.union(*touching)]
    return [{me.id for me in scene.swimmers if me.id in group} for group in groups]
