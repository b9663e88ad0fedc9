import pytest

from rules.dragonquest import checks
from rules.errors import RefusalError
from tests.rules.dragonquest.lake import FAIL, FAR, LUCKY, PASS, act, gauges, lake, points, targets


def drowning(**sheet):
    stage = lake(**sheet)
    stage.set("Ann", drowning="on")
    return stage


def test_unaided_drowning_takes_5_a_pulse_from_ft_then_en_and_kills_in_7_pulses():
    stage = lake("failed_swim_drowns")
    stage.play(faces=[FAIL])
    assert (points(stage), gauges(stage)[0]) == ((20, 15), "dead in 7 pulses")
    left = []
    for faces in ([FAIL], *[[FAIL, 45]] * 5, [FAIL]):
        assert stage.state("Ann") == "drowning"
        stage.play(faces=faces)
        left.append(points(stage))
    assert left == [(15, 15), (10, 15), (5, 15), (0, 15), (0, 10), (0, 5), (0, 0)]
    assert stage.state("Ann") == "dead"


def test_what_ft_cannot_pay_comes_from_en_at_once():
    stage = drowning()
    stage.set("Ann", ft=2)
    stage.play(faces=[FAIL])
    assert points(stage) == (0, 12)


@pytest.mark.parametrize(("face", "faints"), [(45, False), (46, True)])
def test_after_10_points_failing_three_times_wp_is_a_faint(face, faints):
    stage = drowning()
    stage.play(2, faces=[FAIL, FAIL, face])
    assert bool(stage.told("FAINTED")) == faints


@pytest.mark.parametrize("ft", [10, 0])
def test_the_10_points_are_this_drownings_own_whether_ft_or_en(ft):
    stage = drowning()
    stage.set("Ann", ft=ft)
    stage.play(2, faces=[FAIL, FAIL, PASS])
    assert targets(stage, "WP_CHECK") == {2: 45}


def test_a_second_drowning_counts_its_10_points_afresh():
    stage = drowning()
    stage.play(2, faces=[FAIL, PASS])
    stage.set("Ann", drowning="on")
    stage.play(faces=[FAIL])
    assert points(stage) == (10, 15)
    assert not stage.told("WP_CHECK")


@pytest.mark.parametrize(("face", "wakes"), [(15, True), (16, False)])
def test_the_unconscious_sink_and_roll_wp_from_the_next_pulse_which_only_wakes(face, wakes):
    stage = drowning()
    stage.play(3, faces=[FAIL, FAIL, FAIL, face])
    assert targets(stage, "WAKE_ROLL") == {3: 15}
    assert bool(stage.told("WOKE")) == wakes
    assert (stage["Ann"].depth, stage.state("Ann"), points(stage)) == (2, "drowning", (5, 15))


@pytest.mark.parametrize("rope", [None, 5])
def test_the_roll_to_wake_is_made_ashore_and_when_held(rope):
    stage = lake()
    stage.set("Ann", unconscious="on")
    stage.haul("Ann", rope)
    stage.play(2, faces=[16, 15])
    assert stage.state("Ann") == "fit"


@pytest.mark.parametrize(
    ("en", "state"), [(4, "fit"), (3, "unconscious"), (1, "unconscious"), (0, "dead")]
)
def test_en_3_is_unconscious_with_no_roll_to_wake_and_0_is_dead(en, state):
    stage = lake(ashore=True)
    act(stage, checks.hit, 35 - en)
    stage.play(3)
    assert stage.state("Ann") == state


def test_the_dead_sink_as_far_as_the_bottom():
    stage = lake(depth=997)
    stage.set("Ann", en=0)
    stage.play(2)
    assert stage["Ann"].depth == 999
    stage.play(2)
    assert stage["Ann"].depth == 1000


def test_the_unconscious_take_no_orders():
    stage = lake()
    stage.set("Ann", unconscious="on")
    with pytest.raises(RefusalError, match="unconscious"):
        stage.order("Ann", "swim")


def test_a_drowning_swimmer_rises_on_a_pass_gets_no_nearer_and_recovers_at_the_surface():
    stage = drowning(depth=7)
    stage.play(faces=[PASS])
    assert (stage.place("Ann"), stage.state("Ann")) == ((FAR, 2), "drowning")
    stage.play(faces=[PASS])
    assert (stage.place("Ann"), stage.state("Ann"), points(stage)) == ((FAR, 0), "fit", (15, 15))


