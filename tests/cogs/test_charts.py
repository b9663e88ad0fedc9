import random
from io import BytesIO
from itertools import combinations
from math import dist, exp

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.image import imread
from matplotlib.text import Text

from cogs.charts import look
from cogs.charts.axes import format_number
from cogs.charts.data import Band, DiceOdds, Marker, OddsBySwimmer, OddsOverTime, SceneMap
from cogs.charts.lettering import drawable, shorten, width_of
from cogs.charts.map_layout import choose_view, place_tokens
from cogs.charts.odds import (
    by_swimmer_figure,
    dice_figure,
    draw_by_swimmer,
    draw_dice,
    draw_over_time,
    over_time_figure,
)
from cogs.charts.scene_map import draw_map, map_figure

# matplotlib reports a missing glyph as a warning.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")

STATES = ("fit", "sinking", "drowning", "unconscious", "dead")
OUTCOMES = (
    ("Both out", "good"),
    ("One out", "mixed"),
    ("Still in the water", "open"),
    ("Neither out", "bad"),
)
LONG_TITLE = ("The wreck of the Merry Widow, off the Windward Rocks at midnight; " * 2)[:130]
SHORT_NAMES = [f"Guard {position}" for position in range(1, 21)]
HARD_NAMES = [
    "W" * 32,
    "$x^$ and $\\oops$",
    "_hidden",
    "山田太郎",
    "🦈🧜",
    "Z\u0351\u036b\u0343algo\n\u202e",
    *(f"Bartholomew Featherstonehaugh {position}" for position in range(7, 21)),
]


def over_time(seconds, title="Mira rescues Tobin"):
    def split(second):
        still = exp(-4 * (second / seconds[-1]) ** 2)
        return 0.6 * (1 - still), 0.25 * (1 - still), still, 0.15 * (1 - still)

    return OddsOverTime(title, tuple(seconds), bands(map(split, seconds)))


def by_swimmer(names, title="Who gets out?"):
    shares = [(index + 1) / (len(names) + 1) for index in range(len(names))]
    rows = [(share, 0.5 * (1 - share), 0.2 * (1 - share), 0.3 * (1 - share)) for share in shares]
    return OddsBySwimmer(title, tuple(names), bands(rows))


def bands(rows):
    columns = zip(*rows, strict=True)
    return tuple(Band(*outcome, column) for outcome, column in zip(OUTCOMES, columns, strict=True))


def dice(weights, at_least=None, title="A roll"):
    whole = sum(weights.values())
    chances = tuple((total, weight / whole) for total, weight in sorted(weights.items()))
    return DiceOdds(title, chances, sum(total * chance for total, chance in chances), at_least)


def marker(name, place, state="fit", trail=(), held_by=None, on_rope=False):
    return Marker(name, state, place, tuple(trail), held_by, on_rope)


def scene(markers, bottom=10, has_safety=True, title="The old mill pond, 0:45"):
    return SceneMap(title, "ft", bottom, has_safety, tuple(markers))


def crowd(names, place, in_pairs=False):
    return [
        marker(
            name, place, STATES[index % 5], held_by=index - 1 if in_pairs and index % 2 else None
        )
        for index, name in enumerate(names)
    ]


def random_scene(seed):
    rng = random.Random(seed)
    bottom, far = rng.choice([1, 3, 20, 4500]), rng.choice([1, 30, 450_000])
    markers = []
    for index in range(rng.choice([3, 6, 8, 20, 20])):
        depth = rng.choice([0, 0, bottom, rng.uniform(0, bottom)])
        place = rng.choice([None, (far, depth), *[(rng.uniform(0, far), depth)] * 3])
        is_held = index % 2 and markers[-1].place and rng.random() < 0.4
        markers.append(
            marker(
                rng.choice(HARD_NAMES + SHORT_NAMES),
                markers[-1].place if is_held else place,
                rng.choice(STATES),
                trail=[(place[0] * 1.1, 0)] if place else [],
                held_by=index - 1 if is_held else None,
                on_rope=rng.random() < 0.1,
            )
        )
    return scene(markers, bottom, has_safety=rng.random() < 0.7)


