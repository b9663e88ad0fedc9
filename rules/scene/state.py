"""A scene at one moment. It is frozen and holds no history, so the odds can merge equal ones."""

from decimal import Decimal
from typing import Annotated, Generic, Literal

from typing_extensions import TypeVar

from rules.errors import RefusalError
from rules.house import BY_THE_BOOK, House
from rules.options import Length, Option
from rules.scene.orders import TREAD, AnyChore, AnyOrder
from rules.scene.things import AnyThing
from rules.sheet import Harm, Sheet
from rules.stored import Stored
from rules.units import ZERO

MOST_SWIMMERS = 20
FARTHEST = 100_000
DEEPEST = 40_000
FASTEST_DRIFT = 1000
_REMEDY = "Outside a scene, /character rest undoes that."

State = Literal["fit", "sinking", "drowning", "unconscious", "dead"]


class Swimmer(Stored, frozen=True, kw_only=True, gc=False):
    """Someone in a scene. A game's subclass adds its clocks, and says who is dead or conscious."""

    id: int
    name: str
    sheet: Sheet
    harm: Harm
    ashore: bool = False
    distance: Decimal = ZERO
    depth: Decimal = ZERO
    ticks_in_water: int = 0
    order: AnyOrder = TREAD
    chore: AnyChore | None = None  # interrupts the order, which resumes afterwards
    chore_ticks: int = 0
    held_by: int | None = None  # the swimmer or thing that has hold of them
    on: int | None = None  # the thing that they hold on to
    losing_ground: bool = False
    breath_warnings: int = 0
    modifier: Decimal = ZERO  # the GM's bonus or penalty to their rolls

    @property
    def held(self) -> bool:
        return self.held_by is not None

    @property
    def dead(self) -> bool:
        raise NotImplementedError

    @property
    def conscious(self) -> bool:
        raise NotImplementedError

    @property
    def is_drowning(self) -> bool:
        """For a game in which drowning takes time."""
        return False

    def require_living(self) -> None:
        if self.dead:
            raise RefusalError(f"{self.name} is dead. {_REMEDY}")

    def require_conscious(self) -> None:
        self.require_living()
        if not self.conscious:
            raise RefusalError(f"{self.name} is unconscious. {_REMEDY}")


_DISTANCE = Length(0, FARTHEST, for_none=("open", "open water"))
_DRIFT = Length(-FASTEST_DRIFT, FASTEST_DRIFT, relative=False)
_ABOUT_DISTANCE = "From safety, such as 10 m or 30 ft, or open"
_ABOUT_DRIFT = "How far the water carries people out each turn or pulse"


class Water(Stored, frozen=True, kw_only=True, cache_hash=True):
    """A game with water settings of its own declares them in a subclass."""

    # Where people go in. None is open water, which has no safety.
    distance: Annotated[Decimal | None, Option("distance", _ABOUT_DISTANCE, _DISTANCE, ("open",))]
    depth: Annotated[Decimal, Option("depth", "To the bottom", Length(1, DEEPEST), ("10", "200"))]
    drift: Annotated[Decimal | None, Option("drift", _ABOUT_DRIFT, _DRIFT, ("0", "2"))] = None

    @property
    def flow(self) -> Decimal:
        """The drift in force: the one that was typed, or else the game's own."""
        return self.drift or ZERO

    def describe(self) -> tuple[str, ...]:
        """The game's own settings, in words."""
        return ()


W = TypeVar("W", bound=Swimmer, default=Swimmer)
WaterT = TypeVar("WaterT", bound=Water, default=Water)


class Scene(Stored, Generic[W, WaterT], frozen=True, cache_hash=True):
    water: WaterT
    swimmers: tuple[W, ...] = ()
    tick: int = 0
    house: House = BY_THE_BOOK
    things: tuple[AnyThing, ...] = ()
