"""Reading and writing the JSON files that members download and upload."""

import json
from collections import Counter
from typing import Any

import msgspec

from rules.errors import RefusalError


def as_json(document: object) -> bytes:
    packed = msgspec.json.Encoder(decimal_format="number").encode(document)
    return msgspec.json.format(packed, indent=2) + b"\n"


def load(data: bytes) -> Any:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise RefusalError(
            f"The file is not JSON: it stops making sense at line {error.lineno}, column "
            f"{error.colno}. Look there for a comma, quote or bracket too many or too few."
        ) from None
    except (ValueError, RecursionError):
        raise RefusalError("The file is not JSON. Attach one that Undertow exported.") from None


def refuse_newer(document: Any, latest: int) -> None:
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > latest:
        raise RefusalError(f"The file has format {version}, from a newer Undertow than this one.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    group = dict(pairs)
    if len(group) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise RefusalError(f"The file gives “{key[:40]}” twice in one place. Remove one.")
    return group
