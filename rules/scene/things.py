"""Things in the water. Each kind is one class, listed in `AnyThing`, and no game knows of it."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING, ClassVar

from rules.scene.movement import Motion, come_up_and_in
from rules.stored import Stored

if TYPE_CHECKING:
    from rules.scene.state import W
    from rules.scene.step import Step


class Thing(Stored, frozen=True, kw_only=True, tag_field="kind", tag=str.lower):
    """Its id is negative, so that a hold or a target can name either a thing or a swimmer."""

    id: int
    doing: ClassVar[str]  # what a card says of someone whom it carries

    def carry(self, step: Step[W], me: W) -> None:
        """Move someone whom it holds, or who holds on to it, in place of their own swimming."""


class Rope(Thing, frozen=True, kw_only=True):
    speed: Decimal  # how far it draws in a tick
    doing = "on a rope"

    def carry(self, step: Step[W], me: W) -> None:
        me = come_up_and_in(step, me, Motion(speed=self.speed), homeward=True)
        # In open water a rope can only come from a boat or the like, which is right overhead.
        if step.way_out(me) is None and not step.submerged(me):
            step.take_out(me)


class Handhold(Thing, frozen=True, kw_only=True):
    """Keeps whoever holds on to it where they are, as the hull of a submerged sub does."""

    doing = "clinging on"


AnyThing = Rope | Handhold
