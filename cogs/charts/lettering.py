"""The font: which text it can draw, and how wide that text is in points."""

import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

PIXELS_PER_POINT = 6

# Shipped with the bot, so that a picture is the same on every host.
_FONTS = Path(__file__).with_name("fonts")
_NOT_A_CHARACTER = "\uffff"


@dataclass(frozen=True)
class Font:
    size: float
    bold: bool = False


@cache
def typeface(font: Font) -> ImageFont.FreeTypeFont:
    file = _FONTS / ("Roboto-Bold.ttf" if font.bold else "Roboto-Regular.ttf")
    size = font.size * PIXELS_PER_POINT
    return ImageFont.FreeTypeFont(file, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """Return the text as one line, or "" if the font lacks any of its characters."""
    # NFKC turns decorative alphabets, a favourite in nicknames, into plain letters.
    line = " ".join(unicodedata.normalize("NFKC", text).split())
    # Stacked accents would climb into the line above, and control characters have no shape.
    line = "".join(c for c in line if unicodedata.category(c) not in {"Mn", "Me", "Cc", "Cf"})
    return "" if _glyph(_NOT_A_CHARACTER) in map(_glyph, line) else line.strip()


@lru_cache(maxsize=1024)
def _glyph(character: str) -> bytes:
    """The font draws the same box for every character that it lacks."""
    return bytes(typeface(Font(4)).getmask(character))


def width_of(text: str, font: Font) -> float:
    return typeface(font).getlength(text) / PIXELS_PER_POINT


def shorten(text: str, font: Font, width: float) -> str:
    """Cut out the middle if need be: the end is what tells "Guard 1" from "Guard 2"."""
    if width_of(text, font) <= width:
        return text

    def keeping(count: int) -> str:
        tail = count // 3
        return f"{text[: count - tail].rstrip()}…{text[len(text) - tail :].lstrip()}"

    counts = range(1, len(text))
    return keeping(bisect_right(counts, width, key=lambda count: width_of(keeping(count), font)))
