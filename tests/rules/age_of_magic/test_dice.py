from decimal import Decimal
from fractions import Fraction
from itertools import product

import pytest

from rules.age_of_magic import checks, rolls
from rules.errors import RefusalError
from tests.rules.age_of_magic.people import ROGER, figures, swimmer
from tests.rules.stage import Stage

UNROLLED = {**ROGER, "limit": None}


def roll(value, dice=None, difficulty=None, faces=()):
    stage = Stage("aom")
    with stage.acting(*faces) as step:
        checks.roll_value(step, value, dice, difficulty)
    return stage.events[0].roll


def roll_limit(stage, dice, *faces):
    with stage.acting(*faces) as step:
        checks.roll_limit(step, stage["Ann"], dice)
    return figures(stage).limit


@pytest.mark.parametrize(
    ("value", "dice", "bonus"), [("8", 1, 5), ("8", 2, 2), ("1/2", 2, -5.5), ("17", 5, 2)]
)
def test_each_die_risked_costs_three(value, dice, bonus):
    assert roll(value, dice, faces=[4] * dice).result == bonus + 4 * dice


def test_with_no_dice_the_result_is_the_basic_value_half_and_all():
    assert roll("7 1/2").result == 7.5


@pytest.mark.parametrize(
    ("value", "most"), [("-4", 2), ("8.5", 2), ("9", 3), ("11.5", 3), ("12", 4), ("17", 5)]
)
def test_the_most_dice_is_a_third_of_the_basic_value_but_at_least_two(value, most):
    assert len(roll(value, most, faces=[1] * most).faces) == most
    with pytest.raises(RefusalError, match=f"from 0 to {most} dice"):
        roll(value, most + 1)


@pytest.mark.parametrize(
    ("value", "difficulty", "face", "passed"),
    [("8", "9", 4, True), ("8", "9", 3, False), ("8.5", "9", 3, False), ("8.5", "8.5", 3, True)],
)
def test_a_roll_succeeds_at_or_above_the_difficulty(value, difficulty, face, passed):
    assert roll(value, 1, difficulty, faces=[face]).passed is passed


@pytest.mark.parametrize("basic", [Decimal(n) / 2 for n in (-5, 0, 1, 16, 19, 24)])
def test_auto_risks_the_fewest_dice_that_give_the_best_chance(basic):
    for difficulty in range(-3, 27):
        chances = [
            Fraction(
                sum(basic - 3 * n + sum(f) >= difficulty for f in product(range(1, 7), repeat=n)),
                6**n,
            )
            for n in range(max(2, int(basic) // 3) + 1)
        ]
        assert rolls.dice_against(basic, difficulty, None) == chances.index(max(chances))
        assert rolls.best_chance(basic, difficulty, None) == max(chances)


def test_a_characters_risk_is_cut_to_the_cap():
    stage = swimmer(risk=9, stroke="crawl")
    stage.order("Ann", "swim")
    stage.play(faces=(6, 6, 1, 2))
    assert [event.roll.faces for event in stage.events] == [(6, 6), (1, 2)]


def test_rogers_limit_is_twelve_plus_a_roll_on_seven():
    assert figures(swimmer(**UNROLLED)).limit == 19
    assert roll_limit(swimmer(**UNROLLED), 1, 2) == 18


@pytest.mark.parametrize(
    ("sheet", "limit"),
    [
        ({"st": "-1/2"}, 11.5),
        ({"swimming": 3}, 15),
        ({"swimming_strength": 3}, 13.5),
        ({"supporting_weight": 3}, 15),
        ({"swimming_strength": 1, "supporting_weight": 1}, 13.5),
        ({"athletics": 9, "co": 3, "wp": 3, "staying_afloat": 3, "swimming_speed": 3}, 12),
    ],
)
def test_the_limit_uses_st_and_swimming_with_its_two_specialisms_and_not_athletics(sheet, limit):
    assert roll_limit(swimmer(**sheet), 0) == limit


def test_the_limit_is_at_least_one():
    assert roll_limit(swimmer(st=-10), 2, 1, 1) == 1


def test_wounds_and_tiredness_leave_the_limit_alone():
    stage = swimmer(**UNROLLED)
    stage.set("Ann", wound="critical", tiredness="reeling")
    assert roll_limit(stage, 1, 2) == 18


def test_the_limit_is_rolled_with_the_characters_risk():
    assert roll_limit(swimmer(risk=5), None, 6, 6) == 18


@pytest.mark.parametrize("dice", [(), (5,)])
def test_a_limit_lasts_until_a_rest(dice):
    stage = swimmer()
    roll_limit(stage, len(dice), *dice)
    with pytest.raises(RefusalError, match="lasts the day"):
        roll_limit(stage, 1, 6)
    stage.patch("Ann", sheet=stage["Ann"].sheet.new_day())
    assert roll_limit(stage, 1, 6) == 15


def test_a_rolled_limit_follows_a_corrected_sheet_and_a_typed_one_does_not():
    stage = swimmer()
    roll_limit(stage, 1, 5)
    for options, limit in (({"swimming": "2"}, 16), ({"limit": "9"}, 9), ({"swimming": "4"}, 9)):
        stage.patch("Ann", sheet=stage["Ann"].sheet.edited(options, stage.step.context))
        assert figures(stage).limit == limit


def test_a_limit_rolled_in_a_scene_is_kept_without_the_scenes_other_changes():
    stage = swimmer(load=5)
    stored = stage["Ann"].sheet
    stage.set("Ann", load=0)
    roll_limit(stage, 1, 5)
    kept = checks.keep_limit(stored, stage["Ann"].sheet)
    assert (kept.limit_dice, kept.load) == ((5,), 5)
