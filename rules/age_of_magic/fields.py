"""What an Age of Magic GM may overrule."""

from collections.abc import Mapping

from rules.age_of_magic import tables, water
from rules.age_of_magic.state import AomSwimmer
from rules.age_of_magic.water import AomStep
from rules.errors import RefusalError
from rules.names import choose, choose_word
from rules.scene.game import GmSetting
from rules.scene.overrule import change_water, modifier_field, sheet_field, water_field
from rules.units import HALF
from rules.values import check_range, parse_switch, parse_whole, tidy

_HARDEST = 50


def _difficulty(value: str, names: Mapping[str, int | None], what: str) -> int | None:
    if any(letter.isalpha() for letter in value):
        return choose(value, names, f"kind of {what}")
    number = parse_whole(value)
    check_range(f"The {what}", number, 0, _HARDEST)
    return number


def _set_water(step: AomStep, value: str) -> None:
    change_water(step, roughness=_difficulty(value, tables.WATERS, "water"))


def _set_current(step: AomStep, value: str) -> None:
    current = _difficulty(value, {"none": None, **tables.CURRENTS}, "current")
    change_water(step, current=current or None)


def _set_wound(step: AomStep, me: AomSwimmer, value: str) -> None:
    name = choose_word(value, tables.WOUND_NAMES, "wound")
    water.set_harm(step, me, wound=tables.WOUND_NAMES.index(name))


def _set_tiredness(step: AomStep, me: AomSwimmer, value: str) -> None:
    name = choose_word(value, tables.TIREDNESS_NAMES, "level of tiredness")
    water.set_harm(step, me, tiredness=tables.TIREDNESS_NAMES.index(name))


def _set_drowning(step: AomStep, me: AomSwimmer, value: str) -> None:
    if not parse_switch(value):
        step.change(me, drowning=0)
    elif not me.depth or water.dead(me):
        raise RefusalError(f"Only the living drown, and only under water. Set {me.name}'s depth.")
    elif not me.drowning:
        water.drown(step, me)


def _set_float(step: AomStep, me: AomSwimmer, value: str) -> None:
    bonus = 0 if tidy(value) in ("none", "off") else parse_whole(value)
    if bonus:
        check_range("A float's bonus", bonus, *tables.FLOATS)
    step.change(me, float_bonus=bonus)


def _set_preparation(step: AomStep, me: AomSwimmer, value: str) -> None:
    step.change(me, preparation=choose(value, tables.PREPARATIONS, "preparation"))


FIELDS = (
    water_field("water", "How rough it is, by name or number", _set_water, *tables.WATERS),
    water_field(
        "current", "Its strength, by name or number", _set_current, "none", *tables.CURRENTS
    ),
    GmSetting("wound", "Their worst wound", tables.WOUND_NAMES, _set_wound),
    GmSetting("tiredness", "How tired they are", tables.TIREDNESS_NAMES, _set_tiredness),
    GmSetting("drowning", "Start or stop drowning", ("on", "off"), _set_drowning),
    GmSetting(
        "float",
        "What something buoyant adds to staying afloat",
        ("none", "2", "3", "4"),
        _set_float,
    ),
    GmSetting(
        "preparation",
        "Breath taken for the next time under",
        (*tables.PREPARATIONS,),
        _set_preparation,
    ),
    modifier_field("A bonus or penalty to every roll", HALF, 20, "0", "+1", "-1/2"),
    sheet_field("load", "Loose load, in kg", "0", "10"),
    sheet_field("armour", "What they wear", "none", *tables.SUITS),
    sheet_field("limit", "Today's limit", "12", "18"),
    sheet_field(
        "stroke", "How they swim", "auto", "breast", "back", "crawl", "butterfly", for_owner=True
    ),
    sheet_field("risk", "How many dice they risk", "auto", "0", "1", "2", for_owner=True),
)
