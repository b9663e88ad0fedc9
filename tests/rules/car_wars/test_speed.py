import pytest

from rules.errors import RefusalError
from tests.rules.car_wars.bay import ARTICULATE, FAR, SCUBA, bay, holding
from tests.rules.stage import Stage

TREADS, SINKS = 0, "sinks"
HUNTER = {"apparatus": "armoured scuba", "scuba": 0, "gear": ["Speargun"]}  # 60 lb
FAST = {"fast_skill": "on"}


def mph(stage):
    """Ann's speed once she is under way. A mile an hour is 1.5 ft a turn."""
    stage.play(3)
    before = stage["Ann"].distance
    stage.play()
    return SINKS if stage["Ann"].depth else float(before - stage["Ann"].distance) / 1.5


@pytest.mark.parametrize(
    ("level", "fins", "speed"),
    [(0, "off", 2.5), (1, "off", 2.5), (2, "off", 5), (4, "off", 5), (10, "off", 5),
     (0, "on", 2.5), (3, "on", 5), (4, "on", 7.5), (10, "on", 7.5)],
)  # fmt: skip
def test_every_second_level_adds_speed_up_to_5_mph_or_7_and_a_half_with_fins(level, fins, speed):
    assert mph(bay(swimming=level, fins=fins)) == speed


@pytest.mark.parametrize(
    ("level", "fins", "speed"), [(0, "on", 2.5), (1, "on", 5), (2, "on", 7.5), (2, "off", 5)]
)
def test_fast_skill_counts_every_level_under_the_same_caps(level, fins, speed):
    assert mph(bay(FAST, swimming=level, fins=fins)) == speed


@pytest.mark.parametrize(
    ("level", "load", "speed"),
    [(0, 3, 2.5), (0, 3.1, TREADS), (0, 4, TREADS), (0, 6, TREADS), (0, 7, SINKS), (4, 6, 5),
     (4, 7, 2.5), (4, 9, 2.5), (4, 10, TREADS), (4, 12, TREADS), (4, 13, SINKS), (10, 15, 5),
     (10, 16, 2.5)],
)  # fmt: skip
def test_each_3_ge_after_the_first_costs_2_and_a_half_mph_before_the_cap(level, load, speed):
    assert mph(bay(swimming=level, load=load)) == speed


@pytest.mark.parametrize(("load", "speed"), [(0, TREADS), (3, TREADS), (4, SINKS)])
def test_a_non_swimmer_treads_water_within_the_first_band_even_with_fins(load, speed):
    assert mph(bay(swimming="none", load=load, fins="on")) == speed


@pytest.mark.parametrize(
    ("counting", "body", "band"),
    [("weight", None, 15), ("weight", 200, 20), ("aquawars", None, 30), ("aquawars", 100, 15),
     ("ge", 300, 15), ("auto", 300, 15)],
)  # fmt: skip
def test_the_band_in_pounds_follows_the_way_of_counting(counting, body, band):
    speeds = [
        mph(bay({"counting": counting}, body_weight=body, load=f"{pounds} lb"))
        for pounds in (band, band + 1, 2 * band, 2 * band + 1)
    ]
    assert speeds == [2.5, TREADS, TREADS, SINKS]


@pytest.mark.parametrize(("load", "speed"), [("6 GE", 2.5), ("7 GE", TREADS)])
def test_a_ge_counts_as_5_lb(load, speed):
    assert mph(bay({"counting": "aquawars"}, load=load)) == speed


@pytest.mark.parametrize(
    ("house", "speeds"),
    [
        ({}, {0: TREADS, 2: 2.5, 4: 5, 6: 7.5}),
        ({"counting": "aquawars"}, {0: TREADS, 2: 2.5, 4: 5, 6: 7.5}),
        ({"counting": "aquawars", **FAST}, {1: 2.5, 2: 5, 3: 7.5}),
        ({"counting": "weight"}, {2: SINKS, 4: TREADS, 6: 2.5}),
        ({"counting": "ge"}, {2: SINKS, 4: TREADS, 6: 2.5}),
    ],
)
def test_armoured_scuba_and_a_speargun_give_the_worked_examples(house, speeds):
    assert {level: mph(bay(house, swimming=level, **HUNTER)) for level in speeds} == speeds


