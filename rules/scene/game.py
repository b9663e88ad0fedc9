"""Everything that shared code may ask of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic, Literal

from msgspec import Struct

from rules.errors import RefusalError
from rules.house import House, HouseRule
from rules.scene.events import EventKind
from rules.scene.state import W, Water
from rules.sheet import Harm, Item, Sheet
from rules.texts import Limits, Topic
from rules.units import ZERO, LengthUnit

if TYPE_CHECKING:
    from rules.scene.step import Step

State = Literal["fit", "sinking", "drowning", "unconscious", "dead"]


class Motion(Struct, frozen=True):
    """What a swimmer's rolls allow them in one tick."""

    speed: Decimal = ZERO  # shared between headway and going up or down
    sinks: Decimal = ZERO
    headway: bool = True
    recovering: bool = False  # in trouble, so the speed takes them up and nowhere else
    resists_drift: bool = False


ADRIFT = Motion()


class Gauge(Struct, frozen=True):
    """A clock that threatens a swimmer, and how much of it is left."""

    text: str
    left: int
    full: int


class Status(Struct, frozen=True):
    words: tuple[str, ...]  # in place of the rest, for those who may not see an NPC's figures
    figures: tuple[str, ...] = ()
    gauges: tuple[Gauge, ...] = ()


class GmSetting(Struct, frozen=True):
    """Something that the GM may overrule. `apply` takes the turn, the swimmer and the value."""

    name: str
    about: str
    examples: tuple[str, ...]
    apply: Callable[[Step[Any], Any, str], object]
    of_water: bool = False  # then there is no swimmer
    for_owner: bool = False


class ExampleSwimmer(Struct, frozen=True):
    """One of the cast of a game's example scene, as its options would be typed."""

    name: str
    options: Mapping[str, str]
    ashore: bool = False
    depth: str | None = None


class Example(Struct, frozen=True):
    title: str
    story: str
    distance: str
    cast: tuple[ExampleSwimmer, ...]


class Sheets(ABC, Generic[W]):
    """A game's characters, outside any scene."""

    sheet_type: type[Sheet]
    harm_type: type[Harm]
    armours: Sequence[str]
    known_items: Sequence[str] = ()
    # Average people to offer someone who has no character: a label, and the options typed.
    presets: Mapping[str, Mapping[str, str]]

    @abstractmethod
    def edit(self, sheet: Any, options: Mapping[str, str], house: House) -> Sheet:
        """The sheet with these typed options changed."""

    @abstractmethod
    def check(self, sheet: Any) -> None:
        """Refuse a sheet that is out of range or that the rules forbid."""

    @abstractmethod
    def check_harm(self, harm: Any) -> None:
        """Refuse harm that is out of range."""

    @abstractmethod
    def scores(self, sheet: Any) -> Mapping[str, tuple[str, str]]:
        """For each option worth showing, its label and its value."""

    @abstractmethod
    def limits(self, step: Step[W], me: W) -> Limits:
        """What the swimmer can do now, holding whomever they hold."""

    @abstractmethod
    def make_item(self, item: Item, weight: str | None, house: House) -> Item:
        """The item with its typed or known weight."""

    @abstractmethod
    def shed(self, sheet: Any) -> tuple[Sheet, str, int] | None:
        """The sheet without its armour, what came off, and the seconds that it takes."""

    @abstractmethod
    def drop(self, sheet: Any, item: str | None) -> tuple[Sheet, list[str]]:
        """The sheet without that item or all that is not worn, and what that drops."""

    def new_day(self, sheet: Any) -> Sheet:
        """The sheet after a rest."""
        rested: Sheet = sheet
        return rested

    def clean(self, step: Step[W], me: W, item: str | None) -> None:
        """Clean one weapon, or all."""
        raise RefusalError("Water fouls no weapons in this game, so there is nothing to clean.")


class Game(ABC, Generic[W]):
    """A game's part of a tick. The engine moves people; the game says how far, and at what cost."""

    key: str
    cog: str  # the module of its commands
    title: str
    credit: str
    tick_name: str
    tick_seconds: int
    unit: LengthUnit
    default_water: Water
    most_held: int | None
    swimmer_type: type[W]
    sheets: Sheets[W]
    event_kinds: type[EventKind]
    house_rules: Sequence[HouseRule]
    fields: Sequence[GmSetting]
    topics: Sequence[Topic]
    example: Example
    rulings: str  # those that a scene's figures rest on

    @abstractmethod
    def dead(self, me: W) -> bool: ...

    @abstractmethod
    def conscious(self, me: W) -> bool: ...

    @abstractmethod
    def drowning(self, me: W) -> bool: ...

    @abstractmethod
    def sinking(self, step: Step[W], me: W) -> bool:
        """Whether someone who is conscious and not held is going down against their will."""

    @abstractmethod
    def cannot_swim(self, step: Step[W], me: W) -> str | None:
        """The rule that keeps them from going anywhere, if one does."""

    @abstractmethod
    def swim(self, step: Step[W], me: W, *, travelling: bool) -> Motion:
        """Make the rolls that are due from someone who is conscious and not held."""

    @abstractmethod
    def sinking_speed(self, me: W) -> Decimal:
        """How far the unconscious and the dead go down in a tick."""

    @abstractmethod
    def breathe(self, step: Step[W], me: W) -> None:
        """The end of a tick for anyone, the held, the dead and those ashore included."""

    @abstractmethod
    def spare_breath(self, step: Step[W], me: W) -> int | None:
        """Ticks that a diver in control can stay before they must start up."""

    @abstractmethod
    def status(self, step: Step[W], me: W) -> Status: ...

    def state(self, step: Step[W], me: W) -> State:
        if self.dead(me):
            return "dead"
        if self.drowning(me):
            return "drowning"
        if not self.conscious(me):
            return "unconscious"
        return "sinking" if not (me.ashore or me.held) and self.sinking(step, me) else "fit"

    def describe_water(self, water: Water) -> tuple[str, ...]:
        """What the game knows of the water besides its depth, distance and drift."""
        return ()

    def prefers_treading(self, step: Step[W], me: W) -> bool:
        return self.cannot_swim(step, me) is not None

    def takes_hold(self, step: Step[W], me: W) -> bool:
        return True

    def drift(self, water: Water) -> Decimal:
        return water.drift or ZERO

    def leave_water(self, step: Step[W], me: W) -> dict[str, object]:
        """Called as someone gets out. Gives the fields that are not to start afresh."""
        return {}
