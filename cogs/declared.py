"""Slash-command options, made from the declarations in `rules`."""

import functools
import inspect
from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from discord import app_commands

from cogs import suggest
from cogs.options import choices, given
from rules.games import GAMES
from rules.options import Option, options_of

Callback = Callable[..., Coroutine[Any, Any, None]]
Typed = dict[str, str]  # the declared options that were filled in

WATER = {
    name: option
    for game in GAMES.values()
    for name, option in options_of(type(game.default_water)).items()
}


def takes(parameter: str, declared: Mapping[str, Option]) -> Callable[[Callback], Any]:
    """Offer the declared options in place of a keyword-only `Typed` parameter, which gets them.

    An option that the command lists itself keeps its place, and is passed by its own name.
    """

    def decorate(callback: Callback) -> Callback:
        own = inspect.signature(callback).parameters
        added = {name: option for name, option in declared.items() if name not in own}

        @functools.wraps(callback)
        async def command(*args: Any, **values: Any) -> None:
            typed = given(**{name: values.pop(name, None) for name in added})
            await callback(*args, **values, **{parameter: typed})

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
                app_commands.autocomplete(**{name: suggest.words(*option.kind.suggestions)})(
                    command
                )
        return command

    return decorate
