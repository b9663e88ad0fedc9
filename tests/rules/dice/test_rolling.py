from contextlib import suppress

import pytest
from hypothesis import given, settings

from rules.dice.notation import parse
from rules.dice.rolling import Die, roll
from rules.errors import RefusalError
from tests.dice import ScriptedDice, seeded
from tests.rules.dice.strategies import SEEDED, any_text


def rolled(text, *faces):
    dice = ScriptedDice(*faces)
    (result,) = roll(parse(text), dice)
    assert not dice.left
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d20+5", [12], 17),
        ("2d6 + -1", [3, 4], 6),
        ("1d-2", [1], -1),
        ("d%", [100], 100),
        ("4dF", [1, 2, 3, 3], 1),
        ("2+3*d6", [4], 14),
        ("(2d6+3)*2", [1, 2], 12),
        ("10-d6-d4", [3, 2], 5),
        ("24/d6/2", [4], 3),
        ("d8/2", [7], 3),
        ("-d8/2", [7], -4),
        ("4d6kh3", [2, 6, 1, 5], 13),
        ("4d6kl3", [2, 6, 1, 5], 8),
        ("4d6dl2", [2, 6, 1, 5], 11),
        ("4d6dh2", [2, 6, 1, 5], 3),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d6r1", [1, 4, 1, 3], 7),
        ("2d6ro1", [1, 4, 1], 5),
        ("2d6r<3", [2, 3, 1, 6], 9),
        ("1d6ro1!", [1, 6, 1, 1], 7),
        ("2d6!kh2", [6, 3, 4], 10),
        ("2d6!dl1", [6, 3, 4], 10),
        ("2d10!>=8", [10, 3, 8], 2),
        ("4d10>=7", [6, 7, 8, 9], 3),
        ("4d10>7", [6, 7, 8, 9], 2),
        ("4d10<=7", [6, 7, 8, 9], 2),
        ("4d10<7", [6, 7, 8, 9], 1),
        ("4d10=7", [6, 7, 7, 9], 2),
        ("2d10>=7+1", [7, 1], 2),
    ],
)
def test_totals(text, faces, total):
    assert rolled(text, *faces).total == total


def test_every_die_is_recorded_with_what_became_of_it():
    assert rolled("3d6r1!kh2>=5 + d4", 1, 6, 5, 2, 5, 3).pools == (
        (
            Die(1, rerolled=True),
            Die(2, dropped=True),
            Die(6, exploded=True, success=True),
            Die(5, dropped=True),
            Die(5, success=True),
        ),
        (Die(3),),
    )


def test_each_repeat_has_its_own_dice():
    results = roll(parse("d6+1"), ScriptedDice(1, 2, 3), times=3)
    assert [result.total for result in results] == [2, 3, 4]


@pytest.mark.parametrize(
    ("text", "times", "limit"),
    [("d6", 21, "20 repeats"), ("d6", 0, "20 repeats"), ("51d6", 20, "1,000 dice")],
)
def test_limits_are_checked_before_any_die_is_thrown(text, times, limit):
    with pytest.raises(RefusalError, match=limit):
        roll(parse(text), ScriptedDice(), times)


@pytest.mark.parametrize("text", ["d6!", "d6r6"])
def test_extra_dice_count_towards_the_limit_of_the_whole_command(text):
    assert len(roll(parse(text), ScriptedDice(1, *[6] * 998, 1), times=2)) == 2
    with pytest.raises(RefusalError, match="1,000 dice"):
        roll(parse(text), ScriptedDice(1, *[6] * 999), times=2)


def test_a_divisor_that_comes_to_zero_is_refused():
    with pytest.raises(RefusalError, match="came to 0"):
        rolled("6/(d2-1)", 1)


@settings(SEEDED, max_examples=600)
@given(any_text)
def test_any_text_gives_a_total_or_a_refusal(text):
    with suppress(RefusalError):
        (result,) = roll(parse(text), seeded(1))
        assert type(result.total) is int
