"""The scratch pad on which one tick, order or check changes a scene."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic

from rules.dice.source import Dice, Faces
from rules.scene.events import Event, EventKind, Roll, Shared
from rules.scene.state import SWIM, TREAD, Order, Scene, W
from rules.stored import replace
from rules.units import ZERO

if TYPE_CHECKING:
    from rules.scene.game import Game


class NoDice(Dice):
    def roll(self, count: int, sides: int) -> Faces:
        raise RuntimeError("dice were rolled while only looking at a scene")


NO_DICE = NoDice()


class Step(Generic[W]):
    """Opens a frozen scene, collects changes and events, and freezes the result."""

    __slots__ = ("dice", "events", "game", "house", "swimmers", "tick", "water")

    def __init__(self, game: Game[W], scene: Scene[W], dice: Dice = NO_DICE) -> None:
        self.game = game
        self.dice = dice
        self.water = scene.water
        self.house = scene.house
        self.tick = scene.tick
        self.swimmers = {swimmer.id: swimmer for swimmer in scene.swimmers}
        self.events: list[Event] = []

    def scene(self) -> Scene[W]:
        return Scene(self.water, tuple(self.swimmers.values()), self.tick, self.house)

    def change(self, swimmer: W, /, **fields: Any) -> W:
        """Change the swimmer as they now stand, so that an older copy undoes nothing."""
        changed = self.swimmers[swimmer.id] = replace(self.swimmers[swimmer.id], **fields)
        return changed

    def harm(self, swimmer: W, /, **fields: Any) -> W:
        return self.change(swimmer, harm=replace(self.swimmers[swimmer.id].harm, **fields))

    def tell(
        self,
        what: EventKind,
        who: W | None = None,
        *amounts: int | Decimal,
        other: W | None = None,
        text: str = "",
        roll: Roll | None = None,
    ) -> None:
        who_id, other_id = who.id if who else None, other.id if other else None
        self.events.append(Event(self.tick, what._name_, who_id, amounts, other_id, text, roll))

    def check(self, count: int, sides: int, passing: range, bonus: Decimal = ZERO) -> Roll:
        faces = self.dice.roll_for(count, sides, passing) if count else ()
        return Roll(sides, faces, bonus, (passing.start, passing.stop - 1))

    def roll(self, count: int, sides: int, bonus: Decimal | int = ZERO) -> Roll:
        return Roll(sides, self.dice.roll(count, sides) if count else (), Decimal(bonus))

    def held_by(self, rescuer: W) -> list[W]:
        if len(self.swimmers) == 1:
            return []
        return [swimmer for swimmer in self.swimmers.values() if swimmer.held_by == rescuer.id]

    def usual_order(self, me: W) -> Order:
        if me.ashore or self.water.distance is None or self.game.prefers_treading(self, me):
            return TREAD
        return SWIM

    def let_go(self, rescuer: W) -> None:
        for held in self.held_by(rescuer):
            self.change(held, held_by=None)
            self.tell(Shared.LET_GO, rescuer, other=held)

    def notice_harm(self, before: W, me: W) -> W:
        """Tell of a death, a faint or a waking. The limp let go and forget their order."""
        game = self.game
        if game.dead(me) and not game.dead(before):
            self.tell(Shared.DIED, me)
        elif game.conscious(before) and not game.conscious(me):
            self.tell(Shared.FAINTED, me)
        else:
            if game.conscious(me) and not game.conscious(before):
                self.tell(Shared.WOKE, me)
            return me
        self.let_go(me)
        order = SWIM if me.order == SWIM and not game.dead(me) else TREAD
        return self.change(me, order=order, chore=None, chore_ticks=0, losing_ground=False)

    def place(self, me: W, distance: Decimal, depth: Decimal, *, diving: bool = False) -> W:
        """Move someone in the water, and all whom they hold."""
        if distance == me.distance and depth == me.depth:
            return me
        for swimmer in (me, *self.held_by(me)):
            if bool(depth) != bool(swimmer.depth):
                down = Shared.DIVED if diving and swimmer is me else Shared.WENT_UNDER
                self.tell(down if depth else Shared.SURFACED, swimmer)
            self.change(swimmer, distance=distance, depth=depth)
        return self.swimmers[me.id]

    def take_out(self, me: W) -> None:
        """Out of the water, with all whom they hold. The water's clocks start afresh."""
        for swimmer in (me, *self.held_by(me)):
            kept: dict[str, Any] = self.game.leave_water(self, swimmer)
            now = self.swimmers[swimmer.id]
            self.swimmers[now.id] = self.game.swimmer_type(
                id=now.id,
                name=now.name,
                sheet=now.sheet,
                harm=now.harm,
                modifier=now.modifier,
                ashore=True,
                **kept,
            )
            self.tell(Shared.GOT_OUT, now)
