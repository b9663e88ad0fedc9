"""A d20 roll, with exhaustion, advantage and the GM's modifier."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from rules.dice.source import Keep, chance_of
from rules.fifth_edition import tables
from rules.fifth_edition.sheet import FeSheet
from rules.fifth_edition.state import FeStep, FeSwimmer, FeView
from rules.house import House
from rules.scene.events import EventKind, Roll


class D20(Struct, frozen=True):
    bonus: int
    keep: Keep

    def chance(self, dc: int) -> Fraction:
        (count, sides), passing, _ = _terms(self.bonus, self.keep, dc)
        return chance_of(count, sides, passing, self.keep)

    def roll(
        self,
        step: FeStep,
        me: FeSwimmer,
        why: EventKind,
        dc: int,
        *breaks: int,
        other: FeSwimmer | None = None,
        text: str = "",
    ) -> Roll:
        """`breaks` are the further faces at which the effect changes."""
        dice, passing, bonus = _terms(self.bonus, self.keep, dc)
        return step.check(
            why,
            me,
            dice,
            passing,
            dc,
            bonus=bonus,
            keep=self.keep,
            breaks=breaks,
            other=other,
            text=text,
        )


@lru_cache(maxsize=1024)
def _terms(bonus: int, keep: Keep, dc: int) -> tuple[tuple[int, int], range, Decimal]:
    """The dice, the faces that pass, and the bonus as a log keeps it."""
    passing = range(min(21, max(1, dc - bonus)), 21)
    return (1 if keep == "all" else 2, 20), passing, Decimal(bonus)


def check(step: FeView, me: FeSwimmer, bonus: int, *edges: str) -> D20:
    """`edges` are any further "advantage" or "disadvantage"."""
    edges, bonus = (*edges, me.advantage), bonus + int(me.modifier)
    return _d20(bonus, edges, me.exhaustion, tables.HINDERS_CHECKS, step.house)


def save(step: FeView, me: FeSwimmer, bonus: int, *edges: str) -> D20:
    edges, bonus = (*edges, me.advantage), bonus + int(me.modifier)
    return _d20(bonus, edges, me.exhaustion, tables.HINDERS_SAVES, step.house)


def swimming(step: FeView, me: FeSwimmer) -> D20:
    return _swimming(me.sheet, me.modifier, me.advantage, me.exhaustion, step.house)


@lru_cache(maxsize=1024)
def _swimming(sheet: FeSheet, modifier: Decimal, edge: str, level: int, house: House) -> D20:
    dragged = sheet.worn.noisy and tables.ARMOUR_DRAGS.is_on(house)
    edges = (edge, "disadvantage" if dragged else "none")
    bonus = sheet.athletics_bonus + int(modifier)
    return _d20(bonus, edges, level, tables.HINDERS_CHECKS, house)


def agile(step: FeView, me: FeSwimmer) -> D20:
    """The better of Athletics and Acrobatics."""
    return check(step, me, max(me.sheet.athletics_bonus, me.sheet.acrobatics))


def _d20(bonus: int, edges: tuple[str, ...], level: int, hindered_at: int, house: House) -> D20:
    """`level` is that of their exhaustion."""
    good, bad = "advantage" in edges, "disadvantage" in edges
    if tables.is_2014(house):
        bad |= level >= hindered_at
    else:
        bonus -= tables.PENALTY_A_LEVEL * level
    return D20(bonus, "all" if good == bad else "high" if good else "low")
