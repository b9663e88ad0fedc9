"""What every game's character is made of: a sheet, the gear on it, and lasting harm."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from rules.errors import RefusalError
from rules.names import clean_text, listed, matches, name_key
from rules.options import HEAVIEST, Context, edit, options_of, value_of
from rules.stored import Stored, replace
from rules.units import Weight
from rules.values import check_range

MOST_ITEMS = 50
MOST_OF_AN_ITEM = 1000
_NO_GEAR = "This game's swimming rules count armour and no other gear."


class Item(Stored, frozen=True):
    name: str
    count: int = 1
    weight: Weight | None = None  # of one; None takes the game's own figure for a known item
    waterproof: bool = False
    worn: bool = False

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.count} × {self.name}"

    def in_full(self) -> str:
        notes = (self.weight, self.worn and "worn", self.waterproof and "waterproof")
        return ", ".join(str(part) for part in (self, *notes) if part)


class Harm(Stored, frozen=True, kw_only=True, cache_hash=True):
    """What outlasts a scene. The defaults are perfect health."""

    def check(self) -> None:
        """Refuse harm that is out of range, as a file may have it."""


class Sheet(Stored, frozen=True, kw_only=True, cache_hash=True):
    """A character's figures. A game's subclass declares each as an `Option`."""

    gear: tuple[Item, ...] = ()
    known_items: ClassVar[tuple[str, ...]] = ()

    def check(self) -> None:
        """Refuse what the rules forbid across options. Each option checks its own range."""
        if self.gear:
            raise RefusalError(f"{_NO_GEAR} Leave the gear empty.")

    def changed(self, values: Mapping[str, Any]) -> Self:
        """A checked copy with these values."""
        sheet = replace(self, **values)
        sheet.check()
        return sheet

    def edited(self, typed: Mapping[str, str], context: Context) -> Self:
        """A checked copy with these options as they were typed."""
        parsed = edit(self, typed, context)
        return self.changed({name: value_of(parsed, name) for name in typed})

    def scores(self, context: Context) -> dict[str, tuple[str, str]]:
        """The label and the value of each option that is worth showing."""
        return {
            name: (option.label, option.show(value_of(self, name), context))
            for name, option in options_of(type(self)).items()
            if not option.quiet or value_of(self, name) != value_of(type(self)(), name)
        }

    def new_day(self) -> Self:
        """The sheet after a rest."""
        return self

    def shed(self) -> tuple[Self, str, int] | None:
        """The sheet without its armour, what came off, and the seconds that it takes."""
        raise NotImplementedError

    def drop(self, item: str | None) -> tuple[Self, list[str]]:
        """The sheet without that item, or without all that is not worn, and what is dropped."""
        raise RefusalError(f"{_NO_GEAR} Order shed to get the armour off.")

    def make_item(self, item: Item, weight: str | None, context: Context) -> Item:
        """The item with its typed weight, and under its proper name if the game knows it."""
        raise RefusalError(f"{_NO_GEAR} Set the armour on the sheet.")


class SheetWithGear(Sheet, frozen=True, kw_only=True):
    """For a game that counts what is carried."""

    def check(self) -> None:
        if len(self.gear) > MOST_ITEMS:
            raise RefusalError(
                f"A character's gear holds {MOST_ITEMS} items at most. Remove one first."
            )
        if len({name_key(item.name) for item in self.gear}) < len(self.gear):
            raise RefusalError("The gear names an item twice. List it once, with a count.")
        for item in self.gear:
            if clean_text(item.name, "An item's name") != item.name:
                raise RefusalError(f"The item name “{item.name}” has stray spaces or line breaks.")
            check_range(f"The count of {item.name}", item.count, 1, MOST_OF_AN_ITEM)
            if item.weight:
                check_range(f"The weight of {item.name}", item.weight.amount, 0, HEAVIEST)
            elif item.name not in self.known_items:
                raise RefusalError(f"“{item.name}” is not a known item, so it needs a weight.")

    def drop(self, item: str | None) -> tuple[Self, list[str]]:
        dropped = {each.name: each for each in self.gear if not each.worn}
        if item is not None:
            dropped = matches(item, dropped)
            if len(dropped) > 1:
                raise RefusalError(f"“{item}” could mean {listed(dropped, 'or')}. Type more of it.")
        return self.without(*dropped), [str(each) for each in dropped.values()]

    def without(self, *names: str) -> Self:
        return replace(self, gear=tuple(item for item in self.gear if item.name not in names))
