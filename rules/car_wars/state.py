"""A Car Wars character, and the clocks that run on them in the water."""

from decimal import Decimal

from rules.scene.state import Swimmer
from rules.sheet import Harm, Sheet
from rules.units import ZERO, Weight

NO_LOAD = Weight(ZERO, "GE")


class CwSheet(Sheet, frozen=True, kw_only=True):
    # A skill is a level from 0, or None for those who lack it.
    swimming: int | None = 0
    scuba: int | None = None
    paramedic: int | None = None
    body_weight: Decimal | None = None  # pounds; None leaves it to the way of counting
    load: Weight = NO_LOAD
    armour: str = "none"
    apparatus: str = "none"
    fins: bool = False
    backpack: str = "none"
    air: int = 60  # minutes


class CwHarm(Harm, frozen=True, kw_only=True):
    dp: int = 3
    armour_damage: int = 0
    turns_dead: int = 0  # counted only while a Paramedic could still help
    beyond_help: bool = False
    fouled: tuple[str, ...] = ()


class CwSwimmer(Swimmer, frozen=True, kw_only=True):
    sheet: CwSheet
    harm: CwHarm
    mph: Decimal = ZERO
    breath_held: int = 0
    air_used: int = 0
    seconds_deep: int = 0
    needs_decompression: bool = False
    seconds_stopped: int = 0
    wet: tuple[str, ...] = ()  # gear that has been in the water since it was last cleaned
    tried_boarding: bool = False
