"""An Age of Magic character, and the clocks that run on them in the water."""

from decimal import Decimal

from rules.scene.state import Swimmer
from rules.sheet import Harm, Sheet
from rules.units import ZERO


class AomSheet(Sheet, frozen=True, kw_only=True):
    st: Decimal = ZERO
    co: Decimal = ZERO
    wp: Decimal = ZERO
    swimming: Decimal = ZERO
    athletics: Decimal = ZERO
    # Specialisms, as points spent.
    swimming_strength: int = 0
    supporting_weight: int = 0
    staying_afloat: int = 0
    resisting_currents: int = 0
    swimming_speed: int = 0
    holding_breath: int = 0
    body_weight: Decimal = Decimal(75)
    load: Decimal = ZERO
    armour: str = "none"
    risk: int | None = None  # None is auto
    stroke: str = "auto"
    # Today's limit is typed or rolled. The dice are kept so that it follows a corrected sheet.
    limit: Decimal | None = None
    limit_dice: tuple[int, ...] | None = None


class AomHarm(Harm, frozen=True, kw_only=True):
    wound: int = 0  # the worst so far, as a level of WOUNDS
    tiredness: int = 0


class AomSwimmer(Swimmer, frozen=True, kw_only=True):
    sheet: AomSheet
    harm: AomHarm
    diving: bool = False  # under water by choice; anyone else who is under has sunk
    turns_under: int = 0
    preparation: int = 0
    drowning: int = 0  # the level that this drowning has reached
    float_bonus: int = 0
    # The load and the water of the last turn, to notice either getting worse.
    last_strain: tuple[Decimal, int] | None = None
