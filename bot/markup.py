"""Keeping plain text plain in a Discord message."""

import re
from functools import lru_cache

# Markdown and mentions anywhere; the colon of a link or an :emoji:; a list, heading or quote.
_MARKUP = re.compile(
    r"[\\*_~|`<>\[\]@]|:(?=/|[\w+-]+:)|(?:^|(?<=\n))[#+-](?=[ #])|(?<=\w)\.(?=gg/|com/)"
)
_NUMBERED = re.compile(r"^(\d+)([.)] )", re.MULTILINE)


@lru_cache(maxsize=4096)  # a scene's cards repeat the same names and phrases
def escape(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def shorten(text: str, room: int) -> str:
    return text if len(text) <= room else text[: room - 1] + "…"


def unmarked(markdown: str) -> str:
    """Our own markdown as plain text again."""
    return re.sub(r"\\(.)|\*", r"\1", markdown)
