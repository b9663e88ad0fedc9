"""A side view of a scene: the water, who is where in it, and who is out."""

from collections.abc import Iterator, Mapping
from math import ceil, dist

from cogs.charts import look
from cogs.charts.canvas import Box, Canvas
from cogs.charts.data import SceneMap
from cogs.charts.lettering import drawable, shorten, width_of
from cogs.charts.map_features import draw_features, draw_names
from cogs.charts.map_layout import FLOOR, Spot, View, choose_view, place_tokens, token_radius
from cogs.charts.map_scenery import (
    WOOD,
    draw_ground_and_measures,
    draw_sky_and_water,
    rope_anchor,
)
from cogs.charts.map_tokens import (
    draw_arm,
    draw_bubbles,
    draw_key,
    draw_life_ring,
    draw_rope,
    draw_token,
    draw_trail,
)

Spots = Mapping[int, Spot]

_LINK_COLOUR = "#8fc6e8"
_SIGN_COLUMNS = 10
_SIGN_PITCH = 24
_MOST_TAGGED = 8
_TAG_WIDTH = 96
_TAG_HEIGHT = 18


def draw_map(scene: SceneMap) -> bytes:
    """The map is always the same size. The water takes what the key and the sign leave."""
    canvas = Canvas(scene.title)
    draw_key(canvas, scene.markers)
    top = canvas.cursor + 3
    gone = [(index, marker) for index, marker in enumerate(scene.markers) if marker.place is None]
    signs, sign_bottom = [], top
    for words, swept in (("Out:", False), ("Swept:", True)):
        if them := [index for index, marker in gone if marker.swept == swept]:
            height = ceil(len(them) / _SIGN_COLUMNS) * _SIGN_PITCH + 8
            signs.append(
                (words, them, Box(6, sign_bottom + 4, look.WIDTH - 6, sign_bottom + height))
            )
            sign_bottom += height
    view = choose_view(scene, sign_bottom)
    spots = place_tokens(scene, view)

    draw_sky_and_water(canvas, view, top)
    _draw_links_to_true_places(canvas, scene, spots)
    draw_ground_and_measures(canvas, scene, view)
    names = draw_features(canvas, scene, view)
    for words, them, room in signs:
        _draw_sign(canvas, scene, words, them, room)
    _draw_trails_and_ropes(canvas, scene, view, spots)
    taken = [Box.around(spot.centre, 2 * spot.radius, 2 * spot.radius) for spot in spots.values()]
    draw_names(canvas, view, names, taken)
    if len(spots) <= _MOST_TAGGED:
        _draw_tags(canvas, scene, view, spots, taken)
    _draw_holds(canvas, scene, spots)
    for index, spot in spots.items():
        draw_token(canvas, spot.centre, token_radius(scene), scene.markers[index].state, index)
    canvas.cursor = look.HEIGHT
    return canvas.to_png()


def _draw_sign(canvas: Canvas, scene: SceneMap, words: str, out: list[int], room: Box) -> None:
    """A board with those who are out of the water, named if one row can hold them all."""
    left = room.left + 10 + width_of(words, look.STRONG)
    names = [drawable(scene.markers[index].name) for index in out]
    widths = [_SIGN_PITCH + width_of(name, look.SMALL) + 7 for name in names]
    if left + sum(widths) > room.right:
        names, widths = [""] * len(out), [_SIGN_PITCH] * len(out)
    swept = scene.markers[out[0]].swept
    right = left + sum(widths[:_SIGN_COLUMNS]) + 2
    canvas.rounded_box(
        Box(room.left, room.top, right, room.bottom), "#f6d5cf" if swept else "#cfe9c4", edge=WOOD
    )
    canvas.text((room.left + 7, room.centre[1]), words, look.STRONG)
    for position, (index, name) in enumerate(zip(out, names, strict=True)):
        row, column = divmod(position, _SIGN_COLUMNS)
        x, y = left + sum(widths[:column]), room.top + 2 + (row + 0.5) * _SIGN_PITCH
        draw_token(canvas, (x + _SIGN_PITCH / 2, y), 11, scene.markers[index].state, index)
        canvas.text((x + _SIGN_PITCH + 2, y), name, look.SMALL)


def _draw_links_to_true_places(canvas: Canvas, scene: SceneMap, spots: Spots) -> None:
    """Join each token that had to make way to its true place, so that a crowd reads as one."""
    radius = token_radius(scene)
    for spot in spots.values():
        if dist(spot.centre, spot.true_place) > spot.radius:
            canvas.line([spot.true_place, spot.centre], _LINK_COLOUR, 2 * radius + 7)
            for end in (spot.true_place, spot.centre):
                canvas.circle(end, radius + 3.5, _LINK_COLOUR)


def _draw_trails_and_ropes(canvas: Canvas, scene: SceneMap, view: View, spots: Spots) -> None:
    for index, spot in spots.items():
        marker = scene.markers[index]
        trail = [*map(view.locate, marker.trail), spot.true_place]
        if len(set(trail)) > 1:
            draw_trail(canvas, trail)
        if marker.on_rope:
            boat = None if marker.rope_from is None else view.locate((marker.rope_from, 0))
            draw_rope(canvas, boat or rope_anchor(scene, view), spot.centre)
        if marker.state in {"sinking", "drowning"}:
            x, y = spot.centre
            draw_bubbles(canvas, (x, y - spot.radius), view.surface)


def _draw_holds(canvas: Canvas, scene: SceneMap, spots: Spots) -> None:
    for index, spot in spots.items():
        rescuer = scene.markers[index].held_by
        if rescuer is None:
            continue
        if rescuer in spots:
            draw_arm(canvas, spots[rescuer].centre, spot.centre)
        draw_life_ring(canvas, spot.centre, spot.radius)


def _draw_tags(canvas: Canvas, scene: SceneMap, view: View, spots: Spots, taken: list[Box]) -> None:
    """Write a name beside each token that has room for one, if the font can draw it."""
    bounds = Box(view.left, view.top + 2, view.right, FLOOR)
    for index, spot in spots.items():
        name = shorten(drawable(scene.markers[index].name), look.STRONG, _TAG_WIDTH)
        boxes = _tag_boxes(spot, width_of(name, look.STRONG) + 8, spot.centre[1] <= view.surface)
        free = [box for box in boxes if bounds.holds(box) and not any(map(box.overlaps, taken))]
        if name and free:
            tag = free[0]
            canvas.line([spot.centre, tag.centre], look.INK, 2.5)
            canvas.rounded_box(tag, look.INK)
            canvas.text(tag.centre, name, look.STRONG, look.WHITE, "center")
            taken.append(tag)


def _tag_boxes(spot: Spot, width: float, is_afloat: bool) -> Iterator[Box]:
    """Best first. Under water that is below the token, clear of its bubbles and its trail."""
    x, y = spot.centre
    reach = spot.radius + 4
    above, below = y - reach - _TAG_HEIGHT / 2, y + reach + _TAG_HEIGHT / 2
    for middle in (above, below) if is_afloat else (below, above):
        for shift in (0, width / 2 - 10, 10 - width / 2):
            yield Box.around((x + shift, middle), width, _TAG_HEIGHT)
    for shift in (reach + width / 2, -reach - width / 2):
        yield Box.around((x + shift, y), width, _TAG_HEIGHT)
