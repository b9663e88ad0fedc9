"""Under the map: whose number is whose, and what the shapes mean."""

from collections.abc import Sequence
from math import ceil

from cogs.charts import look
from cogs.charts.canvas import Canvas
from cogs.charts.data import Marker
from cogs.charts.lettering import drawable, width_of, wrap
from cogs.charts.map_tokens import TOKENS, draw_life_ring, draw_rope, draw_token

_MOST_IN_ONE_COLUMN = 6
_TOKEN_RADIUS = 10
_INDENT = 25
_ROW_HEIGHT = 23


def draw_roster(canvas: Canvas, markers: Sequence[Marker]) -> None:
    """A few swimmers each get their state in words; a crowd shares a key."""
    if len(markers) <= _MOST_IN_ONE_COLUMN:
        for index, marker in enumerate(markers):
            _draw_row(canvas, index, marker)
    else:
        _draw_columns(canvas, markers)
        _draw_key(canvas, markers)


def _draw_row(canvas: Canvas, index: int, marker: Marker) -> None:
    status = _status(marker)
    room = look.CONTENT_WIDTH - _INDENT - width_of(status, look.SMALL) - 10
    lines = wrap(drawable(marker.name), look.BODY, room, max_lines=2)
    y = canvas.add_row(len(lines) * look.BODY.line_height + 7)
    draw_token(canvas, (look.MARGIN + _TOKEN_RADIUS, y), _TOKEN_RADIUS, marker.state, index)
    canvas.paragraph((look.MARGIN + _INDENT, y), lines, look.BODY)
    canvas.text((look.WIDTH - look.MARGIN, y), status, look.SMALL, look.SOFT_INK, "right")


def _status(marker: Marker) -> str:
    words = [] if marker.state == "fit" else [str(marker.state)]
    if marker.place is None:
        words.append("out")
    elif marker.held_by is not None:
        words.append(f"held by {marker.held_by + 1}")
    elif marker.on_rope:
        words.append("on a rope")
    elif not words:
        words.append("under water" if marker.place[1] > 0 else "afloat")
    return ", ".join(words)


def _draw_columns(canvas: Canvas, markers: Sequence[Marker]) -> None:
    """Three columns if every name fits on a line of one, or else two."""
    names = [drawable(marker.name) for marker in markers]
    widest = max(width_of(name, look.SMALL) for name in names)
    columns = 3 if widest + _INDENT + 3 <= look.CONTENT_WIDTH / 3 else 2
    width = look.CONTENT_WIDTH / columns
    wrapped = [wrap(name, look.SMALL, width - _INDENT - 3, max_lines=2) for name in names]
    rows = ceil(len(markers) / columns)
    for row in range(rows):
        indexes = range(row, len(markers), rows)
        lines = max(len(wrapped[index]) for index in indexes)
        y = canvas.add_row(max(_ROW_HEIGHT, lines * look.SMALL.line_height + 2))
        for column, index in enumerate(indexes):
            x = look.MARGIN + column * width
            draw_token(canvas, (x + _TOKEN_RADIUS, y), _TOKEN_RADIUS, markers[index].state, index)
            canvas.paragraph((x + _INDENT, y), wrapped[index], look.SMALL)


def _draw_key(canvas: Canvas, markers: Sequence[Marker]) -> None:
    y = canvas.add_row(9)
    canvas.stroke([[(look.MARGIN, y), (look.WIDTH - look.MARGIN, y)]], look.RULE)
    states = [state for state in TOKENS if any(marker.state == state for marker in markers)]
    labels: list[str] = [*states]
    if any(marker.held_by is not None for marker in markers):
        labels.append("held")
    if any(marker.on_rope for marker in markers):
        labels.append("rope")
    icons = dict(zip(labels, canvas.legend(labels, icon_width=14), strict=True))
    for state in states:
        draw_token(canvas, icons[state], 6.5, state)
    if "held" in icons:
        draw_life_ring(canvas, icons["held"], 7.5)
    if "rope" in icons:
        x, y = icons["rope"]
        draw_rope(canvas, (x - 6, y - 4), (x + 6, y + 4))
