"""Typing, checking and lightening an Age of Magic sheet."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from rules.age_of_magic import limits, tables
from rules.age_of_magic.state import AomHarm, AomSheet, AomSwimmer
from rules.errors import RefusalError
from rules.house import House
from rules.names import choose, choose_word, name_key
from rules.scene.game import Sheets
from rules.scene.step import Step
from rules.sheet import HEAVIEST, Item, check_gear, check_word, drop_gear
from rules.stored import replace
from rules.texts import Limits
from rules.units import HALF, Weight, figure, halves
from rules.values import check_range, parse_number, parse_options, parse_weight, parse_whole, tidy

ARMOURS = ("none", *tables.SUITS)
STROKE_CHOICES = ("auto", *(stroke for stroke in tables.STROKES if stroke != "tread"))
_CHARACTERISTICS = {"st": "ST", "co": "CO", "wp": "WP"}
_SKILLS = {"swimming": "Swimming", "athletics": "Athletics"}
_MOST_RISKED = 20
_SUIT_NAMES = {name: name for name in tables.SUITS} | tables.OTHER_SUIT_NAMES


def _kilograms(text: str) -> Decimal:
    return parse_weight(text, "kg").to("kg")


_PARSERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys((*_CHARACTERISTICS, *_SKILLS, "limit"), parse_number),
    **dict.fromkeys(limits.SPECIALISMS, parse_whole),
    "body_weight": _kilograms,
    "load": _kilograms,
    "armour": lambda text: choose(text, {"none": "none"} | _SUIT_NAMES, "armour in Age of Magic"),
    "risk": lambda text: None if tidy(text) == "auto" else parse_whole(text),
    "stroke": lambda text: choose_word(tidy(text).removesuffix("stroke"), STROKE_CHOICES, "stroke"),
}


class AomSheets(Sheets[AomSwimmer]):
    sheet_type = AomSheet
    harm_type = AomHarm
    armours = ARMOURS
    known_items = tuple(tables.SUITS)
    presets: Mapping[str, Mapping[str, str]] = {
        "No armour": {},
        **{suit.capitalize(): {"armour": suit} for suit in tables.SUITS},
        "A 10 kg pack": {"load": "10"},
        "A 25 kg pack": {"load": "25"},
    }

    def edit(self, sheet: AomSheet, options: Mapping[str, str], house: House) -> AomSheet:
        changes = parse_options(options, _PARSERS, "Age of Magic")
        if "limit" in changes:
            changes["limit_dice"] = None
        sheet = replace(sheet, **changes)
        self.check(sheet)
        return sheet

    def check(self, sheet: AomSheet) -> None:
        for option in _CHARACTERISTICS:
            check_halves(option, getattr(sheet, option), -10, 10)
        for option in _SKILLS:
            check_halves(option, getattr(sheet, option), 0, 15)
        for option in limits.SPECIALISMS:
            check_range(option, getattr(sheet, option), 0, 15)
        check_range("body_weight in kg", sheet.body_weight, 1, HEAVIEST)
        check_range("load in kg", sheet.load, 0, HEAVIEST)
        check_word("armour", sheet.armour, ARMOURS)
        check_word("stroke", sheet.stroke, STROKE_CHOICES)
        check_range("risk", sheet.risk or 0, 0, _MOST_RISKED)
        if sheet.limit is not None:
            check_halves("limit", sheet.limit, 1, 200)
        check_range("The number of limit_dice", len(sheet.limit_dice or ()), 0, _MOST_RISKED)
        for face in sheet.limit_dice or ():
            check_range("Each of limit_dice", face, 1, 6)
        check_gear(sheet.gear, tables.SUITS)

    def check_harm(self, harm: AomHarm) -> None:
        check_range("wound", harm.wound, 0, tables.FATAL)
        check_range("tiredness", harm.tiredness, 0, tables.UNCONSCIOUS)

    def scores(self, sheet: AomSheet) -> dict[str, tuple[str, str]]:
        return {
            **{
                option: (label, halves(getattr(sheet, option), signed=option in _CHARACTERISTICS))
                for option, label in (_CHARACTERISTICS | _SKILLS).items()
            },
            **{
                option: (label, str(points))
                for option, label in limits.SPECIALISMS.items()
                if (points := getattr(sheet, option))
            },
            "body_weight": ("body", f"{figure(sheet.body_weight)} kg"),
            "load": ("load", f"{figure(sheet.load)} kg"),
            "armour": ("armour", sheet.armour),
            "risk": ("risk", "auto" if sheet.risk is None else str(sheet.risk)),
            "stroke": ("stroke", sheet.stroke),
        }

    def limits(self, step: Step[AomSwimmer], me: AomSwimmer) -> Limits:
        return limits.describe(step, me)

    def make_item(self, item: Item, weight: str | None, house: House) -> Item:
        if suit := _SUIT_NAMES.get(name_key(item.name)):
            item = replace(item, name=suit, worn=True)
        return replace(item, weight=Weight(_kilograms(weight), "kg")) if weight else item

    def shed(self, sheet: AomSheet) -> tuple[AomSheet, str, int] | None:
        if sheet.armour != "none":
            seconds = tables.SUITS[sheet.armour].seconds_to_shed
            return replace(sheet, armour="none"), sheet.armour, seconds
        if worn := next((item for item in sheet.gear if item.worn), None):
            rest = tuple(item for item in sheet.gear if item != worn)
            suit = tables.SUITS.get(worn.name, tables.SUITS["clothes"])
            return replace(sheet, gear=rest), worn.name, suit.seconds_to_shed
        return None

    def drop(self, sheet: AomSheet, item: str | None) -> tuple[AomSheet, list[str]]:
        sheet, dropped = drop_gear(sheet, item)
        if sheet.load and item is None:
            return replace(sheet, load=Decimal(0)), [f"{figure(sheet.load)} kg of load", *dropped]
        return sheet, dropped

    def new_day(self, sheet: AomSheet) -> AomSheet:
        return replace(sheet, limit=None, limit_dice=None)


def check_halves(what: str, value: Decimal, low: int, high: int) -> None:
    check_range(what, value, low, high)
    if value % HALF:
        raise RefusalError(f"{what} goes in halves, such as 1 or 1 1/2, and {value} does not.")