TWO_DICE = dice({total: 6 - abs(total - 7) for total in range(2, 13)}, at_least=9, title="2d6")
RESCUE = scene(
    [
        marker("Mira", (18, 0), trail=[(28, 6), (28, 0), (23, 0)]),
        marker("Tobin", (18, 0), "unconscious", held_by=0),
        marker("Sir Aldous", (34, 7), "drowning", trail=[(40, 0), (37, 1), (35, 4)]),
        marker("Pip", (9, 5), "sinking", on_rope=True),
        marker("Wren", None),
    ]
)
SCENES = {
    "rescue": RESCUE,
    "empty": scene([]),
    "alone in the deep": scene([marker("Mira", (250_000, 4), "sinking")], bottom=4500),
    "open water": scene(crowd(SHORT_NAMES[:4], (0, 0)), has_safety=False),
    "all at the surface": scene(crowd(SHORT_NAMES, (30, 0))),
    "all on the bottom": scene(crowd(HARD_NAMES, (0, 1)), bottom=1, title=LONG_TITLE),
    "all in pairs": scene(crowd(SHORT_NAMES, (30, 3000), in_pairs=True), bottom=3000),
    "all out": scene(crowd(SHORT_NAMES, None), title="W" * 130),
    **{f"random {seed}": random_scene(seed) for seed in range(4)},
}
CHARTS = {
    "one second": (over_time_figure, over_time([0, 1])),
    "ninety seconds": (over_time_figure, over_time(range(0, 91, 5))),
    "one hour": (over_time_figure, over_time(range(0, 3601, 5), LONG_TITLE)),
    "one bar": (by_swimmer_figure, by_swimmer(["Mira"])),
    "twenty bars": (by_swimmer_figure, by_swimmer(SHORT_NAMES)),
    "twenty hard bars": (by_swimmer_figure, by_swimmer(HARD_NAMES, LONG_TITLE)),
    "2d6": (dice_figure, TWO_DICE),
    "one total": (dice_figure, dice({-5: 1}, at_least=3)),
    "sparse": (dice_figure, dice({-(10**9): 1, 0: 50, 1: 9, 10**12: 1}, at_least=1)),
    "huge": (dice_figure, dice({10**15 + total: 1 for total in range(20)}, at_least=10**15 + 7)),
    "flat": (dice_figure, dice(dict.fromkeys(range(1, 50_001), 1), at_least=40_000)),
    "bell": (dice_figure, dice({n: exp(-(((n - 350) / 24) ** 2)) for n in range(100, 601)}, 365)),
    **{name: (map_figure, each) for name, each in SCENES.items()},
}


def texts(figure):
    return [artist.get_text() for artist in figure.findobj(Text)]


def assert_text_is_clear(figure):
    renderer = FigureCanvasAgg(figure).get_renderer()
    written = [text for text in figure.findobj(Text) if text.get_text()]
    boxes = [(text.get_text(), text.get_window_extent(renderer)) for text in written]
    for text, box in boxes:
        assert figure.bbox.contains(*box.min), text
        assert figure.bbox.contains(*box.max), text
    for (first, first_box), (second, second_box) in combinations(boxes, 2):
        assert not first_box.overlaps(second_box), (first, second)


@pytest.mark.parametrize("name", CHARTS)
def test_no_text_overlaps_or_leaves_the_picture(name):
    compose, data = CHARTS[name]
    assert_text_is_clear(compose(data))


@pytest.mark.parametrize(
    ("draw", "data"),
    [
        (draw_over_time, over_time([0, 5, 10], "$\\oops$ 海")),
        (draw_by_swimmer, by_swimmer(HARD_NAMES[:6])),
        (draw_dice, TWO_DICE),
        (draw_map, scene(crowd(HARD_NAMES[:6], (5, 2)))),
    ],
)
def test_each_chart_is_an_opaque_png(draw, data):
    pixels = imread(BytesIO(draw(data)), format="png")
    assert pixels.shape[1] == 1020
    assert pixels[..., 3].min() == 1
    assert pixels[..., :3].std() > 0.1


@pytest.mark.parametrize(
    ("last", "expected"),
    [(1, {"0", "1 s"}), (90, {"30 s", "90 s"}), (3600, {"30 min", "60 min"})],
)
def test_time_is_marked_in_round_units(last, expected):
    assert expected <= set(texts(over_time_figure(over_time([0, last]))))


