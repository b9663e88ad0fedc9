"""What every order has: a check, a way of moving, and its words."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import TYPE_CHECKING, ClassVar, Self

from rules.errors import RefusalError
from rules.scene.events import Shared
from rules.scene.movement import Motion, come_up_and_in
from rules.stored import Stored

if TYPE_CHECKING:
    from rules.scene.state import W
    from rules.scene.step import Step


class Order(Stored, frozen=True, cache_hash=True, tag_field="verb", tag=str.lower):
    """The class's name, in lower case, is the verb that is typed and stored."""

    target: int | None = None
    depth: Decimal | None = None
    item: str | None = None

    takes: ClassVar[tuple[str, ...]] = ()  # which of those fields it uses
    travels: ClassVar[bool] = False  # whether it needs someone who can swim
    stays_down: ClassVar[bool] = False  # whether it keeps them under water
    menu_rank: ClassVar[int] = 0  # the lowest comes first in a menu

    @property
    def verb(self) -> str:
        return type(self).__name__.lower()

    @classmethod
    def offers(cls, step: Step[W], me: W) -> Iterable[Self]:
        """The orders of this kind that need no typing. Those that fail `check` are left out."""
        return [cls()]

    def check(self, step: Step[W], me: W) -> None:
        """Refuse the order if the rules forbid it now."""
        if not me.conscious:
            state = "dead" if me.dead else "unconscious"
            raise RefusalError(
                f"{me.name} is {state} and takes no orders. Someone could rescue them."
            )
        if rule := self.obstacle(step, me):
            raise RefusalError(f"{me.name} cannot {self.verb}: {rule}.")

    def obstacle(self, step: Step[W], me: W) -> str | None:
        """The game's rule that makes the order impossible, if there is one."""
        return step.hooks.cannot_swim(step, me) if self.travels else None

    def begin(self, step: Step[W], me: W) -> None:
        """Take effect, once checked."""
        step.let_go_of_thing(me)
        step.change(me, order=self, chore=None, chore_ticks=0)
        self.announce(step, me)

    def announce(self, step: Step[W], me: W) -> None:
        other = None if self.target is None else step.swimmers[self.target]
        step.tell(Shared.ORDERED_FOR if other else Shared.ORDERED, me, other=other, text=self.verb)

    def review(self, step: Step[W], me: W) -> W:
        """Before the swimmer acts, replace the order if it is done or has become impossible."""
        rule = self.obstacle(step, me)
        return step.give_up(me, rule) if rule else me

    def chasing(self, step: Step[W], me: W) -> bool:
        """Whether they are on the way to someone, and so move after everyone else has."""
        return False

    def travelling(self, step: Step[W], me: W) -> bool:
        """Whether it calls for swimming now, rather than for staying put or only coming up."""
        return self.travels

    def descending(self, step: Step[W], me: W) -> bool:
        """Whether it will take them deeper."""
        return False

    def move(self, step: Step[W], me: W, motion: Motion) -> None:
        """Spend the tick's motion."""
        come_up_and_in(step, me, motion, homeward=self.travels and not me.chore)

    def words(self, step: Step[W]) -> str:
        """The order as one would give it."""
        raise NotImplementedError

    def doing(self, step: Step[W], me: W) -> str:
        """What a card says of someone who is following it."""
        if me.ashore:
            return ""
        sinking = step.hooks.sinking(step, me)
        if step.submerged(me):
            return "struggling" if sinking else "making for the surface"
        return "going down" if sinking else self.doing_afloat(step, me)

    def doing_afloat(self, step: Step[W], me: W) -> str:
        return "treading water"
