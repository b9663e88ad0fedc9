from decimal import Decimal

import pytest

from rules.car_wars import boarding
from rules.errors import RefusalError
from tests.rules.car_wars.bay import FAR, act, bay, holding, staying_at, ticks


def board(stage, mph, craft="boat", total=None, **options):
    """Whether Ann gets on with that total on 2d6. None allows no roll."""
    faces = () if total is None else (total // 2, total - total // 2)
    act(stage, boarding.board, Decimal(str(mph)), craft, faces=faces, **options)
    return not stage.told("MISSED_BOAT")


def least_total(mph, craft="boat", make=bay, **options):
    totals = (total for total in range(2, 13) if board(make(), mph, craft, total, **options))
    return next(totals, None)


@pytest.mark.parametrize(
    ("craft", "options"), [("boat", {}), ("cruiser", {}), ("sub", {}), ("yacht", {"rope": True})]
)
def test_a_stopped_craft_is_boarded_with_no_roll(craft, options):
    stage = bay({"cruiser_harder": "on"})
    board(stage, 0, craft, **options)
    assert stage["Ann"].ashore


@pytest.mark.parametrize(
    ("slowest", "fastest", "needed", "in_36"),
    [(0.5, 5, 5, 30), (5.5, 10, 7, 21), (10.5, 15, 9, 10), (15.5, 20, 11, 3)],
)
def test_each_5_mph_needs_2_more_on_2d6(slowest, fastest, needed, in_36):
    assert least_total(slowest) == least_total(fastest) == needed
    assert least_total(fastest, "sub") == least_total(fastest, "yacht", rope=True) == needed
    stage = bay()
    board(stage, fastest, total=12)
    assert stage.told("BOARDING_ROLL")[0].roll.chance * 36 == in_36


@pytest.mark.parametrize(
    ("mph", "craft", "rails"),
    [(20.5, "boat", False), (22.5, "boat", False), (22.5, "cruiser", False), (30.5, "sub", True)],
)
def test_boarding_is_impossible_above_20_mph(mph, craft, rails):
    with pytest.raises(RefusalError, match="impossible"):
        board(bay(), mph, craft, rails=rails)


@pytest.mark.parametrize(("harder", "needed"), [("off", [3, 5, 7, 9]), ("on", [7, 9, 11, None])])
def test_a_cruiser_needs_2_less_or_under_cruiser_harder_2_more(harder, needed):
    def make():
        return bay({"cruiser_harder": harder})

    assert [least_total(mph, "cruiser", make) for mph in (5, 10, 15, 20)] == needed
    assert least_total(10, "boat", make) == 7


def test_a_yacht_needs_a_rope_even_when_stopped_and_the_gms_rope_will_do():
    stage = bay()
    with pytest.raises(RefusalError, match="rope or ladder"):
        board(stage, 0, "yacht")
    stage.haul("Ann", 5)
    assert board(stage, 0, "yacht")


def test_diver_rails_take_10_mph_off_a_sub():
    assert board(bay(), 10, "sub", rails=True)
    assert [least_total(mph, "sub", rails=True) for mph in (12.5, 20, 30)] == [5, 7, 11]


def test_the_gms_target_stands_in_for_the_table():
    assert least_total(40, "sub", lambda: staying_at(20), depth=Decimal(20), target=8) == 8


def test_a_front_backpack_is_1_off_the_roll_and_one_on_the_back_is_not():
    assert least_total(10, make=lambda: bay(backpack="front")) == 8
    assert least_total(10, make=lambda: bay(backpack="back")) == 7


@pytest.mark.parametrize(("values", "needed"), [({"dp": 2}, 7), ({"modifier": "+2"}, 5)])
def test_the_gms_modifier_counts_and_a_wound_does_not(values, needed):
    def make():
        stage = bay()
        stage.set("Ann", **values)
        return stage

    assert least_total(10, make=make) == needed


def test_failure_does_no_harm_and_the_next_attempt_waits_a_turn():
    stage = bay()
    board(stage, 10, total=6)
    assert (stage["Ann"].harm.dp, stage.place("Ann")) == (3, (FAR, 0))
    with pytest.raises(RefusalError, match="one attempt a turn"):
        board(stage, 10)
    stage.play()
    assert board(stage, 10, total=7)


def test_a_rescuer_boards_with_whomever_they_hold():
    stage = holding({})
    with pytest.raises(RefusalError, match="being held"), stage.acting() as step:
        boarding.board(step, stage["Bob"], Decimal(0))
    board(stage, 0)
    assert stage["Ann"].ashore
    assert stage["Bob"].ashore


def test_on_a_submerged_sub_the_diver_clings_on_and_their_breath_runs():
    stage = bay(depth=20)
    assert board(stage, 10, "sub", 7, depth=Decimal(20))
    assert "another fight" in stage.story()[-1]
    stage.play(31)
    assert (stage.place("Ann"), ticks(stage, "DROWNED")) == ((FAR, 20), [31])


@pytest.mark.parametrize(
    ("swimmer", "craft", "options", "reason"),
    [
        ({"depth": 5}, "boat", {}, "must be at its depth"),
        ({"depth": 19}, "sub", {"depth": Decimal(20)}, "must be at its depth"),
        ({}, "sub", {"depth": Decimal(20)}, "must be at its depth"),
        ({}, "boat", {"rails": True}, "Only a sub"),
        ({"depth": 5}, "cruiser", {"depth": Decimal(5)}, "Only a sub"),
        ({"ashore": True}, "boat", {}, "out of the water"),
        ({}, "sub", {"target": 13}, "from 2 to 12"),
    ],
)
def test_an_attempt_that_the_rules_forbid_is_refused(swimmer, craft, options, reason):
    with pytest.raises(RefusalError, match=reason):
        board(bay(**swimmer), 5, craft, **options)


def test_the_unconscious_board_nothing():
    stage = bay()
    stage.set("Ann", dp=1)
    with pytest.raises(RefusalError, match="unconscious"):
        board(stage, 0)
