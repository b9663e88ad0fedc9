import pytest

from rules.errors import RefusalError
from tests.rules.dragonquest.lake import FAIL, FAR, LUCKY, PASS, gauges, lake, targets
from tests.rules.stage import Stage


@pytest.mark.parametrize(
    ("ag", "rank", "chance"), [(15, 0, 30), (15, 5, 45), (15, 10, 60), (22, 1, 47), (1, 0, 2)]
)
def test_the_swim_chance_is_twice_ag_and_three_a_rank_and_a_tie_passes(ag, rank, chance):
    for face, moves in ((chance, True), (chance + 1, False)):
        stage = lake(ag=ag, rank=rank)
        stage.play(faces=[face])
        assert (stage["Ann"].distance < FAR) == moves


@pytest.mark.parametrize(("face", "swum"), [(29, 5), (30, 0)])
def test_strict_under_fails_a_tie(face, swum):
    stage = lake("strict_under")
    stage.play(faces=[face])
    assert stage.place("Ann") == (FAR - swum, 0)


@pytest.mark.parametrize("house", [(), ("strict_under",)])
@pytest.mark.parametrize(("face", "moves"), [(99, True), (100, False)])
def test_100_always_fails(house, face, moves):
    stage = lake(*house, ag=50, rank=10)
    stage.play(faces=[face])
    assert (stage["Ann"].distance < FAR) == moves


@pytest.mark.parametrize(
    ("rank", "tmr", "hexes"),
    [(0, None, 1), (5, None, 2), (10, None, 5), (4, 12, 4), (5, 12, 6), (9, 12, 6), (10, 12, 12),
     (0, 6, 2), (0, 2, 1), (5, 1, 1)],
)  # fmt: skip
def test_speed_is_a_third_a_half_or_all_of_tmr_in_whole_hexes_and_at_least_one(rank, tmr, hexes):
    stage = lake(rank=rank, tmr=tmr)
    stage.play(faces=[PASS])
    assert stage["Ann"].distance == FAR - 5 * hexes


def test_one_passed_roll_covers_the_30_ft_to_safety():
    stage = Stage("dq")
    stage.join("Ann")
    assert stage.skip(faces=[PASS]) == 6
    assert stage["Ann"].ashore


@pytest.mark.parametrize("trouble", ["attacked", "hindered"])
def test_a_swimmer_rolls_each_pulse_only_while_attacked_or_hindered(trouble):
    stage = lake()
    stage.play(faces=[PASS])
    stage.set("Ann", **{trouble: "on"})
    stage.play(3, faces=[PASS] * 3)
    assert targets(stage, "SWIM_ROLL") == {2: 30, 3: 30, 4: 30}
    stage.set("Ann", **{trouble: "off"})
    stage.play(3)
    assert stage["Ann"].distance == FAR - 35


def test_one_failure_only_costs_the_pulse():
    stage = lake()
    stage.play(faces=[FAIL])
    assert (stage.place("Ann"), stage.state("Ann")) == ((FAR, 0), "fit")
    stage.play(faces=[PASS])
    assert stage.place("Ann") == (FAR - 5, 0)


def test_a_second_failure_in_a_row_sinks_the_swimmer_until_a_roll_passes():
    stage = lake()
    stage.play(4, faces=[FAIL] * 4)
    assert (stage.place("Ann"), stage.state("Ann")) == ((FAR, 3), "sinking")
    stage.play(faces=[PASS])
    assert (stage.place("Ann"), stage.state("Ann")) == ((FAR - 2, 0), "fit")


def test_failures_with_a_pass_between_sink_nobody():
    stage = lake()
    stage.set("Ann", hindered="on")
    stage.play(3, faces=[FAIL, PASS, FAIL])
    assert stage.place("Ann") == (FAR - 5, 0)


def test_a_first_failure_under_water_sinks_the_swimmer():
    stage = lake(depth=10)
    stage.play(faces=[FAIL])
    assert stage["Ann"].depth == 11


@pytest.mark.parametrize(("face", "state"), [(30, "fit"), (31, "drowning")])
def test_failed_swim_drowns_starts_drowning_at_the_first_failure(face, state):
    stage = lake("failed_swim_drowns")
    stage.play(faces=[face])
    assert stage.state("Ann") == state


@pytest.mark.parametrize(
    ("rank", "check_minutes", "stop_minutes"),
    [(0, [15, 20], 22.5), (5, [40, 45, 50, 55, 60], 60), (10, range(65, 96, 5), 97.5)],
)
def test_en_is_checked_every_5_minutes_from_the_limit_until_half_as_long_again(
    rank, check_minutes, stop_minutes
):
    stage = lake(rank=rank, tmr=1)
    last = int(stop_minutes * 12)
    stage.play(last, dice=LUCKY)
    assert targets(stage, "EN_CHECK") == {minute * 12: 45 for minute in check_minutes}
    assert len(stage.told("PAST_LIMIT")) == 1
    stage.play(100)
    assert stage.told("GAVE_UP")
    assert (stage.place("Ann"), stage.state("Ann")) == ((FAR - 5 * last, 0), "fit")