@pytest.mark.parametrize(
    ("sheet", "speed"),
    [
        ({}, 2.5),
        ({"swimming": 4}, 2.5),
        ({"swimming": 4, "fins": "on"}, 3.75),
        ({"load": "30 lb"}, 2.5),
        ({"load": "31 lb"}, TREADS),
        ({"load": "61 lb"}, SINKS),
    ],
)
def test_articulate_armour_is_no_load_but_halves_speed_to_no_less_than_base(sheet, speed):
    assert mph(bay(**ARTICULATE, **sheet)) == speed


def test_speed_builds_by_2_and_a_half_mph_a_turn_and_starts_afresh_after_a_stop():
    stage, swum = bay(swimming=4, fins="on"), []
    for order in ("swim", "swim", "swim", "swim", "tread", "swim"):
        before = stage["Ann"].distance
        stage.order("Ann", order)
        stage.play()
        swum.append(before - stage["Ann"].distance)
    assert swum == [3.75, 7.5, 11.25, 11.25, 0, 3.75]


def test_the_usual_30_ft_to_safety_take_8_turns():
    stage = Stage("carwars")
    stage.join("Ann")
    assert stage.skip() == 8
    assert stage["Ann"].ashore


def test_diving_and_climbing_spend_the_same_allowance_as_swimming():
    stage = bay()
    stage.order("Ann", "dive", depth=5)
    stage.play()
    assert stage.place("Ann") == (FAR, 3.75)
    stage.play()
    stage.order("Ann", "swim")
    stage.play(2)
    assert stage.place("Ann") == (FAR - 2.5, 0)


@pytest.mark.parametrize(
    ("sheet", "reason"), [({"swimming": "none"}, "Swimming skill"), ({"load": 4}, "0 mph")]
)
@pytest.mark.parametrize(
    ("verb", "details"), [("swim", {}), ("dive", {"depth": 5}), ("rescue", {"target": "Bob"})]
)
def test_those_who_only_tread_water_are_refused_an_order_to_travel(sheet, reason, verb, details):
    stage = bay(**sheet)
    stage.join("Bob")
    with pytest.raises(RefusalError, match=reason):
        stage.order("Ann", verb, **details)


def test_a_sinker_goes_down_at_base_speed_and_comes_up_at_it_once_the_load_is_dropped():
    stage = bay(swimming="none", load=20)
    stage.play(2)
    assert (stage["Ann"].depth, stage.state("Ann")) == (7.5, "sinking")
    stage.order("Ann", "drop")
    stage.play(2)
    assert (stage.place("Ann"), stage.state("Ann")) == ((FAR, 7.5), "fit")


@pytest.mark.parametrize(
    ("own", "victim", "speed"),
    [
        ({}, {}, 1.25),
        ({"swimming": 4, "fins": "on"}, {}, 3.75),
        ({"load": 1}, {"load": 2}, 1.25),
        ({"load": 1}, {"load": 3}, TREADS),
        ({"swimming": 2}, {"armour": "Body armour", "load": 2}, 1.25),
        ({}, {"load": 7}, SINKS),
        (SCUBA, {"armour": "Body armour"}, 3.75),
        (SCUBA, {"armour": "Improved body armour"}, 2.5),
    ],
)
def test_a_rescuer_takes_hold_with_no_roll_adds_the_load_and_halves_the_speed(own, victim, speed):
    stage = holding(victim, **own)
    assert mph(stage) == speed
    assert stage.place("Bob") == stage.place("Ann")


@pytest.mark.parametrize("load", [0, 4])
def test_a_load_that_stops_a_rescuer_does_not_bring_them_up_any_faster(load):
    stage = holding({"load": load}, depth=15)
    stage.play(4)
    assert stage["Ann"].depth == 7.5


def test_a_rescuer_gets_going_by_dropping_the_victims_load():
    stage = holding({"load": 4})
    stage.order("Ann", "drop", "Bob")
    assert mph(stage) == 1.25


def test_a_rescuer_holds_one_person():
    stage = holding({})
    stage.join("Cy")
    with pytest.raises(RefusalError, match="holds one person"):
        stage.order("Ann", "rescue", "Cy")
