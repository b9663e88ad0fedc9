"""The backdrop of the map: sky, water, bottom and bank, with their measures."""

from math import sin

from cogs.charts import look
from cogs.charts.axes import draw_ticks, number_ticks
from cogs.charts.canvas import Box, Canvas
from cogs.charts.data import Point, SceneMap
from cogs.charts.look import Fill
from cogs.charts.map_layout import BANK_EDGE, FLOOR, View

WOOD = "#7a5230"
POST_X = 35

_SKY = "#dff1fb"
_SUN = "#ffe28a"
_SAND = "#ecd9a8"
_EARTH = "#c9a873"
_GRASS = "#5aa655"
_WEED = "#2f9a86"
_WATER_LAYERS = 12


def draw_sky_and_water(canvas: Canvas, view: View, top: float) -> None:
    _draw_sky(canvas, top, view.surface)
    _draw_water(canvas, view)


def draw_ground_and_measures(canvas: Canvas, scene: SceneMap, view: View) -> None:
    _draw_bottom(canvas, view)
    if scene.shallows and scene.shallows[1] < scene.bottom:
        x, y = view.locate(scene.shallows)
        shelf = [(0, y), (min(x, look.WIDTH), y), (min(x + 12, look.WIDTH), FLOOR), (0, FLOOR)]
        canvas.polygon(shelf, _SAND)
    if scene.flow:
        _draw_current(canvas, view, 1 if scene.flow > 0 else -1)
    _draw_depths(canvas, view)
    if scene.has_safety:
        _draw_bank(canvas, view)
    draw_ticks(canvas, number_ticks(view.to_x, scene.unit), FLOOR, look.INK)


def rope_anchor(scene: SceneMap, view: View) -> Point:
    """The post on the bank or, in open water, something above and out of the picture."""
    return (POST_X, view.surface - 16) if scene.has_safety else (0, view.surface - 36)


def _wave(y: float, height: float, phase: float = 0) -> list[Point]:
    return [(x, y + height * sin(x / 5 + phase)) for x in range(0, look.WIDTH + 1, 2)]


def _draw_sky(canvas: Canvas, top: float, surface: float) -> None:
    canvas.polygon(Box(0, top, look.WIDTH, surface + 4).corners, _SKY)
    canvas.circle((look.WIDTH - 22, surface - 27), 11, _SUN)
    for x, y in ((look.WIDTH - 44, surface - 20), (135, surface - 26)):
        canvas.rounded_box(Box.around((x, y), 37, 9), look.WHITE)
        canvas.circle((x - 4, y - 5), 7.5, look.WHITE)
        canvas.circle((x + 6, y - 3), 6, look.WHITE)


def _draw_water(canvas: Canvas, view: View) -> None:
    floor = [(look.WIDTH, FLOOR), (0, FLOOR)]
    for layer in range(_WATER_LAYERS):
        share = layer / _WATER_LAYERS
        wave = _wave(view.surface + share * (FLOOR - view.surface), 1.6, phase=2 * layer)
        canvas.polygon(wave + floor, f"hsl({200 + 12 * share}, 66%, {53 - 29 * share}%)")
    canvas.line(_wave(view.surface, 1.6), look.WHITE, 1.6)


def _draw_bottom(canvas: Canvas, view: View) -> None:
    for clump in (72, 158, 236):
        for x, height in ((clump, 10), (clump + 5, 15), (clump + 10, 8)):
            frond = [(x + 1.8 * sin(rise / 2.5 + x), FLOOR - rise) for rise in range(height)]
            canvas.line(frond, _WEED, 2)
    canvas.polygon(Box(0, FLOOR, look.WIDTH, look.HEIGHT).corners, _SAND)
    if view.is_cut:
        zigzag = [(x, FLOOR - 20 - x % 10 * 0.8) for x in range(0, look.WIDTH + 1, 5)]
        canvas.line(zigzag, look.PAPER, 2.5)


def _draw_current(canvas: Canvas, view: View, way: int) -> None:
    y = view.surface + 0.3 * (FLOOR - view.surface)
    for x in (150, 195, 240):
        canvas.line([(x - 12 * way, y), (x + 12 * way, y)], f"{look.WHITE}70", 1.6)
        head = [(x + 6 * way, y - 4), (x + 12 * way, y), (x + 6 * way, y + 4)]
        canvas.line(head, f"{look.WHITE}70", 1.6)


def _draw_depths(canvas: Canvas, view: View) -> None:
    x = look.WIDTH - 4
    for depth, label in view.depth_labels:
        y = view.to_y(depth)
        canvas.line([(0, y), (view.right, y)], f"{look.WHITE}40", 0.7)
        canvas.text((x, y), label, look.SMALL, look.WHITE, "right")
    canvas.text((x, FLOOR - 8), view.bottom_label, look.SMALL, look.WHITE, "right")


def _draw_bank(canvas: Canvas, view: View) -> None:
    top = view.surface - 7
    face = [(BANK_EDGE - 1.5 + 1.5 * sin(y / 7), y) for y in range(int(top), FLOOR, 3)]
    outline = [(0, top), *face, (BANK_EDGE, FLOOR), (0, FLOOR)]
    canvas.fill([outline], Fill(_EARTH, pattern="dots", pattern_colour="#b8955e"))
    canvas.line([(POST_X, top), (POST_X, top - 28)], WOOD, 3)
    flag = [(POST_X - 1, top - 29), (POST_X - 21, top - 22), (POST_X - 1, top - 15)]
    canvas.polygon(flag, _GRASS)
    canvas.rounded_box(Box(-4, top - 4, BANK_EDGE + 1, top + 4), _GRASS)
    canvas.rounded_box(Box(1, top + 7, BANK_EDGE - 4, top + 23), _SAND)
    canvas.text((BANK_EDGE / 2 - 1.5, top + 15), "Safe", look.STRONG, align="center")
