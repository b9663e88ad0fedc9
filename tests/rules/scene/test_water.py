from decimal import Decimal

import pytest

from rules.errors import RefusalError
from tests.rules.scene.people import STONE, SWIMMER, alone, towing
from tests.rules.stage import Stage


@pytest.mark.parametrize(
    ("key", "tick", "lengths"),
    [
        ("aom", ("turn", 5), ("m", 3, 10)),
        ("dq", ("pulse", 5), ("ft", 10, 30)),
        ("carwars", ("turn", 1), ("ft", 20, 30)),
    ],
)
def test_each_game_has_its_tick_unit_and_default_water(key, tick, lengths):
    stage = Stage(key)
    game, water = stage.game, stage.scene.water
    assert (game.tick_name, game.tick_seconds) == tick
    assert (game.unit, water.depth, water.distance) == lengths
    assert water.flow == 0


def test_nobody_sinks_below_the_bottom():
    stage = alone(STONE, depth="2.5")
    stage.play(5)
    assert stage["Ann"].depth == 2.5


def test_distance_zero_takes_someone_out_only_at_the_surface():
    stage = Stage("aom")
    stage.join("Ann", distance=0, depth=2, **SWIMMER)
    stage.play()
    assert not stage["Ann"].ashore
    stage.play()
    assert stage["Ann"].ashore


def test_open_water_has_no_safety():
    stage = alone(distance="Open Water")
    stage.order("Ann", "swim")
    stage.play(5)
    assert (stage["Ann"].distance, stage["Ann"].ashore) == (0, False)


def test_drift_is_added_before_moving():
    stage = alone(distance=4, drift=1)
    stage.play()
    assert stage.place("Ann") == (1, 0)


def test_drift_carries_everyone_in_the_water_once_and_nobody_ashore_or_on_a_rope():
    stage = towing()
    stage.join("Bob", ashore=True)
    stage.join("Cat", **STONE)
    stage.join("Dan")
    stage.join("Eve", **SWIMMER)
    stage.set("Dan", wound="fatal")
    stage.haul("Eve", 3)
    stage.order("Ann", "tread")
    stage.set(drift=2)
    stage.play()
    distances = {each.name: each.distance for each in stage.scene.swimmers}
    assert distances == {"Vic": 22, "Ann": 22, "Bob": 0, "Cat": 22, "Dan": 22, "Eve": 17}


def test_a_drift_toward_safety_washes_a_treader_ashore():
    stage = alone(drift=-6)
    stage.order("Ann", "tread")
    assert stage.skip() == 2
    assert stage["Ann"].ashore


def test_time_in_the_water_counts_from_going_in_and_the_entry_roll_is_in_the_first_tick():
    stage = alone(distance=100)
    stage.join("Bob", ashore=True, **SWIMMER)
    stage.play(3)
    stage.join("Bob")
    stage.play(13)
    assert [event.tick for event in stage.told("AFLOAT_ROLL", "Bob")] == [4, 16]
    assert (stage["Ann"].ticks_in_water, stage["Bob"].ticks_in_water) == (16, 13)


def test_a_newcomer_goes_in_at_the_scenes_distance_unless_another_is_typed():
    stage = alone(distance=25)
    stage.join("Bob", distance="10 ft", depth="1m")
    assert (stage.place("Ann"), stage.place("Bob")) == ((25, 0), (Decimal("3.048"), 1))


@pytest.mark.parametrize(
    ("name", "place", "reason"),
    [
        ("Ann", {}, "in this scene already"),
        ("Bob", {"depth": 4}, "bottom at 3 m"),
        ("Bob", {"distance": -1}, "from 0 to"),
        ("Bob", {"ashore": True, "distance": 5}, "one or the other"),
    ],
)
def test_an_impossible_join_is_refused(name, place, reason):
    with pytest.raises(RefusalError, match=reason):
        alone().join(name, **place)


def test_a_scene_holds_twenty_swimmers():
    stage = Stage("aom")
    for number in range(20):
        stage.join(f"Sailor {number}")
    with pytest.raises(RefusalError, match="20 swimmers"):
        stage.join("Stowaway")


def test_an_option_of_another_games_water_is_refused():
    with pytest.raises(RefusalError, match="DragonQuest has no rule for current"):
        Stage("dq", current="strong")


def test_the_gm_moves_a_rescuer_together_with_the_victim():
    stage = towing()
    stage.set("Ann", distance=7, depth=2)
    assert (stage.place("Vic"), stage["Vic"].held) == ((7, 2), True)


def test_the_gm_moving_a_victim_breaks_the_hold():
    stage = towing()
    stage.set("Vic", distance=7)
    assert (stage.place("Ann"), stage["Vic"].held) == ((20, 0), False)


def test_the_gm_giving_a_place_to_someone_ashore_puts_them_in():
    stage = Stage("aom")
    stage.join("Ann", ashore=True)
    stage.set("Ann", depth=2)
    assert (stage["Ann"].ashore, stage.place("Ann")) == (False, (10, 2))
    assert stage["Ann"].order.verb == "swim"


def test_with_nobody_named_distance_and_depth_are_the_waters():
    stage = alone(under=3)
    stage.set(distance=50, depth=2)
    assert (stage.scene.water.distance, stage.scene.water.depth) == (50, 2)
    assert stage.place("Ann") == (10, 2)


def test_an_unknown_field_is_refused_with_the_games_own():
    with pytest.raises(RefusalError, match=r"no field in Age of Magic.*tiredness"):
        alone().set("Ann", dp=2)
