from decimal import Decimal

import pytest

from rules.car_wars import boarding
from tests.rules.car_wars.bay import ARTICULATE, SCUBA, act, bay, gauges, staying_at, ticks


@pytest.mark.parametrize(("level", "seconds"), [(0, 30), (1, 40), (3, 60), (10, 130)])
def test_breath_lasts_30_s_and_10_a_level_and_the_next_second_drowns(level, seconds):
    stage = bay(swimming=level)
    stage.order("Ann", "dive", depth=10)
    stage.play(seconds)
    assert (stage["Ann"].harm.dp, gauges(stage)) == (3, ["breath for 0 s"])
    stage.play()
    assert (stage["Ann"].harm.dp, stage.state("Ann")) == (0, "dead")


def test_a_turn_at_the_surface_restores_breath():
    stage = staying_at(3)
    stage.play(30)
    stage.order("Ann", "tread")
    stage.play()
    stage.order("Ann", "dive", depth=3)
    stage.play(40)
    assert ticks(stage, "DROWNED") == [62]


@pytest.mark.parametrize("apparatus", ["none", "snorkel"])
@pytest.mark.parametrize(
    ("sheet", "dp", "turn"),
    [({"swimming": "none", "load": 4}, 3, 31), ({"load": 7}, 3, 31), ({"swimming": 1}, 1, 41)],
)
def test_sinkers_and_the_unconscious_have_their_usual_breath(apparatus, sheet, dp, turn):
    stage = bay(apparatus=apparatus, **sheet)
    stage.set(water_depth=20)
    stage.set("Ann", dp=dp)
    stage.play(2)
    assert stage["Ann"].depth == 7.5
    stage.play(50)
    assert (ticks(stage, "DROWNED"), stage["Ann"].depth) == ([turn], 20)


@pytest.mark.parametrize(("depth", "drowns"), [(25, []), (26, [31])])
def test_a_snorkel_gives_unlimited_time_down_to_25_ft(depth, drowns):
    stage = staying_at(depth, apparatus="snorkel")
    stage.play(720)
    assert ticks(stage, "DROWNED") == drowns


@pytest.mark.parametrize(("sheet", "breath"), [(SCUBA, 90), (ARTICULATE, 30)])
def test_when_the_air_runs_out_breath_is_held(sheet, breath):
    stage = staying_at(20, air=2, **sheet)
    stage.play(300)
    assert (ticks(stage, "OUT_OF_AIR"), ticks(stage, "DROWNED")) == ([120], [121 + breath])


def test_a_tank_holds_an_hour_is_spent_only_under_water_and_is_not_refilled_ashore():
    stage = staying_at(20, **SCUBA)
    stage.play(60)
    stage.haul("Ann")
    stage.join("Ann")
    stage.play(30)
    stage.set("Ann", depth=20)
    assert gauges(stage)[-1] == "air for 59 min"


@pytest.mark.parametrize(
    ("sheet", "safe"),
    [({}, 25), ({"apparatus": "snorkel"}, 25), (SCUBA, 130),
     (SCUBA | {"apparatus": "armoured scuba"}, 130), (ARTICULATE, 250)],
)  # fmt: skip
def test_passing_the_safe_depth_calls_for_decompression_and_does_no_harm(sheet, safe):
    for depth, marked in ((safe, []), (safe + 1, [1])):
        stage = staying_at(depth, **sheet)
        stage.play(5)
        assert (ticks(stage, "TOO_DEEP"), stage["Ann"].harm.dp) == (marked, 3)
        assert stage["Ann"].needs_decompression == bool(marked)


@pytest.mark.parametrize(
    ("sheet", "depth", "marked"), [(SCUBA, 25, []), (SCUBA, 26, [601]), (ARTICULATE, 250, [])]
)
def test_only_scuba_has_a_safe_time_of_10_minutes_below_25_ft(sheet, depth, marked):
    stage = staying_at(depth, **sheet)
    stage.play(720)
    assert ticks(stage, "TOO_LONG") == marked


def test_the_gauges_give_the_air_and_the_safe_time_left():
    stage = staying_at(100, **SCUBA)
    stage.play(60)
    assert gauges(stage) == ["air for 59 min", "safe this deep for 9 min"]


