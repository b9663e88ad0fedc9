"""A DragonQuest character."""

from typing import Annotated, Self

from rules.dragonquest import tables
from rules.options import Context, Integer, OneOf, Option
from rules.sheet import Harm, Sheet
from rules.stored import replace
from rules.values import check_range

_SCORE, _FT = Integer(1, 50), Integer(1, 100)
_TMR = Option("TMR", "Tactical Movement Rate, if not what AG gives", _SCORE)
_ARMOUR = OneOf("armour in DragonQuest", ("none", *tables.ARMOURS), tables.OTHER_ARMOUR_NAMES)


class DqSheet(Sheet, frozen=True, kw_only=True):
    ag: Annotated[int, Option("AG", "Agility; 15 if left out", _SCORE)] = 15
    ps: Annotated[int, Option("PS", "Physical Strength; 15 if left out", _SCORE)] = 15
    en: Annotated[int, Option("EN", "Endurance; 15 if left out", _SCORE)] = 15
    wp: Annotated[int, Option("WP", "Willpower; 15 if left out", _SCORE)] = 15
    ft: Annotated[int | None, Option("FT", "Fatigue, if not what EN gives", _FT)] = None
    tmr: Annotated[int | None, _TMR] = None
    rank: Annotated[int, Option("Rank", "Rank in Swimming, from 0 to 10", Integer(0, 10))] = 0
    armour: Annotated[str, Option("armour", "What is worn", _ARMOUR)] = "none"

    @property
    def full_ft(self) -> int:
        return self.ft or next(ft for top, ft in tables.FT_BY_EN.items() if self.en <= top)

    @property
    def land_tmr(self) -> int:
        from_table = (hexes for top, hexes in tables.TMR_BY_AG.items() if self.ag <= top)
        return self.tmr or next(from_table, 9 + (self.ag - 28) // 2)

    def scores(self, context: Context) -> dict[str, tuple[str, str]]:
        derived = {"ft": ("FT", str(self.full_ft)), "tmr": ("TMR", str(self.land_tmr))}
        return super().scores(context) | derived

    def shed(self) -> tuple[Self, str, int] | None:
        if armour := tables.ARMOURS.get(self.armour):
            return replace(self, armour="none"), self.armour, armour.seconds_to_shed
        return None


class DqHarm(Harm, frozen=True, kw_only=True):
    ft_lost: int = 0
    en_lost: int = 0
    fainted: bool = False

    def check(self) -> None:
        check_range("ft_lost", self.ft_lost, 0, _FT.high)
        check_range("en_lost", self.en_lost, 0, _SCORE.high)
