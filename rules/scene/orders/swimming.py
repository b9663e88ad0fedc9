"""The orders that move a swimmer alone: swim, tread and dive."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import TYPE_CHECKING, Self

from rules.errors import RefusalError
from rules.scene.events import Shared
from rules.scene.movement import Motion, arrive, drifted, toward
from rules.scene.orders.base import Order
from rules.units import ZERO, figure

if TYPE_CHECKING:
    from rules.scene.state import W
    from rules.scene.step import Step


class Swim(Order, frozen=True):
    travels = True

    def check(self, step: Step[W], me: W) -> None:
        super().check(step, me)
        if me.ashore:
            raise RefusalError(f"{me.name} is ashore. Join puts them in the water.")

    def words(self, step: Step[W]) -> str:
        return "swim on" if step.water.distance is None else "swim for safety"

    def doing_afloat(self, step: Step[W], me: W) -> str:
        return "swimming on" if step.way_out(me) is None else "swimming for safety"


class Tread(Order, frozen=True):
    def words(self, step: Step[W]) -> str:
        return "tread water"


class Dive(Order, frozen=True):
    takes = ("depth",)
    travels = stays_down = True
    menu_rank = 3

    @classmethod
    def offers(cls, step: Step[W], me: W) -> Iterable[Self]:
        return cls(depth=step.water.depth / 2), cls(depth=step.water.depth)

    def check(self, step: Step[W], me: W) -> None:
        super().check(step, me)
        if held := step.holding(me):
            raise RefusalError(
                f"{me.name} cannot dive while holding {held[0].name}. Release them first."
            )
        if not self.depth or not 0 < self.depth <= step.water.depth:
            bottom = f"{figure(step.water.depth)} {step.game.unit}"
            raise RefusalError(
                f"A dive needs a depth between the surface and the bottom, at {bottom}."
            )

    def goal(self, step: Step[W]) -> Decimal:
        return min(self.depth or ZERO, step.water.depth)

    def travelling(self, step: Step[W], me: W) -> bool:
        return me.depth != self.goal(step)

    def descending(self, step: Step[W], me: W) -> bool:
        return me.depth < self.goal(step)

    def move(self, step: Step[W], me: W, motion: Motion) -> None:
        goal = self.goal(step)
        if motion.recovering:
            depth, _ = toward(me.depth, ZERO, motion.speed)
        else:
            depth, _ = toward(me.depth, goal, ZERO if me.chore else motion.speed)
        arrive(step, me, drifted(step, me, motion), depth, motion, diving=depth > 0)
        if depth == goal != me.depth:
            step.tell(Shared.AT_DEPTH, me, goal)

    def words(self, step: Step[W]) -> str:
        return f"dive to {figure(self.depth or 0)} {step.game.unit}"

    def doing(self, step: Step[W], me: W) -> str:
        goal = f"{figure(self.depth or 0)} {step.game.unit}"
        return "staying down" if me.depth == self.depth else f"diving to {goal}"
