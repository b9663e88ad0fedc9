"""Typing, checking and lightening a Car Wars sheet."""

from collections.abc import Callable, Mapping
from typing import Any

from rules.car_wars import formulas, limits, tables
from rules.car_wars.events import Cw
from rules.car_wars.harm import LOWEST_DP
from rules.car_wars.state import NO_LOAD, CwHarm, CwSheet, CwSwimmer
from rules.errors import RefusalError
from rules.house import House
from rules.names import choose, choose_word, clean_text, listed, matches, name_key
from rules.scene.game import Sheets
from rules.scene.step import Step
from rules.sheet import HEAVIEST, MOST_ITEMS, Item, check_gear, check_word, drop_gear
from rules.stored import replace
from rules.texts import Limits
from rules.units import Weight, figure
from rules.values import (
    check_range,
    parse_options,
    parse_switch,
    parse_ticks,
    parse_weight,
    parse_whole,
    tidy,
)

ARMOURS = ("none", *tables.ARMOURS)
BACKPACKS = ("none", "back", "front")
_SKILLS = ("swimming", "scuba", "paramedic")
_KNOWN = {name_key(name): name for name in tables.ITEMS}
_MOST_AIR_MINUTES = 24 * 60


def _level(text: str) -> int | None:
    word = tidy(text)
    return None if word in ("none", "no") else 0 if word == "base" else parse_whole(text)


def _load(text: str, house: House) -> Weight:
    by_weight = tables.COUNTING.value(house) in tables.WEIGHT_BANDS
    weight = parse_weight(text, "lb" if by_weight else "GE")
    return Weight(weight.to("lb"), "lb") if weight.unit == "kg" else weight


def _parsers(house: House) -> dict[str, Callable[[str], Any]]:
    return {
        **dict.fromkeys(_SKILLS, _level),
        "body_weight": lambda text: parse_weight(text, "lb").to("lb"),
        "load": lambda text: _load(text, house),
        "armour": lambda text: choose_word(text, ARMOURS, "armour in Car Wars"),
        "apparatus": lambda text: choose_word(text, tables.APPARATUS, "apparatus"),
        "fins": parse_switch,
        "backpack": lambda text: choose_word(text, BACKPACKS, "place for a backpack"),
        "air": lambda text: parse_ticks(text, 60),
    }


