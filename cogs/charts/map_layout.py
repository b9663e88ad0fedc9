"""Where things go on the map: the scales, and a spot of their own for each swimmer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, dist, floor, hypot

from cogs.charts import look
from cogs.charts.axes import Scale, format_number, multiples, round_steps
from cogs.charts.data import Marker, Point, SceneMap
from cogs.charts.lettering import width_of

BANK_EDGE = 40
FLOOR = look.HEIGHT - 24  # the y of the bottom; the distances are written below it
_LEAST_SKY = 42
_GAP = 1
_ARM_LENGTH = 5
_RING_WIDTH = 4
_SEARCH_STEP = 4
_SHALLOWEST_CUT = 10  # in the scene's unit
_CUT_HEIGHT = 34


@dataclass(frozen=True)
class View:
    """The stretch of water shown. Water far deeper than anyone has been is cut short."""

    to_x: Scale
    to_y: Scale
    depth_labels: tuple[tuple[float, str], ...]  # (depth, label), not counting the bottom
    bottom_label: str
    left: float  # tokens stay between the bank and the depth labels
    right: float
    top: float

    @property
    def surface(self) -> float:
        return self.to_y.start

    @property
    def is_cut(self) -> bool:
        return self.to_y.end < FLOOR

    def locate(self, place: Point) -> Point:
        return self.to_x(place[0]), self.to_y(place[1])


@dataclass(frozen=True)
class Spot:
    """The circle that a swimmer's token takes up, as near as can be to their true place."""

    centre: Point
    radius: float
    true_place: Point


def token_radius(scene: SceneMap) -> float:
    return 13 if len(scene.markers) <= 8 else 11


def choose_view(scene: SceneMap, top: float) -> View:
    """Fit every place and trail between `top` and the floor."""
    in_water = [marker for marker in scene.markers if marker.place]
    places = [place for marker in in_water for place in (*marker.trail, marker.place) if place]
    for feature in scene.features:
        places += [feature.place] if feature.kind != "river" else []
        places += [] if feature.to is None else [(feature.to, 0)]
    # A crowd at the surface piles up into the sky.
    afloat = sum(marker.place[1] == 0 for marker in in_water if marker.place)
    surface = top + max(_LEAST_SKY, 4.5 * afloat)
    shown = _depth_shown(scene.bottom, max((depth for _, depth in places), default=0))
    to_y = Scale(0, shown, surface, FLOOR if shown == scene.bottom else FLOOR - _CUT_HEIGHT)

    depths = multiples(next(round_steps(shown / 4)), 0, shown)[1:]
    labels = tuple(
        (depth, f"{format_number(depth)} {scene.unit}")
        for depth in depths
        if to_y(depth) < FLOOR - 22
    )
    bottom_label = f"{format_number(scene.bottom)} {scene.unit}"
    texts = [bottom_label, *(label for _, label in labels)]
    left = BANK_EDGE if scene.has_safety else 4
    right = look.WIDTH - 6 - max(width_of(text, look.SMALL) for text in texts)

    near, far = _distances_shown([distance for distance, _ in places], scene.has_safety)
    to_x = Scale(near, far, left if scene.has_safety else left + 24, right - 18)
    return View(to_x, to_y, labels, bottom_label, left, right, top)


def _depth_shown(bottom: float, deepest: float) -> float:
    enough = next(round_steps(max(deepest * 1.1, _SHALLOWEST_CUT)))
    return enough if bottom > 3 * enough else bottom


def _distances_shown(distances: Sequence[float], has_safety: bool) -> tuple[float, float]:
    near, far = min(distances, default=0), max(distances, default=0)
    if has_safety:
        return 0, max(ceil(far * 1.1), 5) if distances else 10
    padding = max((far - near) * 0.1, 5)
    start = floor(near - padding)
    return max(start, 0) if near >= 0 else start, ceil(far + padding)


def place_tokens(scene: SceneMap, view: View) -> dict[int, Spot]:
    """A spot for each marker in the water, by index. Spots overlap only if the map is full."""
    spots: dict[int, Spot] = {}
    for index in _placing_order(scene.markers):
        marker = scene.markers[index]
        if marker.place is None:
            continue
        rescuer = None if marker.held_by is None else spots.get(marker.held_by)
        radius = token_radius(scene) + (0 if marker.held_by is None else _RING_WIDTH)
        x, y = view.locate(marker.place)
        true_place = (max(x, view.left + 24), y - radius - 3) if marker.aboard else (x, y)
        start = rescuer.centre if rescuer else true_place
        taken = [
            (spot.centre, spot.radius + radius + (_ARM_LENGTH if spot is rescuer else _GAP))
            for spot in spots.values()
        ]
        free = (
            candidate
            for candidate in _candidates(start, radius, view, marker)
            if all(dist(candidate, other) >= clearance for other, clearance in taken)
        )
        spots[index] = Spot(next(free, true_place), radius, true_place)
    return spots


def _placing_order(markers: Sequence[Marker]) -> list[int]:
    """Each rescuer and then whom they hold, while there is room side by side; then the rest."""
    holds = [(marker.held_by, index) for index, marker in enumerate(markers)]
    paired = [index for rescuer, held in holds if rescuer is not None for index in (rescuer, held)]
    return list(dict.fromkeys([*paired, *range(len(markers))]))


def _candidates(start: Point, radius: float, view: View, marker: Marker) -> Iterator[Point]:
    """Centres by rising distance from the start, all on the swimmer's own side of the surface."""
    left, right = view.left + radius + 1, view.right - radius
    under, afloat = (
        (view.surface + radius + 4, FLOOR - radius + 3),
        (view.top + radius, start[1] if marker.aboard else view.surface),
    )
    top, bottom = under if marker.is_under else afloat
    x, y = min(max(start[0], left), right), min(max(start[1], top), bottom)
    for across, down in _offsets():
        if left <= x + across <= right and top <= y + down <= bottom:
            yield x + across, y + down


@cache
def _offsets() -> list[Point]:
    """Sideways comes cheaper than up or down, because depth is what matters to a swimmer."""
    reach = range(-look.WIDTH // _SEARCH_STEP, look.WIDTH // _SEARCH_STEP)
    offsets: list[Point] = [(x * _SEARCH_STEP, y * _SEARCH_STEP) for x in reach for y in reach]
    return sorted(offsets, key=lambda offset: (hypot(offset[0], 2 * offset[1]), -offset[0]))
