"""One parser for each kind of value that people type."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import TypeVar

from rules.errors import RefusalError
from rules.units import PLACES, ZERO, LengthUnit, Weight, WeightUnit, convert_length, figure, settle

T = TypeVar("T")

LONGEST_VALUE = 40
LARGEST_NUMBER = 1_000_000

_PHONE_MARKS = str.maketrans("−–—‐‑’‘′´⁄", "-----''''/")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
_NUMBER = re.compile(
    r"(?P<sign>[+-])? ?"
    r"(?:(?:(?P<whole>[0-9]+) )?(?P<over>[0-9]+) ?/ ?(?P<under>[0-9]+)"
    r"|(?P<decimal>[0-9]*[.,][0-9]+|[0-9]+))"
)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_MEASURE = re.compile(r"(?P<number>[^a-z']*[0-9]) ?(?P<unit>[a-z][a-z -]*|')?\.?")
_NEGATIVE = re.compile(r"(?<![0-9])- ?[0-9.,]")
_CLOCK = re.compile(r"(?:([0-9]+):(?=[0-5][0-9]:))?([0-9]+):([0-5][0-9])")
_TIME_PART = re.compile(r"(?P<number>[^a-z]*[0-9]) ?(?P<unit>[a-z]+)(?:\.(?![0-9]))?,? ?(?:and )?")


def _spellings(words_by_meaning: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in words_by_meaning.items() for word in words.split()}


_WEIGHT_UNITS: dict[str, WeightUnit] = _spellings(
    {
        "kg": "kg kgs kilo kilos kilogram kilograms kilogramme kilogrammes",
        "lb": "lb lbs pound pounds",
        "GE": "ge ges",
    }
)
_LENGTH_UNITS: dict[str, LengthUnit] = _spellings(
    {"m": "m metre metres meter meters", "ft": "ft foot feet '", "hex": "hex hexes"}
)
_SECONDS_IN = _spellings(
    {1: "s sec secs second seconds", 60: "m min mins minute minutes", 3600: "h hr hrs hour hours"}
)
_TICK_WORDS = ("tick", "ticks", "turn", "turns", "pulse", "pulses")
_SWITCHES = _spellings({True: "on yes y true 1", False: "off no n false 0"})


def tidy(text: str) -> str:
    """Lower case, single spaces, and plain signs in place of those that phones type."""
    if len(text) > LONGEST_VALUE:
        raise RefusalError(f"That value is too long: the limit is {LONGEST_VALUE} characters.")
    spelled_out = _FRACTION_SIGN.sub(lambda m: " " + unicodedata.normalize("NFKC", m[0]), text)
    return " ".join(spelled_out.translate(_PHONE_MARKS).lower().split())


def parse_number(text: str) -> Decimal:
    match = _NUMBER.fullmatch(tidy(text))
    if not match:
        raise RefusalError(f"“{text}” is not a number. Type one like 5, -1, 0.5 or 1 1/2.")
    if digits := match["decimal"]:
        if _THOUSANDS.fullmatch(digits):
            whole, decimal = digits.replace(",", ""), digits.replace(",", ".")
            raise RefusalError(f"“{text}” could mean {whole} or {decimal}. Type one of those.")
        size = Decimal(digits.replace(",", "."))
    elif int(match["under"]) == 0:
        raise RefusalError(f"“{text}” divides by zero. Type a number like 5 or 1 1/2.")
    else:
        size = int(match["whole"] or 0) + Decimal(match["over"]) / Decimal(match["under"])
    if size > LARGEST_NUMBER:
        raise RefusalError(f"“{text}” is too large: the limit is {LARGEST_NUMBER}.")
    return settle(-size if match["sign"] == "-" else size)


def parse_whole(text: str) -> int:
    number = parse_number(text)
    if number % 1:
        raise RefusalError(f"“{text}” must be a whole number.")
    return int(number)


def parse_weight(text: str, bare_unit: WeightUnit) -> Weight:
    amount, unit = _measure(text, _WEIGHT_UNITS, "a weight. Type one like 17 kg, 60 lb or 4 GE")
    return Weight(amount, unit or bare_unit)


def parse_length(text: str, unit: LengthUnit) -> Decimal:
    amount, typed = _measure(text, _LENGTH_UNITS, "a length. Type one like 10 m, 25 ft or 6 hexes")
    return convert_length(amount, typed or unit, unit)


def parse_mph(text: str) -> Decimal:
    amount, _ = _measure(text, {"mph": "mph"}, "a speed. Type one like 10 or 12.5 mph")
    return amount


def parse_ticks(text: str, tick_seconds: int) -> int:
    """A time as a number of ticks, which is also what a bare number counts."""
    if _NEGATIVE.search(tidy(text)):
        raise RefusalError(f"“{text}” is negative, and time only runs forward.")
    ticks = _seconds(text, tick_seconds) / tick_seconds
    if ticks % 1:
        below = int(ticks) * tick_seconds
        raise RefusalError(
            f"The clock moves {tick_seconds} s at a time, and “{text}” falls between two steps. "
            f"Type {below + tick_seconds}s" + (f" or {below}s." if below else ".")
        )
    return int(ticks)


def parse_switch(text: str) -> bool:
    if (switch := _SWITCHES.get(tidy(text))) is None:
        raise RefusalError(f"“{text}” is neither on nor off. Type one of those.")
    return switch


def check_range(what: str, value: Decimal | int, low: Decimal | int, high: Decimal | int) -> None:
    exact = Decimal(value)
    if not (exact.is_finite() and low <= exact <= high):
        raise RefusalError(f"{what} must be from {figure(low)} to {figure(high)}, not {value}.")
    if exact != round(exact, PLACES):
        raise RefusalError(f"{what} can have {PLACES} decimal places at most.")


def _measure(text: str, units: Mapping[str, T], expected: str) -> tuple[Decimal, T | None]:
    match = _MEASURE.fullmatch(tidy(text))
    if not match or (match["unit"] and match["unit"] not in units):
        raise RefusalError(f"“{text}” is not {expected}.")
    return parse_number(match["number"]), units.get(match["unit"])


def _seconds(text: str, tick_seconds: int) -> Decimal:
    rest = tidy(text)
    if _NUMBER.fullmatch(rest):
        return parse_number(rest) * tick_seconds
    if clock := _CLOCK.fullmatch(rest):
        hours, minutes, seconds = (parse_whole(part) for part in clock.groups("0"))
        return Decimal(hours * 3600 + minutes * 60 + seconds)
    units = _SECONDS_IN | dict.fromkeys(_TICK_WORDS, tick_seconds)
    total = ZERO
    while part := _TIME_PART.match(rest):
        if part["unit"] not in units:
            break
        total += parse_number(part["number"]) * units[part["unit"]]
        if not (rest := rest[part.end() :]):
            return total
    raise RefusalError(f"“{text}” is not a time. Type one like 30s, 5 min, 1m30s, 1:30 or 6 turns.")
