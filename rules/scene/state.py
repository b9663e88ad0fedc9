"""A scene at one moment: small, frozen and free of history, so that the odds can merge equals."""

from decimal import Decimal
from enum import StrEnum
from typing import Generic, TypeVar

from rules.house import BY_THE_BOOK, House
from rules.sheet import Harm, Sheet
from rules.stored import Stored
from rules.units import ZERO

MOST_SWIMMERS = 20


class Verb(StrEnum):
    SWIM = "swim"
    TREAD = "tread"
    DIVE = "dive"
    RESCUE = "rescue"
    RELEASE = "release"
    DROP = "drop"
    SHED = "shed"
    CLING = "cling"  # nobody gives this order: it follows from catching hold of something


class Order(Stored, frozen=True, cache_hash=True):
    verb: Verb
    target: int | None = None
    depth: Decimal | None = None
    item: str | None = None


SWIM = Order(Verb.SWIM)
TREAD = Order(Verb.TREAD)


class Swimmer(Stored, frozen=True, kw_only=True, gc=False):
    """Each game adds its own clocks to these fields."""

    id: int
    name: str
    sheet: Sheet
    harm: Harm
    ashore: bool = False
    distance: Decimal = ZERO
    depth: Decimal = ZERO
    ticks_in_water: int = 0
    order: Order = TREAD
    chore: Order | None = None  # a drop or shed, after which the order resumes
    chore_ticks: int = 0
    held_by: int | None = None
    rope: Decimal | None = None  # how far it draws them each tick
    losing_ground: bool = False
    breath_warnings: int = 0
    modifier: Decimal = ZERO  # the GM's bonus or penalty to their rolls

    @property
    def held(self) -> bool:
        return self.held_by is not None or self.rope is not None


class Water(Stored, frozen=True, kw_only=True, cache_hash=True):
    depth: Decimal
    distance: Decimal | None  # where people go in; None is open water, which has no safety
    drift: Decimal | None = None  # None leaves it to the game
    roughness: int | None = None
    current: int | None = None


W = TypeVar("W", bound=Swimmer)


class Scene(Stored, Generic[W], frozen=True, cache_hash=True):
    water: Water
    swimmers: tuple[W, ...] = ()
    tick: int = 0
    house: House = BY_THE_BOOK
