"""A d20 roll, with exhaustion, advantage and the GM's modifier."""

from decimal import Decimal
from fractions import Fraction

from msgspec import Struct

from rules.dice.source import Keep, chance_of
from rules.fifth_edition import formulas, tables
from rules.fifth_edition.state import FeStep, FeSwimmer, FeView
from rules.scene.events import EventKind, Roll


class D20(Struct, frozen=True):
    bonus: int
    keep: Keep

    @property
    def count(self) -> int:
        return 1 if self.keep == "all" else 2

    def passing(self, dc: int) -> range:
        return range(min(21, max(1, dc - self.bonus)), 21)

    def chance(self, dc: int) -> Fraction:
        return chance_of(self.count, 20, self.passing(dc), self.keep)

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
        dice, passing, bonus = (self.count, 20), self.passing(dc), Decimal(self.bonus)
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


def check(step: FeView, me: FeSwimmer, bonus: int, *edges: str) -> D20:
    """`edges` are any further "advantage" or "disadvantage"."""
    return _d20(step, me, bonus, tables.HINDERS_CHECKS, edges)


def save(step: FeView, me: FeSwimmer, bonus: int, *edges: str) -> D20:
    return _d20(step, me, bonus, tables.HINDERS_SAVES, edges)


def swimming(step: FeView, me: FeSwimmer) -> D20:
    edge = "disadvantage" if formulas.is_dragged(step, me) else "none"
    return check(step, me, me.sheet.athletics_bonus, edge)


def agile(step: FeView, me: FeSwimmer) -> D20:
    """The better of Athletics and Acrobatics."""
    return check(step, me, max(me.sheet.athletics_bonus, me.sheet.acrobatics))


def _d20(step: FeView, me: FeSwimmer, bonus: int, hindered_at: int, edges: tuple[str, ...]) -> D20:
    edges, bonus = (*edges, me.advantage), bonus + int(me.modifier)
    good, bad = "advantage" in edges, "disadvantage" in edges
    if tables.is_2014(step.house):
        bad |= me.exhaustion >= hindered_at
    else:
        bonus -= tables.PENALTY_A_LEVEL * me.exhaustion
    return D20(bonus, "all" if good == bad else "high" if good else "low")
