"""The base of every value that is saved, and how a changed copy of one is made."""

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:  # mypy checks the field names given to this one, and not to msgspec's
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Stored", "replace"]


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Saved as JSON under its field names, with defaults left out.

    Changing a name or a default therefore changes the database format, and needs a migration.
    """
