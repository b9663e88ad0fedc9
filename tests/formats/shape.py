"""Every name, type and default that the code stores. `python -m tests.formats.shape` records them.

Run that only for a format that has not been released. A released one needs a migration.
"""

import json
from pathlib import Path

import msgspec
from msgspec import inspect

from bot.storage.migrations import MIGRATIONS
from bot.storage.scenes import snapshot_type
from rules.games import GAMES
from rules.options import options_of
from rules.scene.events import Shared

RECORD = Path(__file__).parent / str(len(MIGRATIONS)) / "shape.json"


def current():
    shape = {}
    for key, game in GAMES.items():
        shape |= _fields(key, inspect.type_info(snapshot_type(game)))
        shape[f"{key} events"] = " ".join(sorted(game.event_kinds.__members__))
        shape[f"{key} items"] = sorted(game.sheet_type.known_items)
        for name, option in options_of(game.sheet_type).items():
            if option.kind.choices:
                shape[f"{key} choices of {name}"] = sorted(option.kind.choices)
        shape[f"{key} house rules"] = {rule.name: list(rule.values) for rule in game.house_rules}
    return shape | {"shared events": " ".join(sorted(Shared.__members__))}


def _fields(path, kind):
    """By path and not by class, since classes may be renamed freely."""
    match kind:
        case inspect.Metadata():
            return _fields(path, kind.type)
        case inspect.StructType():
            path += f"({kind.tag})" if kind.tag else ""
            found = {path: "strict" if kind.forbid_unknown_fields else "LAX"}
            for field in kind.fields:
                inner = f"{path}.{field.encode_name}"
                found |= {f"{inner} =": _default(field)} | _fields(inner, field.type)
            return found
        case inspect.UnionType() | inspect.TupleType():
            found = {}
            for each in kind.types if isinstance(kind, inspect.UnionType) else kind.item_types:
                for key, value in _fields(path, each).items():
                    found[key] = f"{found[key]}, {value}" if key in found else value
            return found
        case inspect.CollectionType():
            return _fields(f"{path}[]", kind.item_type)
        case inspect.DictType():
            return _fields(f"{path}{{}}", kind.value_type)
        case inspect.LiteralType():
            return {path: " ".join(sorted(kind.values))}
        case inspect.EnumType():
            return {path: " ".join(sorted(member.value for member in kind.cls))}
    return {path: type(kind).__name__.removesuffix("Type")}


def _default(field):
    if field.required:
        return "required"
    value = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return msgspec.json.encode(value).decode()


if __name__ == "__main__":
    RECORD.parent.mkdir(exist_ok=True)
    RECORD.write_text(json.dumps(current(), indent=0, sort_keys=True) + "\n", encoding="utf-8")
