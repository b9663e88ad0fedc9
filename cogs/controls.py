"""Buttons and menus. Each carries an action and ids, never state, so it outlives a restart."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, ComponentType

from bot.markup import shorten

PREFIX = "undertow"
MOST_OPTIONS = 25

# As Discord's API takes it. Making discord.ui items for a card took longer than playing its tick.
Control = dict[str, Any]


@dataclass(frozen=True)
class Press:
    """A use of a button or menu."""

    args: Sequence[str]
    choice: str  # what was picked from a menu
    on_private_message: bool

    def number(self, position: int) -> int:
        return int(self.args[position])


class Layout(discord.ui.View):
    """Rows of controls. It is stopped, so discord.py keeps nothing: cogs.buttons hears it."""

    def __init__(self, *rows: Sequence[Control]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        row_type = ComponentType.action_row.value
        return [{"type": row_type, "components": row} for row in self._rows if row]


def button(
    label: str, action: str, *args: object, style: ButtonStyle = ButtonStyle.secondary
) -> Control:
    return _control(ComponentType.button, action, args) | {"label": label, "style": style.value}


def menu(prompt: str, offers: Iterable[str], action: str, *args: object) -> Control:
    """A mapping gives a label for each value."""
    labels = offers if isinstance(offers, Mapping) else {value: value for value in offers}
    options = [
        {"label": shorten(label, 100), "value": value}
        for value, label in list(labels.items())[:MOST_OPTIONS]
    ]
    select = _control(ComponentType.select, action, args)
    return select | {"placeholder": prompt, "options": options}


def _control(kind: ComponentType, action: str, args: Sequence[object]) -> Control:
    return {"type": kind.value, "custom_id": ":".join((PREFIX, action, *map(str, args)))}
