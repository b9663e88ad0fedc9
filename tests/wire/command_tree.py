"""The commands that the bot registered, and the data of an interaction that invokes one."""

from . import payloads
from .guilds import GUILD_INSTALL, USER_INSTALL
from .responses import ApiError

CHAT_INPUT = 1
SUBCOMMAND, GROUP, STRING = 1, 2, 3


class CommandTree:
    def __init__(self):
        self.registered = {}  # Guild id, or None for global, to commands by name.
        self.user_install_is_on = True

    def register(self, guild, commands):
        for_users = any(USER_INSTALL in _installs(command) for command in commands)
        if for_users and not self.user_install_is_on:
            # Discord documents the rule but not its error. This is its usual one for a bad field.
            raise ApiError(400, 50035, "Invalid Form Body")
        common = {"application_id": str(payloads.APPLICATION_ID)}
        if guild is not None:
            common["guild_id"] = str(guild)
        self.registered[guild] = {
            command["name"]: command | common | {"id": str(payloads.snowflake())}
            for command in commands
        }

    def listed_in(self, guild):
        """The names that a member sees there. One that is registered twice is listed twice."""
        return [*self.registered.get(None, {}), *self.registered.get(guild, {})]

    def invocation(self, name, values, guild, installs):
        root, *path = name.split()
        command = (self.registered.get(None, {}) | self.registered.get(guild, {}))[root]
        if _installs(command).isdisjoint(installs):
            raise ValueError(f"/{root} is not offered by this kind of install")
        declared = _declared_options(command, path)
        _check(name, values, declared)
        options = [_option(declared[option], value) for option, value in values.items()]
        for part, kind in zip(reversed(path), (SUBCOMMAND, GROUP), strict=False):
            options = [{"name": part, "type": kind, "options": options}]

        data = {"id": command["id"], "name": root, "type": CHAT_INPUT, "options": options}
        if "guild_id" in command:
            data["guild_id"] = command["guild_id"]
        return data


def _installs(command):
    return {str(kind) for kind in command["integration_types"] or [GUILD_INSTALL]}


def _option(declaration, value):
    kind = declaration["type"]
    return {
        "name": declaration["name"],
        "type": kind,
        "value": str(value) if kind == STRING else value,
    }


def _declared_options(command, path):
    options = _options_by_name(command)
    for part in path:
        if part not in options:
            raise ValueError(f"/{command['name']} has no {part!r}, only {list(options)}")
        options = _options_by_name(options[part])
    return options


def _options_by_name(command):
    return {option["name"]: option for option in command.get("options", [])}


def _check(name, values, declared):
    """Catch a test's slips, which Discord's own client would never send."""
    if unknown := values.keys() - declared.keys():
        raise ValueError(f"/{name} has no option {unknown}, only {list(declared)}")
    for option, declaration in declared.items():
        choices = [choice["value"] for choice in declaration.get("choices", [])]
        if option not in values:
            if declaration.get("required"):
                raise ValueError(f"/{name} needs {option!r}")
        elif choices and values[option] not in choices:
            raise ValueError(f"/{name} takes {option!r} from {choices}, not {values[option]!r}")
