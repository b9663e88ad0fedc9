"""Options that several commands share."""

from collections.abc import Iterable
from typing import TypeVar

from discord import app_commands

from rules.games import GAMES

T = TypeVar("T")

GAME_CHOICES = [app_commands.Choice(name=game.title, value=key) for key, game in GAMES.items()]


def choices(values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=value, value=value) for value in values]


def given(**options: object) -> dict[str, str]:
    """The options that the member filled in, as text for the rules to parse."""
    return {name: str(value) for name, value in options.items() if value is not None}


def anywhere(command: T) -> T:
    """Offer a command in group DMs and members' DMs with each other, where nothing is stored."""
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
