"""An encounter as it is written down. Every value is as it would be typed."""

from typing import Any, Literal

from msgspec import Struct


class _Part(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    pass


class Person(_Part, kw_only=True):
    name: str
    player: bool = False  # stands in for a player, and is there only in an example
    sheet: dict[str, Any] = {}
    harm: dict[str, Any] = {}
    ashore: bool = False
    distance: Any = None
    depth: Any = None
    order: Literal["swim", "tread"] | None = None
    set: dict[str, Any] = {}  # fields of /scene set


class Encounter(_Part, kw_only=True):
    name: str
    game: str
    title: str = ""
    story: str = ""
    water: dict[str, Any] = {}
    things: list[dict[str, Any]] = []  # each has a kind, and that kind's options of /water
    people: list[Person] = []
