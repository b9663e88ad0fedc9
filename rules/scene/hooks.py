"""A game's part of a tick."""

from __future__ import annotations

from abc import ABC, abstractmethod
from decimal import Decimal
from typing import TYPE_CHECKING, ClassVar, Generic

from rules.scene.movement import Motion
from rules.scene.state import W

if TYPE_CHECKING:
    from rules.scene.step import Step


class Hooks(ABC, Generic[W]):
    """The engine moves people. A game says how far they can go, and what it costs them.

    In each tick the engine calls, in this order:

    1. `cannot_swim`, for each swimmer whose order takes them somewhere.
    2. `swim` for each conscious swimmer whom nothing holds or carries, or `sinking_speed` for the
       unconscious, and then moves them. Rescuers who are on their way go last.
    3. `takes_hold`, as soon as a rescuer has reached their victim.
    4. `leave_water`, as soon as someone gets out.
    5. `breathe` for everyone, after all have moved and chores are done.

    `swim`, `takes_hold`, `leave_water` and `breathe` may roll dice, tell events, and change that
    swimmer's harm and the game's own fields. They never change a place, an order or a hold. After
    any harm they call `step.notice_harm`. The other methods are questions, which cards ask too:
    they roll nothing and change nothing.
    """

    kept_ashore: ClassVar[tuple[str, ...]] = ()  # the game's fields that getting out does not reset

    @abstractmethod
    def swim(self, step: Step[W], me: W, *, travelling: bool) -> Motion:
        """Make the rolls that are due. `travelling` is false if they only stay afloat."""

    def takes_hold(self, step: Step[W], me: W) -> bool:
        """Try to take hold of the victim whom this rescuer has reached."""
        return True

    def leave_water(self, step: Step[W], me: W) -> None:
        """Apply any effect of getting out, before their clocks are reset."""

    @abstractmethod
    def breathe(self, step: Step[W], me: W) -> None:
        """Spend or restore breath, and go on drowning. The dead and those ashore are included."""

    @abstractmethod
    def sinking_speed(self, me: W) -> Decimal:
        """How far the unconscious and the dead go down in a tick."""

    @abstractmethod
    def cannot_swim(self, step: Step[W], me: W) -> str | None:
        """The rule that keeps them from going anywhere, in words, if one does."""

    def prefers_treading(self, step: Step[W], me: W) -> bool:
        """Whether they tread water, rather than swim, until they are given an order."""
        return self.cannot_swim(step, me) is not None

    @abstractmethod
    def sinking(self, step: Step[W], me: W) -> bool:
        """Whether someone who is conscious and not held is going down against their will."""

    def breathes_under_water(self, step: Step[W], me: W) -> bool:
        """Whether apparatus or magic gives them air where they are."""
        return False

    @abstractmethod
    def spare_breath(self, step: Step[W], me: W) -> int | None:
        """Ticks that a diver can stay before they must start up. None if they have no choice."""
