"""Slash-command options: those that commands share, and those declared in `rules`."""

import functools
import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from discord import app_commands

from bot.replies import Answer, Handler
from cogs import suggest
from rules.games import GAMES
from rules.options import Option, options_of

T = TypeVar("T")
Typed = dict[str, str]  # the declared options that were filled in

WATER = {
    name: option
    for game in GAMES.values()
    for name, option in options_of(type(game.default_water)).items()
}
GAME_CHOICES = [app_commands.Choice(name=game.title, value=key) for key, game in GAMES.items()]


def choices(values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=value, value=value) for value in values]


def given(**options: object) -> dict[str, str]:
    """The options that the member filled in, as text for the rules to parse."""
    return {name: str(value) for name, value in options.items() if value is not None}


def anywhere(command: T) -> T:
    """Offer a command in group DMs and members' DMs with each other, where nothing is stored."""
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)


def takes(parameter: str, declared: Mapping[str, Option]) -> Callable[[Handler], Handler]:
    """Offer the declared options in place of a keyword-only `Typed` parameter, which gets them.

    An option that the command lists itself keeps its place, and is passed by its own name.
    """

    def decorate(callback: Handler) -> Handler:
        own = inspect.signature(callback).parameters
        added = {name: option for name, option in declared.items() if name not in own}

        @functools.wraps(callback)
        async def command(*args: Any, **values: Any) -> Answer:
            typed = given(**{name: values.pop(name, None) for name in added})
            return await callback(*args, **values, **{parameter: typed})

        parameters = list(own.values())
        place = list(own).index(parameter)
        parameters[place : place + 1] = [
            own[parameter].replace(name=name, default=None, annotation=each.kind.slash_type | None)
            for name, each in added.items()
        ]
        command.__dict__["__signature__"] = inspect.Signature(parameters)
        for name, option in declared.items():
            app_commands.describe(**{name: option.about})(command)
            if option.kind.choices:
                app_commands.choices(**{name: choices(option.kind.choices)})(command)
            elif option.kind.suggestions:
                offers = suggest.words(*option.kind.suggestions)
                app_commands.autocomplete(**{name: offers})(command)
        return command

    return decorate
