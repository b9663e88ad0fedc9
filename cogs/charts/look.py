"""The look that all charts share. Lengths are in points, and a point is a pixel on a phone."""

from dataclasses import dataclass

from cogs.charts.data import Tone
from cogs.charts.lettering import Font

WIDTH = 340
MARGIN = 10
CONTENT_WIDTH = WIDTH - 2 * MARGIN

PAPER = "#fbf9f4"
INK = "#14263a"
SOFT_INK = "#4a5b6d"
RULE = "#d9dcdc"
WHITE = "#ffffff"

TITLE = Font(15, bold=True)
LONG_TITLE = Font(12, bold=True)
BODY = Font(13)
SMALL = Font(11.5)
STRONG = Font(11.5, bold=True)


@dataclass(frozen=True)
class Fill:
    colour: str
    ink: str = INK  # for text on top of it
    hatch: str | None = None
    hatch_colour: str = WHITE


# Tones differ in lightness and in pattern as well as in hue.
TONES: dict[Tone, Fill] = {
    "good": Fill("#0f7f86", WHITE),
    "mixed": Fill("#f4b73f", INK, "///", "#c98a12"),
    "open": Fill("#cfe6f5", INK, "..", "#86b6d8"),
    "bad": Fill("#6e1a25", WHITE, "xxx", "#a8505a"),
}
