"""Where something is stored."""

from msgspec import Struct


class Place(Struct, frozen=True):
    guild_id: int | None  # None in a DM
    channel_id: int
    parent_id: int | None = None  # of a thread or forum post
