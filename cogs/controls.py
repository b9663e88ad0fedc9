"""Buttons, menus and forms. Each carries only an action and ids, so it outlives a restart."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, ComponentType

from bot.markup import shorten

PREFIX = "undertow"
MOST_OPTIONS = 25
MOST_IN_A_ROW = MOST_BOXES = 5

# As Discord's API takes it. Making discord.ui items for a card took longer than playing its tick.
Control = dict[str, Any]


@dataclass(frozen=True)
class Press:
    """A use of a button or menu, or a form that was sent."""

    args: Sequence[str]
    choice: str  # what was picked from a menu
    on_private_message: bool
    boxes: Mapping[str, str]  # what a form's boxes hold, by name; "" if one is empty
    footer: str  # of the message that the control is on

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


class Form(discord.ui.Modal):
    """Up to five boxes. It must be the first answer, and cannot answer another form."""

    def __init__(self, title: str, boxes: Sequence[Control], action: str, *args: object) -> None:
        super().__init__(title=shorten(title, 45), custom_id=_custom_id(action, args))
        self._boxes = boxes
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return list(self._boxes)


def box(
    name: str, label: str, value: str = "", about: str = "", *, needed: bool = False
) -> Control:
    """A line of text in a form."""
    field = _control(ComponentType.text_input, name) | {"style": 1, "max_length": 200}
    return _labelled(
        label, about, field | {"required": needed} | ({"value": value} if value else {})
    )


def choice_box(name: str, label: str, offers: Iterable[str], value: str = "") -> Control:
    """A menu in a form, with `value` chosen."""
    options = [each | {"default": each["value"] == value} for each in _options(offers)]
    field = _control(ComponentType.select, name) | {"options": options, "required": False}
    return _labelled(label, "", field | {"min_values": 0})


def button(
    label: str, action: str, *args: object, style: ButtonStyle = ButtonStyle.secondary
) -> Control:
    look = {"label": shorten(label, 80), "style": style.value}
    return _control(ComponentType.button, _custom_id(action, args)) | look


def menu(prompt: str, offers: Iterable[str], action: str, *args: object) -> Control:
    select = _control(ComponentType.select, _custom_id(action, args))
    return select | {"placeholder": prompt, "options": _options(offers)}


def in_rows(buttons: Sequence[Control]) -> list[Sequence[Control]]:
    return [
        buttons[first : first + MOST_IN_A_ROW] for first in range(0, len(buttons), MOST_IN_A_ROW)
    ]


def _options(offers: Iterable[str]) -> list[dict[str, Any]]:
    """A mapping gives a label for each value."""
    labels = offers if isinstance(offers, Mapping) else {value: value for value in offers}
    shown = list(labels.items())[:MOST_OPTIONS]
    return [{"label": shorten(label, 100), "value": value} for value, label in shown]


def _labelled(label: str, about: str, field: Control) -> Control:
    box = {"type": ComponentType.label.value, "label": shorten(label, 45), "component": field}
    return box | {"description": shorten(about, 100)} if about else box


def _control(kind: ComponentType, custom_id: str) -> Control:
    return {"type": kind.value, "custom_id": custom_id}


def _custom_id(action: str, args: Sequence[object]) -> str:
    return ":".join((PREFIX, action, *map(str, args)))
