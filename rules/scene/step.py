"""A scene opened for change: by one tick, order or check, or only to look at."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, Protocol, TypeVar

from msgspec.structs import replace

from rules.dice.source import Dice, Faces, Keep, RollRequest
from rules.options import Context
from rules.scene.events import Event, EventKind, Roll, Shared
from rules.scene.orders import SWIM, TREAD, Order
from rules.scene.state import Scene, State, W
from rules.scene.things import AnyThing
from rules.units import ZERO

if TYPE_CHECKING:
    from rules.scene.game import Game

Fields = ParamSpec("Fields")
Amount = TypeVar("Amount", int, Decimal)


class _WithFields(Protocol[Fields]):
    """Lets mypy check keyword arguments against the fields of a struct."""

    def __replace__(self, *_: Fields.args, **fields: Fields.kwargs) -> Any: ...


class _Changeable(_WithFields[Fields], Protocol):
    @property
    def id(self) -> int: ...


class _Harmable(Protocol[Fields]):
    @property
    def id(self) -> int: ...
    @property
    def harm(self) -> _WithFields[Fields]: ...


class _NoDice(Dice):
    def roll(self, count: int, sides: int) -> Faces:
        raise RuntimeError("dice were rolled while only looking at a scene")


_NO_DICE = _NoDice()


class Step(Generic[W]):
    """Collects changes to a frozen scene, and the events that tell of them."""

    def __init__(self, game: Game[W], scene: Scene[W], dice: Dice = _NO_DICE) -> None:
        self.game = game
        self.hooks = game.hooks
        self.dice = dice
        self.water = scene.water
        self.house = scene.house
        self.tick = scene.tick
        self.swimmers = {swimmer.id: swimmer for swimmer in scene.swimmers}
        self.things = {thing.id: thing for thing in scene.things}
        self.events: list[Event] = []

    def scene(self) -> Scene[W]:
        swimmers, things = tuple(self.swimmers.values()), tuple(self.things.values())
        return Scene(self.water, swimmers, self.tick, self.house, things)

    @property
    def context(self) -> Context:
        return self.game.context(self.house)

    # Questions.

    def everyone(self) -> Iterator[W]:
        """Each swimmer in joining order, as they are by the time that the loop reaches them."""
        return iter(self.swimmers.values())

    def submerged(self, me: W) -> bool:
        """Whether their head is under water."""
        return me.depth > 0

    def has_air(self, me: W) -> bool:
        """Whether they can breathe where they are, if need be through apparatus."""
        return not self.submerged(me) or self.hooks.breathes_under_water(self, me)

    def way_out(self, me: W) -> Decimal | None:
        """The distance at which they could leave the water, if there is one."""
        return None if self.water.distance is None else ZERO

    def holding(self, holder: W) -> list[W]:
        """Those whom this swimmer has hold of."""
        if len(self.swimmers) == 1:
            return []
        return [swimmer for swimmer in self.swimmers.values() if swimmer.held_by == holder.id]

    def carrier(self, me: W) -> AnyThing | None:
        """The thing that has hold of them, or that they hold on to."""
        return self.things.get(me.held_by or me.on or 0) if self.things else None

    def state(self, me: W) -> State:
        if me.dead:
            return "dead"
        if me.is_drowning:
            return "drowning"
        if not me.conscious:
            return "unconscious"
        unaided = not (me.ashore or me.held or me.on)
        return "sinking" if unaided and self.hooks.sinking(self, me) else "fit"

    def usual_order(self, me: W) -> Order:
        """What someone does who has not been told otherwise."""
        stays = me.ashore or self.way_out(me) is None or self.hooks.prefers_treading(self, me)
        return TREAD if stays else SWIM

    # Events and dice.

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

    def check(
        self,
        why: EventKind,
        who: W | None,
        dice: tuple[int, int],
        passing: range,
        *amounts: int | Decimal,
        bonus: Decimal = ZERO,
        keep: Keep = "all",
        breaks: tuple[int, ...] = (),
        other: W | None = None,
        text: str = "",
    ) -> Roll:
        """Roll (count, sides) for a total in `passing`, and record it.

        The odds try one total from each side of `passing` and of `breaks`, so nothing else about
        the total may matter.
        """
        request = RollRequest(who.id if who else None, why, *dice, keep, passing, breaks)
        faces = self.dice.answer(request) if request.count else ()
        roll = Roll(request.sides, faces, bonus, (passing.start, passing.stop - 1), keep)
        self.tell(why, who, *amounts, other=other, text=text, roll=roll)
        return roll

    def roll(
        self,
        why: EventKind,
        who: W | None,
        dice: tuple[int, int],
        effect: Callable[[Roll], Amount],
        *amounts: int | Decimal,
        bonus: Decimal | int = ZERO,
        keep: Keep = "all",
        text: str = "",
    ) -> tuple[Amount, Roll]:
        """Roll (count, sides) for an amount such as damage, and record it as the event's {0}."""
        request = RollRequest(who.id if who else None, why, *dice, keep)
        faces = self.dice.answer(request) if request.count else ()
        roll = Roll(request.sides, faces, Decimal(bonus), None, keep)
        amount = effect(roll)
        self.tell(why, who, amount, *amounts, text=text, roll=roll)
        return amount, roll

    # Changes. Each applies to the swimmer as they now stand, so passing an older copy is safe.

    def change(self, me: _Changeable[Fields], /, *_: Fields.args, **fields: Fields.kwargs) -> W:
        changed = self.swimmers[me.id] = replace(self.swimmers[me.id], **fields)
        return changed

    def harm(self, me: _Harmable[Fields], /, *_: Fields.args, **fields: Fields.kwargs) -> W:
        now = self.swimmers[me.id]
        return self.change(now, harm=replace(now.harm, **fields))

    def new_thing_id(self) -> int:
        return min(self.things, default=0) - 1

    def let_go(self, rescuer: W) -> None:
        """Release everyone whom they hold."""
        for held in self.holding(rescuer):
            self.change(held, held_by=None)
            self.tell(Shared.LET_GO, rescuer, other=held)

    def let_go_of_thing(self, me: W) -> None:
        if (key := self.swimmers[me.id].on) is not None:
            self.change(me, on=None)
            del self.things[key]

    def set_free(self, me: W) -> W:
        """Part them from whoever or whatever holds them, and from what they hold on to."""
        self.let_go_of_thing(me)
        self.things.pop(self.swimmers[me.id].held_by or 0, None)
        return self.change(me, held_by=None)

    def give_up(self, me: W, why: str) -> W:
        self.tell(Shared.GAVE_UP, me, text=why)
        return self.change(me, order=TREAD)

    def notice_harm(self, before: W, me: W) -> W:
        """Tell of a death, a faint or a waking.

        An unconscious swimmer releases anyone they hold, and loses any order but to swim.
        """
        if me.dead and not before.dead:
            self.tell(Shared.DIED, me)
        elif before.conscious and not me.conscious:
            self.tell(Shared.FAINTED, me)
        else:
            if me.conscious and not before.conscious:
                self.tell(Shared.WOKE, me)
            return me
        self.let_go(me)
        self.let_go_of_thing(me)
        order = SWIM if me.order == SWIM and not me.dead else TREAD
        return self.change(me, order=order, chore=None, chore_ticks=0, losing_ground=False)

    def place(self, me: W, distance: Decimal, depth: Decimal, *, diving: bool = False) -> W:
        """Move someone in the water, and all whom they hold."""
        if distance == me.distance and depth == me.depth:
            return me
        for swimmer in (me, *self.holding(me)):
            under = self.submerged(self.change(swimmer, distance=distance, depth=depth))
            if under != self.submerged(swimmer):
                down = Shared.DIVED if diving and swimmer is me else Shared.WENT_UNDER
                self.tell(down if under else Shared.SURFACED, swimmer)
        return self.swimmers[me.id]

    def take_out(self, me: W) -> None:
        """Put them ashore with all whom they hold, and reset their clocks."""
        for swimmer in (me, *self.holding(me)):
            self.hooks.leave_water(self, swimmer)
            now = self.set_free(swimmer)
            kept = ("id", "name", "sheet", "harm", "modifier", *self.hooks.kept_ashore)
            fields = {name: getattr(now, name) for name in kept}
            self.swimmers[now.id] = self.game.swimmer_type(ashore=True, **fields)
            self.tell(Shared.GOT_OUT, now)
