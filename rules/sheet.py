"""What every game's character is made of: a sheet, the gear on it, and lasting harm."""

from collections.abc import Container, Sequence
from typing import TypeVar

from rules.errors import RefusalError
from rules.names import clean_text, listed, matches, name_key
from rules.stored import Stored, replace
from rules.units import Weight
from rules.values import check_range

MOST_ITEMS = 50
MOST_OF_AN_ITEM = 1000
HEAVIEST = 10_000


class Item(Stored, frozen=True):
    name: str
    count: int = 1
    weight: Weight | None = None  # of one; None takes the game's own figure for a known item
    waterproof: bool = False
    worn: bool = False

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.count} × {self.name}"


class Sheet(Stored, frozen=True, cache_hash=True, kw_only=True):
    gear: tuple[Item, ...] = ()


class Harm(Stored, frozen=True, cache_hash=True, kw_only=True):
    """What outlasts a scene. A game's default is perfect health."""


S = TypeVar("S", bound=Sheet)


def drop_gear(sheet: S, name: str | None) -> tuple[S, list[str]]:
    """The sheet without the one loose item of that name, or without all, and what that drops."""
    dropped = {item.name: item for item in sheet.gear if not item.worn}
    if name is not None:
        dropped = matches(name, dropped)
        if len(dropped) > 1:
            raise RefusalError(f"“{name}” could mean {listed(dropped, 'or')}. Type more of it.")
    kept = tuple(item for item in sheet.gear if item.name not in dropped)
    return replace(sheet, gear=kept), [str(item) for item in dropped.values()]


def check_word(what: str, word: str, words: Sequence[str]) -> None:
    if word not in words:
        raise RefusalError(f"{what} must be {listed(words, 'or')}.")


def check_gear(gear: tuple[Item, ...], known: Container[str]) -> None:
    if len(gear) > MOST_ITEMS:
        raise RefusalError(
            f"A character's gear holds {MOST_ITEMS} items at most. Remove one first."
        )
    if len({name_key(item.name) for item in gear}) < len(gear):
        raise RefusalError("The gear names an item twice. List it once, with a count.")
    for item in gear:
        if clean_text(item.name, "An item's name") != item.name:
            raise RefusalError(f"The item name “{item.name}” has stray spaces or line breaks.")
        check_range(f"The count of {item.name}", item.count, 1, MOST_OF_AN_ITEM)
        if item.weight:
            check_range(f"The weight of {item.name}", item.weight.amount, 0, HEAVIEST)
        elif item.name not in known:
            raise RefusalError(f"“{item.name}” is not a known item, so it needs a weight.")
