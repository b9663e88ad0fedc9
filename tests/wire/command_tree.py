"""The commands that the bot registered, and the data of an interaction that invokes one."""

from . import payloads
from .messages import File

CHAT_INPUT = 1
SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, NUMBER, ATTACHMENT = 1, 2, 3, 4, 5, 6, 10, 11
TYPE_OF_VALUE = {str: STRING, int: INTEGER, bool: BOOLEAN, float: NUMBER, File: ATTACHMENT}


class CommandTree:
    def __init__(self, member_payload, upload):
        self.registered = {}  # Guild id, or None for global, to commands by name.
        self._member_payload = member_payload
        self._upload = upload

    def register(self, guild, commands):
        common = {"application_id": str(payloads.APPLICATION_ID)}
        if guild is not None:
            common["guild_id"] = str(guild)
        self.registered[guild] = {
            command["name"]: command | common | {"id": str(payloads.snowflake())}
            for command in commands
        }

    def invocation(self, name, values, guild):
        """An unregistered command is sent all the same, as from a client with a stale list."""
        root, *path = name.split()
        command = self._find(root, guild)
        if command is None:
            command = {"id": str(payloads.snowflake())}
            types = {option: TYPE_OF_VALUE[type(value)] for option, value in values.items()}
        else:
            declared = _declared_options(command, path)
            _check(name, values, declared)
            types = {option: declared[option]["type"] for option in values}

        resolved = {}
        options = [
            {"name": option, "type": kind, "value": self._encode(kind, values[option], resolved)}
            for option, kind in types.items()
        ]
        for part, kind in zip(reversed(path), (SUBCOMMAND, GROUP), strict=False):
            options = [{"name": part, "type": kind, "options": options}]

        data = {"id": command["id"], "name": root, "type": CHAT_INPUT, "options": options}
        if "guild_id" in command:
            data["guild_id"] = command["guild_id"]
        if guild is None:
            resolved.pop("members", None)
        if resolved:
            data["resolved"] = resolved
        return data

    def _find(self, root, guild):
        return self.registered.get(guild, {}).get(root) or self.registered.get(None, {}).get(root)

    def _encode(self, kind, value, resolved):
        """Users and files travel as ids, and are described in `resolved`."""
        if kind == USER:
            member = self._member_payload(value)
            resolved.setdefault("users", {})[str(value)] = member.pop("user")
            resolved.setdefault("members", {})[str(value)] = member
        elif kind == ATTACHMENT:
            attachment = self._upload(value)
            resolved.setdefault("attachments", {})[attachment["id"]] = attachment
            return attachment["id"]
        return value if kind in {INTEGER, BOOLEAN, NUMBER} else str(value)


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
