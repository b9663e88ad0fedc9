"""Taking hold of someone, and letting go."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from rules.errors import RefusalError
from rules.scene.events import Shared
from rules.scene.movement import Motion, arrive, drifted, toward
from rules.scene.orders.base import Order
from rules.scene.things import Rope
from rules.units import ZERO

if TYPE_CHECKING:
    from rules.scene.state import W
    from rules.scene.step import Step


class Rescue(Order, frozen=True):
    takes = ("target",)
    travels = True
    menu_rank = 4

    @classmethod
    def offers(cls, step: Step[W], me: W) -> Iterable[Self]:
        return map(cls, step.swimmers)

    def victim(self, step: Step[W]) -> W:
        return step.swimmers[self.target or 0]

    def check(self, step: Step[W], me: W) -> None:
        super().check(step, me)
        if self.target in (None, me.id):
            if all(other.ashore or other.id == me.id for other in step.swimmers.values()):
                raise RefusalError(f"Nobody else is in the water for {me.name} to rescue.")
            raise RefusalError(f"Say whom {me.name} should rescue, with /scene order and a target.")
        victim, held = self.victim(step), step.holding(me)
        if victim.ashore:
            raise RefusalError(f"{victim.name} is out of the water and needs no rescue.")
        if victim.held_by != me.id and len(held) == step.game.most_held:
            raise RefusalError(
                f"In {step.game.title} a rescuer holds one person, and {me.name} has "
                f"{held[0].name}. Release them first."
            )

    def obstacle(self, step: Step[W], me: W) -> str | None:
        # A rescuer who is too laden to tow keeps trying, in case the load comes off.
        in_tow = self.target is not None and self.victim(step).held_by == me.id
        return None if in_tow else super().obstacle(step, me)

    def review(self, step: Step[W], me: W) -> W:
        if self.victim(step).ashore:
            step.tell(Shared.RESCUE_OVER, me)
            return step.change(me, order=step.usual_order(me))
        return super().review(step, me)

    def chasing(self, step: Step[W], me: W) -> bool:
        return not me.chore and self.victim(step).held_by != me.id

    def travelling(self, step: Step[W], me: W) -> bool:
        return step.way_out(me) is not None or self.chasing(step, me)

    def descending(self, step: Step[W], me: W) -> bool:
        victim = self.victim(step)
        return victim.depth > me.depth or (not victim.held and victim.depth < step.water.depth)

    def move(self, step: Step[W], me: W, motion: Motion) -> None:
        if not self.chasing(step, me):
            super().move(step, me, motion)
            return
        victim, distance, spare = self.victim(step), drifted(step, me, motion), motion.speed
        if motion.headway and not motion.recovering:
            distance, spare = toward(distance, victim.distance, spare)
        arrived_above = distance == victim.distance and not motion.recovering
        depth, _ = toward(me.depth, victim.depth if arrived_above else ZERO, spare)
        me = arrive(step, me, distance, depth, motion, diving=depth > 0, goal=victim.distance)
        alongside = (me.distance, me.depth) == (victim.distance, victim.depth)
        if alongside and not victim.held and step.hooks.takes_hold(step, me):
            step.let_go(victim)
            step.let_go_of_thing(victim)
            step.change(victim, held_by=me.id, losing_ground=False)
            step.tell(Shared.TOOK_HOLD, me, other=victim)

    def words(self, step: Step[W]) -> str:
        return f"rescue {self.victim(step).name}"

    def doing(self, step: Step[W], me: W) -> str:
        if not self.chasing(step, me):
            return super().doing(step, me)
        return f"{'about to jump in' if me.ashore else 'making'} for {self.victim(step).name}"


class Release(Order, frozen=True):
    """Acts at once, and leaves the standing order as it was."""

    menu_rank = 2

    def check(self, step: Step[W], me: W) -> None:
        if not isinstance(step.carrier(me), Rope):  # even the unconscious can be taken off a rope
            super().check(step, me)
            if not step.holding(me):
                raise RefusalError(
                    f"{me.name} is holding nobody, so there is nothing to let go of."
                )

    def begin(self, step: Step[W], me: W) -> None:
        if held := [swimmer.id for swimmer in step.holding(me)]:
            step.let_go(me)
            if me.order.target in held:
                step.change(me, order=step.usual_order(me))
        else:
            step.set_free(me)
            step.tell(Shared.OFF_ROPE, me)

    def words(self, step: Step[W]) -> str:
        return "let go"
