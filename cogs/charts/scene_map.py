"""A side view of a scene: the water, who is where in it, and who is out."""

from collections.abc import Iterator, Mapping
from math import ceil, dist

from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from cogs.charts import look
from cogs.charts.canvas import Canvas, box, to_png
from cogs.charts.data import SceneMap
from cogs.charts.lettering import MISSING, drawable, shorten, width_of
from cogs.charts.map_layout import Spot, View, choose_view, place_tokens, token_radius
from cogs.charts.map_roster import draw_roster
from cogs.charts.map_scenery import (
    POST_X,
    SAND_HEIGHT,
    WOOD,
    draw_ground_and_measures,
    draw_sky_and_water,
    rope_anchor,
)
from cogs.charts.map_tokens import (
    draw_arm,
    draw_bubbles,
    draw_life_ring,
    draw_rope,
    draw_token,
    draw_trail,
)

Spots = Mapping[int, Spot]

_LINK_COLOUR = "#8fc6e8b0"
_LEAST_SKY = 44
_SIGN_COLUMNS = 11
_SIGN_PITCH = 25
_MOST_TAGGED = 8
_TAG_WIDTH = 96
_TAG_HEIGHT = 16


def draw_map(scene: SceneMap) -> bytes:
    return to_png(map_figure(scene))


def map_figure(scene: SceneMap) -> Figure:
    canvas = Canvas(scene.title)
    view = choose_view(scene)
    spots = place_tokens(scene, view)
    out = [index for index in range(len(scene.markers)) if index not in spots]

    # The sky grows to hold the sign, and any crowd that has piled up at the surface.
    top = canvas.cursor
    clear_sky = top + (ceil(len(out) / _SIGN_COLUMNS) * _SIGN_PITCH + 10 if out else 0)
    crowd = max((spot.radius - spot.centre[1] for spot in spots.values()), default=0)
    surface = clear_sky + max(_LEAST_SKY, crowd + 6)
    view = view.moved_down(surface)
    spots = {index: spot.moved_down(surface) for index, spot in spots.items()}

    draw_sky_and_water(canvas, view, top)
    _draw_links_to_true_places(canvas, spots, token_radius(scene))
    draw_ground_and_measures(canvas, scene, view)
    if out:
        _draw_sign(canvas, scene, view, out, box(6, top + 6, look.WIDTH - 6, clear_sky))
    _draw_trails_and_ropes(canvas, scene, view, spots)
    if len(spots) <= _MOST_TAGGED:
        _draw_tags(canvas, scene, view, spots, clear_sky + 2)
    _draw_holds(canvas, scene, spots)
    for index, spot in spots.items():
        draw_token(canvas, spot.centre, token_radius(scene), scene.markers[index].state, index)

    canvas.cursor = view.floor + SAND_HEIGHT + 6
    draw_roster(canvas, scene.markers)
    return canvas.finish()


def _draw_sign(canvas: Canvas, scene: SceneMap, view: View, out: list[int], room: Bbox) -> None:
    """A board with those who are out of the water, named if one row can hold them all."""
    if scene.has_safety:
        canvas.stroke([[(POST_X, room.y1), (POST_X, view.surface - 12)]], WOOD, 3)
    left = room.x0 + 38
    names = [drawable(scene.markers[index].name) for index in out]
    widths = [_SIGN_PITCH + width_of(name, look.SMALL) + 7 for name in names]
    if left + sum(widths) > room.x1:
        names, widths = [""] * len(out), [_SIGN_PITCH] * len(out)
    right = left + sum(widths[:_SIGN_COLUMNS]) + 2
    canvas.rounded_box(box(room.x0, room.y0, right, room.y1), "#cfe9c4", edge=WOOD)
    canvas.text((room.x0 + 7, (room.y0 + room.y1) / 2), "Out:", look.STRONG)
    for position, (index, name) in enumerate(zip(out, names, strict=True)):
        row, column = divmod(position, _SIGN_COLUMNS)
        x, y = left + sum(widths[:column]), room.y0 + 2 + (row + 0.5) * _SIGN_PITCH
        draw_token(canvas, (x + _SIGN_PITCH / 2, y), 11, scene.markers[index].state, index)
        canvas.text((x + _SIGN_PITCH + 2, y), name, look.SMALL)


def _draw_links_to_true_places(canvas: Canvas, spots: Spots, radius: float) -> None:
    """Join each token that had to make way to its true place, so that a crowd reads as one."""
    moved = [spot for spot in spots.values() if dist(spot.centre, spot.true_place) > spot.radius]
    canvas.stroke([[spot.true_place, spot.centre] for spot in moved], _LINK_COLOUR, 2 * radius + 7)


def _draw_trails_and_ropes(canvas: Canvas, scene: SceneMap, view: View, spots: Spots) -> None:
    for index, spot in spots.items():
        marker = scene.markers[index]
        trail = [*map(view.locate, marker.trail), spot.true_place]
        if len(set(trail)) > 1:
            draw_trail(canvas, trail)
        if marker.on_rope:
            draw_rope(canvas, rope_anchor(scene, view), spot.centre)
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
        canvas.circle(spot.centre, spot.radius, look.INK)
        draw_life_ring(canvas, spot.centre, spot.radius)


def _draw_tags(canvas: Canvas, scene: SceneMap, view: View, spots: Spots, top: float) -> None:
    """A name beside each token that has room for one. The roster names them all."""
    bounds = box(view.left, top, view.right, view.floor)
    taken = {index: _square_around(spot) for index, spot in spots.items()}
    tags: list[Bbox] = []
    for index, spot in spots.items():
        name = shorten(drawable(scene.markers[index].name), look.STRONG, _TAG_WIDTH)
        if not name.strip(MISSING):
            continue
        obstacles = [*tags, *(area for other, area in taken.items() if other != index)]
        is_afloat = spot.centre[1] <= view.surface
        for tag in _tag_areas(spot, width_of(name, look.STRONG) + 8, is_afloat):
            if _is_inside(tag, bounds) and not tag.padded(1).count_overlaps(obstacles):
                middle = ((tag.x0 + tag.x1) / 2, (tag.y0 + tag.y1) / 2)
                canvas.stroke([[spot.centre, middle]], look.INK, 2.5)
                canvas.rounded_box(tag, look.INK)
                canvas.text(middle, name, look.STRONG, look.WHITE, "center")
                tags.append(tag)
                break


def _square_around(spot: Spot) -> Bbox:
    return box(*spot.centre, *spot.centre).padded(spot.radius)


def _tag_areas(spot: Spot, width: float, is_afloat: bool) -> Iterator[Bbox]:
    """Best first. Under water that is below the token, clear of its bubbles and its trail."""
    x, y = spot.centre
    reach = spot.radius + 4
    above, below = y - reach - _TAG_HEIGHT, y + reach
    for top in (above, below) if is_afloat else (below, above):
        for left in (x - width / 2, x - 10, x + 10 - width):
            yield Bbox.from_bounds(left, top, width, _TAG_HEIGHT)
    for left in (x + reach, x - reach - width):
        yield Bbox.from_bounds(left, y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)


def _is_inside(area: Bbox, bounds: Bbox) -> bool:
    return bounds.contains(area.x0, area.y0) and bounds.contains(area.x1, area.y1)
