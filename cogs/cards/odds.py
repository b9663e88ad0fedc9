"""Chances in words. It needs no Discord, since the worker writes them."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Any

from bot.markup import escape
from rules.odds.forecast import Fate, Forecast
from rules.odds.questions import Advice, RescueOdds, both_out
from rules.scene import outlook
from rules.scene.state import Order, Swimmer
from rules.scene.turn import Turn
from rules.units import percent

FATES: dict[Fate, str] = {"out": "Out", "in": "In the water", "dead": "Dead"}
_TENTH_OF_A_PERCENT = Fraction(1, 1000)


def chance(value: Fraction, odds: Forecast) -> str:
    """A sample cannot show that something is certain or impossible, so it never says so."""
    if odds.exact:
        return percent(value)
    if value < _TENTH_OF_A_PERCENT:
        return f"under {percent(_rounded_up(value + odds.unseen))}"
    if 1 - value < _TENTH_OF_A_PERCENT:
        return f"over {percent(1 - _rounded_up(1 - value + odds.unseen))}"
    return f"about {percent(value)} ±{percent(_rounded_up(odds.margin)).removesuffix('%')}"


def method(*forecasts: Forecast) -> str:
    if all(odds.exact for odds in forecasts):
        return "Exact."
    return "Partly sampled, as there are too many paths to count: margins hold 19 times in 20."


def _rounded_up(value: float) -> Fraction:
    return min(999, max(1, ceil(value * 1000))) * _TENTH_OF_A_PERCENT


def fates(odds: Forecast, place: int) -> list[str]:
    return [
        f"{label}: **{chance(odds.chance(place, fate), odds)}**" for fate, label in FATES.items()
    ]


def fates_in_a_line(odds: Forecast, place: int) -> str:
    chances = {label.lower(): odds.chance(place, fate) for fate, label in FATES.items()}
    return ", ".join(f"{label} {chance(p, odds)}" for label, p in chances.items() if p)


def situation(turn: Turn[Any], me: Swimmer) -> str:
    doing = outlook.activity(turn, me)
    return escape(f"{me.name}: {outlook.position(turn, me)}" + (f", {doing}." if doing else "."))


def out_by_number(odds: Forecast, moment: int = -1) -> list[Fraction]:
    """The chances that two, one and nobody are out."""
    spread = odds.by_tick[moment].items()
    return [sum((p for f, p in spread if f.count("out") == n), Fraction(0)) for n in (2, 1, 0)]


def rescue(turn: Turn[Any], odds: RescueOdds, rescuer: Swimmer, victim: Swimmer) -> Iterator[str]:
    together, alone = odds.together, odds.victim_alone
    for label, value in zip(("Both", "One", "Neither"), out_by_number(together), strict=True):
        yield f"{label} out: **{chance(value, together)}**"
    unaided = chance(alone.chance(0, "out"), alone)
    yield f"{escape(victim.name)} out with no help: **{unaided}**"
    yield ""
    for place, me in enumerate(turn.swimmers.values()):
        role = "going in" if me.id == rescuer.id else "with help"
        yield f"{escape(me.name)}, {role}: {fates_in_a_line(together, place)}"
    yield f"{escape(victim.name)}, alone: {fates_in_a_line(alone, 0)}"
    for advice in odds.advice:
        yield _advice(turn, advice, both_out(together))


def _advice(turn: Turn[Any], advice: Advice, otherwise: Fraction) -> str:
    name = escape(turn.swimmers[advice.swimmer].name)
    order = outlook.order_words(turn, Order(advice.verb))
    only = "" if both_out(advice.odds) > otherwise else "only "
    return (
        f"💡 With {name} told to {order} first, both get out "
        f"{only}**{chance(both_out(advice.odds), advice.odds)}** of the time."
    )