class CwSheets(Sheets[CwSwimmer]):
    sheet_type = CwSheet
    harm_type = CwHarm
    armours = ARMOURS
    known_items = tuple(tables.ITEMS)
    presets: Mapping[str, Mapping[str, str]] = {
        "No armour": {},
        **{armour: {"armour": armour} for armour in tables.ARMOURS},
        "Body armour and a rifle (4 GE)": {"armour": "Body armour", "load": "2 GE"},
        "A heavy load (7 GE)": {"load": "7 GE"},
        "Cannot swim": {"swimming": "none"},
        "A scuba diver": {"swimming": "2", "scuba": "0", "apparatus": "scuba"},
    }

    def edit(self, sheet: CwSheet, options: Mapping[str, str], house: House) -> CwSheet:
        sheet = replace(sheet, **parse_options(options, _parsers(house), "Car Wars"))
        self.check(sheet)
        return sheet

    def check(self, sheet: CwSheet) -> None:
        for skill in _SKILLS:
            check_range(skill, getattr(sheet, skill) or 0, 0, 10)
        if sheet.body_weight is not None:
            check_range("body_weight in lb", sheet.body_weight, 1, HEAVIEST)
        check_range("load", sheet.load.amount, 0, HEAVIEST)
        check_range("air in minutes", sheet.air, 0, _MOST_AIR_MINUTES)
        check_word("armour", sheet.armour, ARMOURS)
        check_word("apparatus", sheet.apparatus, tuple(tables.APPARATUS))
        check_word("backpack", sheet.backpack, BACKPACKS)
        check_gear(sheet.gear, tables.ITEMS)
        _check_diving_gear(sheet)

    def check_harm(self, harm: CwHarm) -> None:
        check_range("dp", harm.dp, LOWEST_DP, tables.FULL_DP)
        check_range("armour_damage", harm.armour_damage, 0, 6)
        check_range("turns_dead", harm.turns_dead, 0, tables.REVIVAL_TURNS)
        check_range("The number of fouled weapons", len(harm.fouled), 0, MOST_ITEMS)
        for name in harm.fouled:
            if clean_text(name, "Each name in fouled") != name:
                raise RefusalError("A name in fouled has stray spaces or line breaks.")

    def scores(self, sheet: CwSheet) -> dict[str, tuple[str, str]]:
        levels = {skill: getattr(sheet, skill) for skill in _SKILLS}
        scores = {s: (s.title(), "none" if n is None else f"+{n}") for s, n in levels.items()}
        if sheet.body_weight:
            scores["body_weight"] = ("body", f"{figure(sheet.body_weight)} lb")
        scores |= {"load": ("load", str(sheet.load)), "armour": ("armour", sheet.armour)}
        scores["apparatus"] = ("apparatus", sheet.apparatus)
        if formulas.apparatus(sheet).has_tank:
            scores["air"] = ("air", f"{sheet.air} min")
        if sheet.fins:
            scores["fins"] = ("fins", "yes")
        if sheet.backpack != "none":
            scores["backpack"] = ("backpack", sheet.backpack)
        return scores

    def limits(self, step: Step[CwSwimmer], me: CwSwimmer) -> Limits:
        return limits.describe(step, me)

    def make_item(self, item: Item, weight: str | None, house: House) -> Item:
        if name := _KNOWN.get(name_key(item.name)):
            item = replace(item, name=name, worn=tables.ITEMS[name].worn)
        return replace(item, weight=_load(weight, house)) if weight else item

    def shed(self, sheet: CwSheet) -> tuple[CwSheet, str, int] | None:
        if sheet.armour != "none":
            return replace(sheet, armour="none"), sheet.armour, tables.SECONDS_TO_SHED
        if worn := next((item for item in sheet.gear if item.worn), None):
            rest = tuple(item for item in sheet.gear if item != worn)
            return replace(sheet, gear=rest), worn.name, tables.SECONDS_TO_SHED
        if sheet.apparatus == tables.ARTICULATE:
            seconds = tables.SECONDS_TO_SHED_ARTICULATE
            return replace(sheet, apparatus="none"), sheet.apparatus, seconds
        return None

    def drop(self, sheet: CwSheet, item: str | None) -> tuple[CwSheet, list[str]]:
        sheet, dropped = drop_gear(sheet, item)
        if item is None and sheet.load.amount:
            sheet, dropped = replace(sheet, load=NO_LOAD), [f"{sheet.load} of load", *dropped]
        by_name = item is not None and not dropped
        if sheet.backpack != "none" and (
            item is None or "Backpack" in dropped or (by_name and _names(item, "Backpack"))
        ):
            return replace(sheet, backpack="none"), list(dict.fromkeys((*dropped, "Backpack")))
        if by_name and sheet.apparatus not in ("none", tables.ARTICULATE):
            gear = formulas.apparatus(sheet)
            if _names(item, sheet.apparatus, gear.weighs_as or "apparatus", "apparatus"):
                return replace(sheet, apparatus="none"), [gear.weighs_as or sheet.apparatus]
        return sheet, dropped

    def clean(self, step: Step[CwSwimmer], me: CwSwimmer, item: str | None) -> None:
        if not me.ashore:
            raise RefusalError(f"{me.name} must be out of the water to clean a weapon.")
        dirty = {*me.wet, *me.harm.fouled}
        if not dirty:
            raise RefusalError(f"Nothing of {me.name}'s needs cleaning.")
        cleaned = {choose(item, {n: n for n in dirty}, "weapon to clean")} if item else dirty
        step.change(me, wet=tuple(name for name in me.wet if name not in cleaned))
        step.harm(me, fouled=tuple(name for name in me.harm.fouled if name not in cleaned))
        step.tell(Cw.CLEANED, me, text=listed(sorted(cleaned)))


def _names(typed: str | None, *names: str) -> bool:
    return bool(matches(typed or "", dict.fromkeys(names)))


def _check_diving_gear(sheet: CwSheet) -> None:
    needed = formulas.apparatus(sheet).scuba_level
    if needed is None:
        return
    if sheet.scuba is None or sheet.scuba < needed:
        raise RefusalError(
            f"Using {sheet.apparatus} needs the Scuba skill at +{needed} or better. "
            f"Add scuba: {needed}, or choose other apparatus."
        )
    if sheet.backpack == "back" or (
        sheet.backpack == "none" and formulas.carries(sheet, "Backpack")
    ):
        raise RefusalError(
            "An air tank leaves no room for a backpack on the back. "
            "Wear it with backpack: front, at -1 to all rolls."
        )
    if formulas.carries(sheet, "Power pack"):
        raise RefusalError(
            "An air tank leaves no room for a power pack. "
            "Carry a belt pack instead: /gear add takes any name with a weight."
        )
