"""Buttons and menus. Each carries an action and ids, never state, so it outlives a restart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.markup import shorten

PREFIX = "undertow"
MOST_OPTIONS = 25

Control = discord.ui.Button[Any] | discord.ui.Select[Any]


@dataclass(frozen=True)
class Press:
    """A use of a button or menu."""

    args: Sequence[str]
    choice: str  # what was picked from a menu
    on_private_message: bool

    def number(self, position: int) -> int:
        return int(self.args[position])


def button(
    label: str,
    action: str,
    *args: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
) -> Control:
    return discord.ui.Button(label=label, custom_id=_custom_id(action, args), style=style)


def menu(prompt: str, labels_by_value: Mapping[str, str], action: str, *args: object) -> Control:
    options = [
        discord.SelectOption(label=shorten(label, 100), value=value)
        for value, label in list(labels_by_value.items())[:MOST_OPTIONS]
    ]
    return discord.ui.Select(
        placeholder=prompt, options=options, custom_id=_custom_id(action, args)
    )


def view(*rows: Sequence[Control]) -> discord.ui.View:
    """Only a layout: it is stopped, so discord.py keeps nothing. cogs.buttons hears every press."""
    layout = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in row:
            control.row = number
            layout.add_item(control)
    layout.stop()
    return layout


def _custom_id(action: str, args: Sequence[object]) -> str:
    return ":".join((PREFIX, action, *map(str, args)))