@pytest.mark.parametrize(("face", "state"), [(45, "fit"), (46, "drowning")])
def test_failing_three_times_en_starts_drowning(face, state):
    stage = lake()
    stage.play(180, faces=[PASS, face])
    assert stage.state("Ann") == state


def test_treading_pauses_the_non_stop_limit():
    stage = lake()
    stage.play(179, faces=[PASS])
    stage.order("Ann", "tread")
    stage.play(400)
    stage.order("Ann", "swim")
    stage.play(faces=[PASS])
    assert targets(stage, "EN_CHECK") == {580: 45}


def test_leaving_the_water_resets_the_non_stop_limit():
    stage = lake()
    stage.play(100, faces=[PASS])
    stage.haul("Ann")
    stage.join("Ann")
    stage.play(180, dice=LUCKY)
    assert targets(stage, "EN_CHECK") == {280: 45}


@pytest.mark.parametrize(
    ("verb", "details"), [("swim", {}), ("dive", {"depth": 5}), ("rescue", {"target": "Bob"})]
)
def test_a_spent_swimmer_is_refused_any_order_to_travel(verb, details):
    stage = lake()
    stage.join("Bob")
    stage.set("Ann", time_swum="22:25")
    stage.order("Ann", verb, **details)
    stage.set("Ann", time_swum="22:30")
    with pytest.raises(RefusalError, match="non-stop limit"):
        stage.order("Ann", verb, **details)


def test_the_stamina_gauge_counts_to_the_next_check_or_to_the_stop_if_that_is_sooner():
    stage = lake()
    stage.play(12, faces=[PASS])
    assert gauges(stage) == ["stamina check (EN) in 14 min"]
    stage.play(228, faces=[PASS, PASS])
    assert gauges(stage) == ["must stop swimming in 2 min 30 s"]


@pytest.mark.parametrize(
    ("en", "rank", "pulses"), [(15, 0, 15), (15, 5, 40), (15, 10, 65), (8, 1, 13)]
)
def test_breath_lasts_en_and_five_pulses_a_rank_and_drowning_starts_in_the_next(en, rank, pulses):
    stage = lake(en=en, rank=rank)
    stage.order("Ann", "dive", depth=5)
    stage.play(pulses, faces=[PASS])
    assert (stage.state("Ann"), gauges(stage)) == ("fit", ["breath for 0 s"])
    stage.play()
    assert stage.state("Ann") == "drowning"


def test_breath_counts_en_as_it_stands_on_going_under():
    stage = lake()
    stage.set("Ann", en=10)
    stage.order("Ann", "dive", depth=5)
    stage.play(faces=[PASS])
    stage.set("Ann", en=5)
    stage.play(10)
    assert [event.tick for event in stage.told("BEGAN_DROWNING")] == [11]


def test_a_pulse_at_the_surface_restores_breath():
    stage = lake()
    stage.order("Ann", "dive", depth=5)
    stage.play(15, faces=[PASS])
    stage.order("Ann", "tread")
    stage.play()
    stage.order("Ann", "dive", depth=5)
    stage.play(16)
    assert [event.tick for event in stage.told("BEGAN_DROWNING")] == [32]


@pytest.mark.parametrize("depth", [1, 5, 12, 25, 60, 1000])
@pytest.mark.parametrize(
    "sheet",
    [{}, {"en": 1}, {"en": 4}, {"en": 16}, {"rank": 5}, {"rank": 10}, {"rank": 3, "tmr": 9},
     {"armour": "Leather"}],
    ids=str,
)  # fmt: skip
def test_a_diver_who_turns_back_at_the_warning_comes_up_without_drowning(sheet, depth):
    stage = warned_diver(depth, **sheet)
    stage.order("Ann", "tread")
    stage.play(70, dice=LUCKY)
    assert not stage.told("BEGAN_DROWNING")
    assert (stage["Ann"].depth, stage.state("Ann")) == (0, "fit")


@pytest.mark.parametrize(("rank", "depth"), [(0, 5), (0, 12), (5, 25), (10, 60)])
def test_a_diver_who_stays_one_pulse_after_the_warning_starts_drowning(rank, depth):
    stage = warned_diver(depth, rank=rank)
    stage.play()
    events = stage.told("BEGAN_DROWNING")
    stage.order("Ann", "tread")
    stage.play(3, dice=LUCKY)
    assert events + stage.told("BEGAN_DROWNING")


def warned_diver(depth, **sheet):
    stage = lake(**sheet)
    stage.order("Ann", "dive", depth=depth)
    while not stage.told("MUST_SURFACE"):
        stage.skip(dice=LUCKY)
        assert stage.state("Ann") == "fit"
    return stage
