"""The pieces on the map: a numbered token whose shape gives the state, life rings and ropes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin

from cogs.charts import look
from cogs.charts.canvas import Canvas
from cogs.charts.data import Point, State
from cogs.charts.lettering import Font
from cogs.charts.look import Fill

_RING = "#ff7a1a"


@dataclass(frozen=True)
class _Token:
    outline: Sequence[Point]  # about the origin, with a radius of about 1
    fill: Fill
    edge: str = look.INK


def _on_circle(degrees: float, radius: float = 1) -> Point:
    return radius * cos(radians(degrees)), radius * sin(radians(degrees))


_CIRCLE = [_on_circle(degrees, 0.92) for degrees in range(0, 360, 10)]
_DOWN_ARROW = [(-0.82, -0.66), (0.82, -0.66), (0.82, 0.36), (0, 1), (-0.82, 0.36)]
_BURST = [_on_circle(18 * point, 0.86 if point % 2 else 1.1) for point in range(20)]
_SLAB = [(-0.88, -0.62), (0.88, -0.62), (0.88, 0.62), (-0.88, 0.62)]
_HEADSTONE = [
    *((0.78 * x, 0.78 * y - 0.2) for x, y in map(_on_circle, range(180, 361, 15))),
    (0.78, 0.76),
    (-0.78, 0.76),
]

TOKENS: dict[State, _Token] = {
    "fit": _Token(_CIRCLE, Fill(look.WHITE)),
    "sinking": _Token(_DOWN_ARROW, Fill("#ffd43b")),
    "drowning": _Token(_BURST, Fill("#d0202e", look.WHITE), edge=look.WHITE),
    "unconscious": _Token(_SLAB, Fill("#c3b1e6")),
    "dead": _Token(_HEADSTONE, Fill("#22252b", look.WHITE), edge=look.WHITE),
}


def draw_token(
    canvas: Canvas, centre: Point, radius: float, state: State, index: int | None = None
) -> None:
    """The token of the marker with the given index, or a blank one for the key."""
    token = TOKENS[state]
    outline = [(centre[0] + radius * x, centre[1] + radius * y) for x, y in token.outline]
    canvas.stroke([[*outline, outline[0]]], token.edge, 2)
    canvas.fill([outline], token.fill)
    if index is not None:
        font = Font(radius * (1.15 if index < 9 else 0.95), bold=True)
        canvas.text(centre, str(index + 1), font, token.fill.ink, "center")


def draw_life_ring(canvas: Canvas, centre: Point, radius: float) -> None:
    width = 2 + radius / 8
    offsets = (_on_circle(degrees, radius - width / 2) for degrees in range(0, 361, 5))
    circle = [(centre[0] + x, centre[1] + y) for x, y in offsets]
    canvas.stroke([circle], _RING, width)
    canvas.stroke([circle[start : start + 3] for start in (8, 26, 44, 62)], look.WHITE, width - 0.8)


def draw_arm(canvas: Canvas, rescuer: Point, held: Point) -> None:
    canvas.stroke([[rescuer, held]], look.WHITE, 7.5)
    canvas.stroke([[rescuer, held]], _RING, 5.5)


def draw_rope(canvas: Canvas, start: Point, end: Point) -> None:
    canvas.stroke([[start, end]], "#5d3a17", 3.2)
    canvas.stroke([[start, end]], "#f3d9a0", 1.8, dashes=(2, 1))


def draw_trail(canvas: Canvas, points: Sequence[Point]) -> None:
    # The dark line shows along the white surface, and the pale dashes in deep water.
    canvas.stroke([points], f"{look.INK}80", 3)
    canvas.stroke([points], look.WHITE, 1.6, dashes=(1.6, 1.6))
    canvas.circle(points[0], 2.6, look.WHITE, edge=look.INK)


def draw_bubbles(canvas: Canvas, source: Point, surface: float) -> None:
    x, y = source
    for across, rise, radius in ((5, 4, 1.6), (9, 10, 2.3), (5, 18, 3)):
        if y - rise - radius > surface + 2:
            canvas.circle((x + across, y - rise), radius, f"{look.WHITE}40", edge=look.WHITE)
