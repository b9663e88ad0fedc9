"""The things on the map, each a small picture at its place."""

from collections.abc import Callable, Sequence
from math import sin

from cogs.charts import look
from cogs.charts.canvas import Box, Canvas
from cogs.charts.data import Feature, Point, SceneMap
from cogs.charts.lettering import Font, drawable, shorten, width_of
from cogs.charts.look import Fill
from cogs.charts.map_layout import FLOOR, View
from cogs.charts.map_scenery import WOOD

_ROCK = Fill("#78808a", pattern="stripes", pattern_colour="#5c646e")
_IRON, _PLANK, _SCALES, _GOLD, _WARNING = "#2b3138", "#b9803f", "#6cc04a", "#ffd43b", "#d0202e"
_LABEL = Font(11, bold=True)
_HULL = [(-27, -7), (27, -7), (19, 7), (-21, 7)]
_BEAST = [(-24, -1), (-10, -5), (-7, -9), (-3, -6), (2, -10), (6, -6), (11, -9), (14, -4), (30, 1),
          (12, 6), (8, 11), (4, 7), (-6, 7), (-9, 11), (-11, 6), (-23, 6), (-13, 2)]  # fmt: skip

Drawer = Callable[[Canvas, View, Feature, Point], Point]


def draw_features(canvas: Canvas, scene: SceneMap, view: View) -> list[tuple[str, Point]]:
    """Returns each one's name, and where it could be written."""
    ordered = sorted(scene.features, key=lambda feature: feature.kind != "roof")
    return [
        (each.name, _DRAWERS.get(each.kind, _item)(canvas, view, each, _centre(view, each)))
        for each in ordered
    ]


def draw_names(
    canvas: Canvas, view: View, names: Sequence[tuple[str, Point]], taken: list[Box]
) -> None:
    """Where there is room. The message names them all."""
    for name, (x, y) in names:
        text = shorten(drawable(name), _LABEL, 100)
        width = width_of(text, _LABEL) + 6
        middle = min(max(x, view.left + width / 2), look.WIDTH - 3 - width / 2)
        boxes = (Box.around((middle, y + down), width, 14) for down in (0, 15, -15, 30, -30))
        fitting = (box for box in boxes if view.top < box.top and box.bottom <= FLOOR)
        free = next((box for box in fitting if not any(map(box.overlaps, taken))), None)
        if text and free:
            canvas.rounded_box(free, f"{look.PAPER}e6")
            canvas.text(free.centre, text, _LABEL, align="center")
            taken.append(free)


def _centre(view: View, feature: Feature) -> Point:
    x, y = view.locate(feature.place)
    return x, min(y, FLOOR - 9)


def _around(centre: Point, outline: Sequence[Point]) -> list[Point]:
    return [(centre[0] + x, centre[1] + y) for x, y in outline]


def _outlined(canvas: Canvas, outline: Sequence[Point], colour: str) -> None:
    canvas.line([*outline, *outline[:2]], look.INK, 1.8)
    canvas.polygon(outline, colour)


def _roof(canvas: Canvas, view: View, roof: Feature, at: Point) -> Point:
    end = look.WIDTH if roof.to is None else view.to_x(roof.to)
    under = view.surface + (-20 if roof.has_air else 3)
    slab = Box(at[0], under - 17, max(end, at[0] + 3), under)
    canvas.fill([slab.corners], _ROCK)
    return slab.centre


def _boat(canvas: Canvas, view: View, boat: Feature, at: Point) -> Point:
    centre = max(at[0], view.left + 24), at[1]
    _outlined(canvas, _around(centre, _HULL), _PLANK)
    canvas.line(_around(centre, [(-24, -1), (23, -1)]), WOOD, 1)
    return centre[0], centre[1] + 17


def _float(canvas: Canvas, view: View, thing: Feature, at: Point) -> Point:
    canvas.rounded_box(Box.around((at[0], at[1] + 3), 38, 11), _PLANK, edge=look.INK)
    for x in (-13, 13):
        canvas.line(_around(at, [(x, -2), (x, 8)]), _IRON, 1.4)
    return at[0], at[1] + 22


def _bar(canvas: Canvas, view: View, bar: Feature, at: Point) -> Point:
    x, top = at[0] + (3 if at[0] <= view.left else 0), view.surface - 22
    for side in (-2.5, 2.5):
        canvas.line([(x + side, top), (x + side, FLOOR)], _IRON, 2)
    for y in range(int(top), FLOOR, 11):
        canvas.line([(x - 5, y), (x + 5, y)], _IRON, 1.6)
    return x, (view.surface + FLOOR) / 2


def _snag(canvas: Canvas, view: View, snag: Feature, at: Point) -> Point:
    net = Box.around((at[0], at[1] + 6), 48, 36)
    canvas.rounded_box(net, f"{_IRON}70", edge=_IRON)
    for step in range(6, 48, 7):
        canvas.line([(net.left + step, net.top), (net.left + step, net.bottom)], "#d9dcdc", 0.8)
    for step in range(6, 36, 8):
        canvas.line([(net.left, net.top + step), (net.right, net.top + step)], "#d9dcdc", 0.8)
    return at[0], net.bottom + 8


def _creature(canvas: Canvas, view: View, creature: Feature, at: Point) -> Point:
    centre = min(at[0] + 24, look.WIDTH - 32), max(at[1], view.surface + 4)
    _outlined(canvas, _around(centre, _BEAST), _SCALES)
    canvas.circle((centre[0] - 10, centre[1] - 2), 1.6, look.INK)
    return centre[0], centre[1] + 21


def _hazard(canvas: Canvas, view: View, hazard: Feature, at: Point) -> Point:
    foam = [(at[0] + 3 * sin(y / 4), y) for y in range(int(view.surface), FLOOR, 2)]
    canvas.line(foam, f"{look.WHITE}c0", 7)
    _warning_sign(canvas, (at[0], view.surface - 13))
    return at[0], view.surface + 30


def _river(canvas: Canvas, view: View, hazard: Feature, at: Point) -> Point:
    """A hazard that comes after a time has no place, so it is a sign in the sky."""
    _warning_sign(canvas, (view.left + 20, view.surface - 27))
    return view.left + 34 + min(100, width_of(hazard.name, _LABEL)) / 2 + 3, view.surface - 27


def _warning_sign(canvas: Canvas, centre: Point) -> None:
    _outlined(canvas, _around(centre, [(0, -12), (12, 9), (-12, 9)]), _WARNING)
    canvas.text((centre[0], centre[1] + 1.5), "!", look.STRONG, look.WHITE, "center")


def _item(canvas: Canvas, view: View, item: Feature, at: Point) -> Point:
    canvas.rounded_box(Box.around(at, 22, 16), _GOLD, edge=look.INK)
    canvas.line(_around(at, [(-11, -2), (11, -2)]), look.INK, 1)
    canvas.circle(at, 2, look.INK)
    return at[0], at[1] - 17


_DRAWERS: dict[str, Drawer] = {
    "roof": _roof,
    "boat": _boat,
    "float": _float,
    "bar": _bar,
    "snag": _snag,
    "creature": _creature,
    "hazard": _hazard,
    "river": _river,
    "item": _item,
}