def test_a_bar_never_claims_certainty():
    odds = OddsBySwimmer("", ("A", "B"), bands([(0.997, 0.001, 0.001, 0.001), (0.6, 0.4, 0, 0)]))
    percentages = [text for text in texts(by_swimmer_figure(odds)) if text.endswith("%")]
    assert percentages == ["60%", "40%", "0%", "50%", "100%"]  # the last three are the axis


def test_bars_are_numbered_only_when_a_name_cannot_be_drawn():
    assert {"1. Mira", "2. □"} <= set(texts(by_swimmer_figure(by_swimmer(["Mira", "山田"]))))
    assert {"_Mira", "$5$"} <= set(texts(by_swimmer_figure(by_swimmer(["_Mira", "$5$"]))))


def test_totals_that_reach_the_target_are_set_apart():
    figure = dice_figure(TWO_DICE)
    bars = {
        patch.get_hatch(): polygons
        for patch in figure.artists
        if hasattr(patch, "get_hatch") and patch.get_fill()
        if len(polygons := patch.get_path().to_polygons()) > 1
    }
    assert {hatch: len(each) for hatch, each in bars.items()} == {"///": 7, None: 4}
    assert {"Under 9", "9 or more", "Mean 7"} <= set(texts(figure))


def test_tails_are_trimmed_only_when_invisible_and_the_chart_says_so():
    assert "Rarest totals not shown" in texts(dice_figure(CHARTS["bell"][1]))
    assert "Rarest totals not shown" not in texts(dice_figure(CHARTS["flat"][1]))


@pytest.mark.parametrize("each", [*SCENES.values(), *map(random_scene, range(4, 30))])
def test_tokens_keep_apart_and_on_their_own_side_of_the_surface(each):
    view = choose_view(each)
    spots = place_tokens(each, view)
    assert set(spots) == {index for index, swimmer in enumerate(each.markers) if swimmer.place}
    for first, second in combinations(spots.values(), 2):
        assert dist(first.centre, second.centre) >= first.radius + second.radius
    for index, spot in spots.items():
        x, y = spot.centre
        assert view.left <= x - spot.radius < x + spot.radius <= view.right
        if each.markers[index].place[1] > 0:
            assert view.surface + spot.radius < y < view.floor
        else:
            assert y <= view.surface


def test_a_lone_swimmer_is_drawn_at_their_true_place():
    lone = scene([marker("Mira", (20, 5))])
    (spot,) = place_tokens(lone, choose_view(lone)).values()
    assert spot.centre == spot.true_place


def test_the_roster_tells_each_state_in_words():
    expected = {"afloat", "unconscious, held by 1", "drowning", "sinking, on a rope", "out"}
    assert expected <= set(texts(map_figure(RESCUE)))


def test_each_number_is_on_the_map_and_in_the_roster():
    written = texts(map_figure(SCENES["all on the bottom"]))
    assert [written.count(str(position)) for position in range(1, 21)] == [2] * 20


def test_those_out_are_named_on_the_sign_while_they_fit():
    assert texts(map_figure(RESCUE)).count("Wren") == 2
    assert texts(map_figure(SCENES["all out"])).count("Guard 1") == 1


def test_open_water_has_no_bank():
    assert "Safe" in texts(map_figure(RESCUE))
    assert "Safe" not in texts(map_figure(SCENES["open water"]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Zoe\u0308", "Zoë"), ("Yuki 山田", "Yuki □"), ("𝓜𝓲𝓻𝓪", "Mira"), ("a\nb\u202e\0", "a b")],
)
def test_text_is_made_drawable(text, expected):
    assert drawable(text) == expected


def test_a_shortened_name_keeps_both_ends():
    short = shorten("Bartholomew Featherstonehaugh 12", look.SMALL, 90)
    assert width_of(short, look.SMALL) <= 90
    assert short.startswith("Barth")
    assert short.endswith("12")


@pytest.mark.parametrize(
    ("value", "expected"),
    [(-0.001, "0"), (-2.5, "−2.5"), (1200, "1,200"), (50_000, "50k"), (10**30, "1.00e+30")],
)
def test_numbers_are_brief(value, expected):
    assert format_number(value) == expected
