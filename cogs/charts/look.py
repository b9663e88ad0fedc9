"""The look that all charts share. Lengths are in points: about a pixel each on a phone."""

from dataclasses import dataclass
from typing import Literal

from cogs.charts.data import Tone
from cogs.charts.lettering import Font

# Discord shrinks a picture that is taller than it is wide, so none may grow past this height.
WIDTH = HEIGHT = 320
MARGIN = 8
CONTENT_WIDTH = WIDTH - 2 * MARGIN

PAPER = "#fbf9f4"
INK = "#14263a"
SOFT_INK = "#4a5b6d"
RULE = "#d9dcdc"
WHITE = "#ffffff"

TITLE = Font(15, bold=True)
SMALL = Font(13)
STRONG = Font(13, bold=True)


@dataclass(frozen=True)
class Fill:
    colour: str
    ink: str = INK  # for text on top of it
    pattern: Literal["stripes", "dots", "crosses"] | None = None
    pattern_colour: str = WHITE


# Tones differ in lightness and in pattern as well as in hue.
TONES: dict[Tone, Fill] = {
    "good": Fill("#0f7f86", WHITE),
    "mixed": Fill("#f4b73f", INK, "stripes", "#c98a12"),
    "open": Fill("#cfe6f5", INK, "dots", "#86b6d8"),
    "bad": Fill("#6e1a25", WHITE, "crosses", "#a8505a"),
}