@pytest.mark.parametrize(
    ("depth", "stop", "bends"), [(25, 600, False), (25, 599, True), (26, 700, True)]
)
def test_surfacing_risks_the_bends_without_10_minutes_within_25_ft(depth, stop, bends):
    stage = staying_at(depth, **SCUBA)
    stage.set("Ann", decompression="on")
    stage.play(stop)
    stage.set("Ann", depth=1)
    stage.order("Ann", "tread")
    stage.play(3)
    assert (len(stage.told("BENDS")), stage["Ann"].harm.dp) == (bends, 3)


def test_going_deep_again_starts_the_stop_afresh():
    stage = staying_at(25, **SCUBA)
    stage.set("Ann", decompression="on")
    stage.play(300)
    stage.set("Ann", depth=30)
    stage.play()
    assert gauges(stage)[-1] == "must stay 10 min within 25 ft of the surface"


def test_being_hauled_out_risks_the_bends_too():
    stage = staying_at(131, **SCUBA)
    stage.play()
    stage.haul("Ann")
    assert stage.told("BENDS")


DIVERS = {
    "2.5 mph": {},
    "5 mph": {"swimming": 2},
    "7.5 mph": {"swimming": 4, "fins": "on"},
    "laden": {"swimming": 3, "load": 5},
    "snorkel": {"apparatus": "snorkel"},
    "snorkel and fins": {"apparatus": "snorkel", "swimming": 5, "fins": "on"},
    "scuba": SCUBA | {"air": 1},
    "slow scuba": SCUBA | {"air": 1, "swimming": 2},
    "empty tank": SCUBA | {"air": 0},
    "Articulate Armour": ARTICULATE | {"air": 1},
    "3.75 mph": ARTICULATE | {"air": 1, "swimming": 4, "fins": "on"},
}


def skip_to_warning(stage):
    while not (stage.told("MUST_SURFACE", "Ann") or stage.told("ABOUT_TO_TURN", "Ann")):
        stage.skip()
        assert stage.state("Ann") == "fit"
        assert stage.scene.tick < 500


@pytest.mark.parametrize(
    ("diver", "depth"),
    [
        (diver, depth)
        for diver in DIVERS
        for depth in (1, 15, 26, 45, 131, 2000)
        if depth > 25 or "snorkel" not in diver
    ],
)
def test_a_diver_who_turns_back_at_the_warning_survives(diver, depth):
    stage = bay(**DIVERS[diver])
    stage.order("Ann", "dive", depth=depth)
    skip_to_warning(stage)
    stage.order("Ann", "tread")
    stage.play(100)
    assert (stage["Ann"].depth, stage["Ann"].harm.dp) == (0, 3)


@pytest.mark.parametrize("depth", [26, 45])
@pytest.mark.parametrize("diver", DIVERS)
def test_a_diver_who_stays_one_turn_after_the_warning_drowns(diver, depth):
    stage = bay(**DIVERS[diver])
    stage.order("Ann", "dive", depth=depth)
    skip_to_warning(stage)
    stage.play()
    if stage.state("Ann") == "fit":
        stage.order("Ann", "tread")
        stage.play(30)
    assert stage.state("Ann") == "dead"


def test_a_diver_clinging_to_a_sub_is_warned_in_time():
    stage = staying_at(40, swimming=2)
    act(stage, boarding.board, Decimal(0), "sub", depth=Decimal(40))
    skip_to_warning(stage)
    stage.order("Ann", "swim")
    stage.play(10)
    assert (stage["Ann"].depth, stage["Ann"].harm.dp) == (0, 3)


@pytest.mark.parametrize("level", [0, 1, 2])
def test_a_rescuer_who_gives_up_the_chase_at_the_warning_survives(level):
    stage = bay(swimming=level)
    stage.join("Bob", depth=200, load=7)
    stage.order("Ann", "rescue", "Bob")
    skip_to_warning(stage)
    stage.order("Ann", "tread")
    stage.play(40)
    assert (stage["Ann"].depth, stage["Ann"].harm.dp) == (0, 3)