@pytest.mark.parametrize(("face", "state", "ft"), [(15, "fit", 20), (16, "drowning", 15)])
def test_drowning_that_a_ps_check_began_needs_that_check_again(face, state, ft):
    stage = lake(armour="Full Plate", ag=40)
    stage.play(4, faces=[PASS, FAIL, PASS, face])
    assert (stage.state("Ann"), points(stage)) == (state, (ft, 15))


@pytest.mark.parametrize(("face", "state"), [(45, "fit"), (46, "drowning")])
def test_drowning_that_an_en_check_began_needs_that_check_again_at_full_en(face, state):
    stage = lake()
    stage.set("Ann", en=12)
    stage.play(181, faces=[PASS, FAIL, PASS, face])
    assert stage.state("Ann") == state


def test_with_the_armour_off_a_swim_roll_is_enough():
    stage = lake(armour="Amadite Plate", ag=40)
    stage.play(faces=[PASS, FAIL])
    stage.set("Ann", armour="none")
    stage.play(faces=[PASS])
    assert stage.told("STOPPED_DROWNING")


def test_no_ps_check_falls_on_someone_who_is_drowning():
    stage = drowning(armour="Amadite Plate")
    stage.play(faces=[FAIL])
    assert not stage.told("PS_CHECK")


def test_drowning_ends_out_of_the_water():
    stage = drowning(depth=20)
    stage.haul("Ann")
    stage.play(3)
    assert (stage.state("Ann"), points(stage)) == ("fit", (20, 15))


def rescue(*house_rules, depth=None, **sheet):
    """Bob, who swims 5 ft a pulse, is right beside Ann. Each pulse she rolls first."""
    stage = lake(*house_rules, depth=depth, **sheet)
    stage.order("Ann", "tread")
    stage.join("Bob", depth=depth)
    stage.order("Bob", "rescue", "Ann")
    return stage


def test_taking_hold_needs_a_swim_roll_and_failing_it_only_loses_the_pulse():
    stage = rescue()
    stage.play(3, faces=[PASS, PASS, 31, 31, 31])
    assert (stage["Ann"].held, stage.place("Bob")) == (False, (FAR, 0))
    stage.play(faces=[30])
    assert stage["Ann"].held


def test_a_floundering_rescuer_takes_hold_of_nobody():
    stage = rescue()
    stage.play(faces=[PASS, FAIL])
    assert not stage["Ann"].held


def test_a_drowning_rescuer_takes_hold_of_nobody():
    stage = rescue()
    stage.set("Bob", drowning="on")
    stage.play(faces=[PASS, PASS])
    assert not stage["Ann"].held


@pytest.mark.parametrize(("house", "faces"), [((), []), (("towing_hinders",), [PASS] * 3)])
def test_towing_is_at_half_speed_and_needs_rolls_only_under_towing_hinders(house, faces):
    stage = rescue(*house)
    stage.play(faces=[PASS] * 3)
    stage.play(3, faces=faces)
    assert stage.place("Ann") == stage.place("Bob") == (FAR - 7.5, 0)


def test_a_held_victim_drowns_until_the_pulse_that_brings_them_up():
    stage = rescue(depth=10)
    stage.play(faces=[PASS] * 3)
    stage.set("Ann", drowning="on")
    stage.play()
    assert (stage["Ann"].depth, points(stage)) == (2.5, (15, 15))
    stage.play()
    assert (stage["Ann"].depth, points(stage), stage.state("Ann")) == (0, (15, 15), "fit")


def test_the_held_make_no_swim_roll_or_ps_check():
    stage = rescue(armour="Full Plate", ag=40)
    stage.play(20, faces=[PASS] * 3)
    assert (len(stage.told("SWIM_ROLL", "Ann")), stage.told("PS_CHECK")) == (1, [])


def test_no_en_check_falls_on_the_held():
    stage = rescue()
    stage.play(faces=[PASS] * 3)
    stage.set("Ann", time_swum="15 min")
    stage.play(3)
    assert not stage.told("EN_CHECK")


def test_someone_who_is_let_go_rolls_to_swim_afresh():
    stage = rescue()
    stage.play(faces=[PASS] * 3)
    stage.order("Bob", "release")
    stage.play(faces=[PASS])
    assert stage.told("SWIM_ROLL", "Ann")


def test_a_rescuer_holds_one_person():
    stage = rescue()
    stage.play(dice=LUCKY)
    stage.join("Cy")
    with pytest.raises(RefusalError, match="holds one person"):
        stage.order("Bob", "rescue", "Cy")


def test_a_rescuer_who_faints_lets_go():
    stage = rescue()
    stage.play(dice=LUCKY)
    stage.set("Bob", en=3)
    assert not stage["Ann"].held
