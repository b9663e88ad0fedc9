import pytest

from rules.dragonquest import checks, grapples
from rules.errors import RefusalError
from tests.rules.dragonquest.lake import FAIL, PASS, act, lake, points, targets


@pytest.mark.parametrize(
    ("which", "target"), [("swim", 20 + 6 - 20), ("PS", 22), ("EN", 36), ("WP", 39), ("wake", 13)]
)
@pytest.mark.parametrize(("house", "tie"), [((), 0), (("strict_under",), 1)])
def test_a_single_check_uses_the_full_characteristic_and_changes_nothing(which, target, house, tie):
    stage = lake(*house, ag=10, ps=11, en=12, wp=13, rank=2, armour="Scale Mail")
    stage.set("Ann", ft=0, en=5)
    before = stage.scene
    for face, passed in ((target - tie, True), (target - tie + 1, False)):
        act(stage, checks.check, which, None, faces=[face])
        assert stage.events[0].roll.passed == passed
    assert stage.scene == before


@pytest.mark.parametrize(
    ("armour", "time", "penalty"),
    [("Leather", None, 10), ("Leather", "4:55", 10), ("Leather", "5 min", 20),
     ("Leather", "10 min", 30), ("Full Plate", "25s", 30), ("Full Plate", "30s", 40)],
)  # fmt: skip
def test_a_swim_check_takes_the_penalty_for_the_time_given(armour, time, penalty):
    stage = lake(armour=armour, rank=10)
    act(stage, checks.check, "swim", time, faces=[PASS])
    assert targets(stage, "SWIM_ROLL") == {0: 60 - penalty}


@pytest.mark.parametrize(
    ("en", "which", "time", "reason"),
    [
        (15, "PS", None, "wears no armour"),
        (15, "EN", "5 min", "only the swim chance"),
        (3, "wake", None, "EN 3 or less"),
        (0, "WP", None, "dead"),
    ],
)
def test_a_check_that_the_rules_never_call_for_is_refused(en, which, time, reason):
    stage = lake()
    stage.set("Ann", en=en)
    with pytest.raises(RefusalError, match=reason):
        act(stage, checks.check, which, time)


def strike(stage, weapon):
    """The chance of a 90% blow with a +3 weapon, and its damage on a 10."""
    act(stage, checks.attack, weapon, 90, 3, faces=[PASS, 10])
    return targets(stage, "ATTACK")[0], stage.told("DAMAGE")[0].amounts[0]


@pytest.mark.parametrize(
    ("rank", "to_hit", "damage"), [(0, 60, 8), (4, 60, 8), (5, 30, 4), (9, 30, 4), (10, 15, 2)]
)
def test_melee_penalties_halve_at_rank_5_and_again_at_10(rank, to_hit, damage):
    assert strike(lake(rank=rank), "one-handed") == (90 - to_hit, 13 - damage)


def test_a_close_combat_weapon_takes_no_penalty():
    assert strike(lake(), "close") == (90, 13)


def test_the_penalties_are_the_same_under_water():
    assert strike(lake(rank=5, depth=10), "one-handed") == (60, 9)


def test_nobody_ashore_takes_a_penalty():
    assert strike(lake(ashore=True), "two-handed") == (90, 13)


def test_a_two_handed_weapon_needs_rank_6_and_then_takes_the_usual_penalty():
    with pytest.raises(RefusalError, match="Rank 6"):
        strike(lake(rank=5), "two-handed")
    assert strike(lake(rank=6), "two-handed") == (60, 9)


def test_a_miss_rolls_no_damage():
    stage = lake()
    act(stage, checks.attack, "one-handed", 90, None, faces=[31])
    assert not stage.told("DAMAGE")


def test_a_hit_does_at_least_1_damage():
    stage = lake()
    act(stage, checks.attack, "one-handed", 90, None, faces=[30, 2])
    assert stage.told("DAMAGE")[0].amounts == (1,)


def test_the_unconscious_cannot_attack():
    stage = lake()
    stage.set("Ann", unconscious="on")
    with pytest.raises(RefusalError, match="unconscious"):
        strike(stage, "close")


@pytest.mark.parametrize(
    ("armed", "hands", "target"),
    [(False, False, 3), (True, False, 5), (False, True, 5), (True, True, 5)],
)
def test_a_repulse_is_d10_within_the_rank_with_2_more_for_a_weapon_or_hands(armed, hands, target):
    stage = lake()
    for face, passed in ((target, True), (target + 1, False)):
        with stage.acting(face) as step:
            grapples.repulses(step, None, 3, armed=armed, hands=hands)
        assert stage.events[0].roll.passed == passed


@pytest.mark.parametrize(
    ("damage", "left"), [(0, (20, 15)), (20, (0, 15)), (21, (0, 14)), (99, (0, 0))]
)
def test_damage_comes_off_ft_and_then_en(damage, left):
    stage = lake()
    act(stage, checks.hit, damage)
    assert points(stage) == left


def test_negative_damage_is_refused():
    with pytest.raises(RefusalError, match="from 0"):
        act(lake(), checks.hit, -1)


def test_a_hit_calls_for_a_swim_roll_in_the_next_pulse_only():
    stage = lake()
    stage.play(faces=[PASS])
    act(stage, checks.hit, 1)
    stage.play(3, faces=[PASS])
    assert targets(stage, "SWIM_ROLL") == {2: 30}


@pytest.mark.parametrize(("damage", "marked"), [(1, True), (32, False), (35, False)])
def test_only_someone_who_can_still_swim_is_shown_as_attacked(damage, marked):
    stage = lake()
    act(stage, checks.hit, damage)
    assert ("attacked" in stage.game.status(stage.step, stage["Ann"]).words) == marked


def test_a_blow_does_not_count_toward_drownings_10_points():
    stage = lake()
    stage.set("Ann", drowning="on")
    act(stage, checks.hit, 10)
    stage.play(faces=[FAIL])
    assert (points(stage), stage.told("WP_CHECK")) == ((5, 15), [])
