"""Making anyone's text drawable, and fitting it to a width in points."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from matplotlib import get_data_path
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties, get_font

PIXELS_PER_POINT = 3
DPI = 72 * PIXELS_PER_POINT
MISSING = "□"

# The faces that ship with matplotlib, so that a picture is the same on every host.
_REGULAR = Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
_BOLD = _REGULAR.with_name("DejaVuSans-Bold.ttf")


@dataclass(frozen=True)
class Font:
    size: float
    bold: bool = False

    @property
    def line_height(self) -> float:
        return self.size * 1.25

    def properties(self) -> FontProperties:
        return FontProperties(fname=_BOLD if self.bold else _REGULAR, size=self.size)


def drawable(text: str) -> str:
    """One line that the font can draw, with a single box for each run that it cannot."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return re.sub(f"{MISSING}+", MISSING, "".join(map(_drawable_character, line))).strip()


def _drawable_character(character: str) -> str:
    # Stacked accents would climb into the line above, and format characters would reorder it.
    if unicodedata.category(character) in {"Mn", "Me", "Cc", "Cf"}:
        return ""
    # Decorative alphabets, a favourite in nicknames, have plain equivalents.
    for candidate in (character, unicodedata.normalize("NFKC", character)):
        if _glyphs().issuperset(map(ord, candidate)):
            return candidate
    return MISSING


@cache
def _glyphs() -> frozenset[int]:
    regular, bold = (frozenset(get_font(face).get_charmap()) for face in (_REGULAR, _BOLD))
    return regular & bold


@lru_cache(maxsize=2048)
def width_of(text: str, font: Font) -> float:
    renderer: RendererBase = RendererAgg(1, 1, DPI)  # type: ignore[no-untyped-call]
    pixels, _, _ = renderer.get_text_width_height_descent(text, font.properties(), ismath=False)
    return pixels / PIXELS_PER_POINT


def shorten(text: str, font: Font, width: float) -> str:
    """Elide the middle if need be: the end is what tells "Guard 1" from "Guard 2"."""
    if width_of(text, font) <= width:
        return text

    def keeping(count: int) -> str:
        tail = count // 3
        return f"{text[: count - tail].rstrip()}…{text[len(text) - tail :].lstrip()}"

    counts = range(1, len(text))
    return keeping(bisect_right(counts, width, key=lambda count: width_of(keeping(count), font)))


def wrap(text: str, font: Font, width: float, max_lines: int) -> list[str]:
    """Break between words where possible, and shorten only what the last line cannot hold."""
    if max_lines == 1 or width_of(text, font) <= width:
        return [shorten(text, font, width)]
    ends = range(1, len(text))
    fitting = bisect_right(ends, width, key=lambda end: width_of(text[:end], font))
    space = text.rfind(" ", 0, fitting + 1)
    end = space if space > fitting // 3 else fitting
    return [text[:end], *wrap(text[end:].lstrip(), font, width, max_lines - 1)]
