"""Typing and checking a DragonQuest sheet."""

from collections.abc import Callable, Mapping
from typing import Any

from rules.dragonquest import formulas, limits, tables
from rules.dragonquest.state import DqHarm, DqSheet, DqSwimmer
from rules.errors import RefusalError
from rules.house import House
from rules.names import choose
from rules.scene.game import Sheets
from rules.scene.step import Step
from rules.sheet import Item, check_word
from rules.stored import replace
from rules.texts import Limits
from rules.values import check_range, parse_options, parse_whole

ARMOURS = ("none", *tables.ARMOURS)
_CHARACTERISTICS = ("ag", "ps", "en", "wp")
_ARMOUR_NAMES = {name: name for name in ARMOURS} | tables.OTHER_ARMOUR_NAMES
_PARSERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys((*_CHARACTERISTICS, "ft", "tmr", "rank"), parse_whole),
    "armour": lambda text: choose(text, _ARMOUR_NAMES, "armour in DragonQuest"),
}
_NO_LOAD = "DragonQuest's swimming rules count armour and no other gear."
_HIGHEST_FT = 100


class DqSheets(Sheets[DqSwimmer]):
    sheet_type = DqSheet
    harm_type = DqHarm
    armours = ARMOURS
    presets: Mapping[str, Mapping[str, str]] = {
        "No armour": {},
        **{armour: {"armour": armour} for armour in tables.ARMOURS},
    }

    def edit(self, sheet: DqSheet, options: Mapping[str, str], house: House) -> DqSheet:
        sheet = replace(sheet, **parse_options(options, _PARSERS, "DragonQuest"))
        self.check(sheet)
        return sheet

    def check(self, sheet: DqSheet) -> None:
        for option in _CHARACTERISTICS:
            check_range(option, getattr(sheet, option), 1, 50)
        check_range("ft", 1 if sheet.ft is None else sheet.ft, 1, _HIGHEST_FT)
        check_range("tmr", 1 if sheet.tmr is None else sheet.tmr, 1, 50)
        check_range("rank", sheet.rank, 0, 10)
        check_word("armour", sheet.armour, ARMOURS)
        if sheet.gear:
            raise RefusalError(f"{_NO_LOAD} Leave the gear empty.")

    def check_harm(self, harm: DqHarm) -> None:
        check_range("ft_lost", harm.ft_lost, 0, _HIGHEST_FT)
        check_range("en_lost", harm.en_lost, 0, 50)

    def scores(self, sheet: DqSheet) -> dict[str, tuple[str, str]]:
        return {
            **{
                option: (option.upper(), str(getattr(sheet, option))) for option in _CHARACTERISTICS
            },
            "ft": ("FT", str(formulas.fatigue(sheet))),
            "tmr": ("TMR", str(formulas.tmr(sheet))),
            "rank": ("Rank", str(sheet.rank)),
            "armour": ("armour", sheet.armour),
        }

    def limits(self, step: Step[DqSwimmer], me: DqSwimmer) -> Limits:
        return limits.describe(step, me)

    def make_item(self, item: Item, weight: str | None, house: House) -> Item:
        raise RefusalError(f"{_NO_LOAD} Set the armour with /dq sheet.")

    def shed(self, sheet: DqSheet) -> tuple[DqSheet, str, int] | None:
        if armour := tables.ARMOURS.get(sheet.armour):
            return replace(sheet, armour="none"), sheet.armour, armour.seconds_to_shed
        return None

    def drop(self, sheet: DqSheet, item: str | None) -> tuple[DqSheet, list[str]]:
        raise RefusalError(f"{_NO_LOAD} Order shed to get the armour off.")
