from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, reject, settings

from rules.dice.distribution import distribution
from rules.dice.notation import parse
from rules.dice.rolling import roll
from rules.dice.source import Dice
from rules.errors import RefusalError
from tests.dice import seeded
from tests.rules.dice.strategies import SEEDED, expressions


class OutOfFacesError(Exception):
    """Carries the sides of the die that was asked for next."""


class PrefixDice(Dice):
    def __init__(self, faces):
        self.left = list(faces)

    def roll(self, count, sides):
        if len(self.left) < count:
            raise OutOfFacesError(sides)
        return tuple(self.left.pop(0) for _ in range(count))


def brute_force(expression, most_dice):
    """Runs the real roller down every sequence of at most `most_dice` faces."""
    chances = Counter()
    pending = [((), 1)]
    while pending:
        faces, outcomes = pending.pop()
        try:
            (result,) = roll(expression, PrefixDice(faces))
        except OutOfFacesError as error:
            (sides,) = error.args
            if len(faces) < most_dice:
                pending += [((*faces, face), outcomes * sides) for face in range(1, sides + 1)]
        else:
            chances[result.total] += Fraction(1, outcomes)
    return chances


def chances_of(expression):
    odds = distribution(expression)
    return {total: Fraction(ways, odds.outcomes) for total, ways in odds.ways.items()}


@pytest.mark.parametrize(
    "text",
    [
        *["7", "d%", "3d6", "5d2", "3dF", "-2d4", "d4+d6", "d4-d6", "d4*d6", "(d8-4)/d3", "7/-d3"],
        *["4d4kh3", "4d4kl2", "4d4dh1", "4d4dl2", "3d4kh1", "3d4kl1", "3d4kh3", "3dFkl2"],
        *["3d4>=3", "3d4>3", "3d4<=3", "3d4<3", "3d4=3", "3d4>=1", "3d4kh2=3", "3d4kl1<2"],
        *["2d4ro1", "2d4ro>2", "3d3ro2kh2", "2d4ro<3>=2", "d6/(2*d2-3)"],
    ],
)
def test_chances_match_every_roll_of_the_real_roller(text):
    expression = parse(text)
    expected = brute_force(expression, most_dice=6)
    assert chances_of(expression) == expected


@pytest.mark.parametrize(
    "text",
    [
        *["2d3r1", "2d3r2", "2d4r>3kh1", "2d3!", "2dF!", "1d4r1!", "1d3ro3!", "d3!-d3!"],
        *["2d3!kh1", "2d3!kl1", "2d3!kh2", "2d3!kl2", "2d3!dh1", "2d3!dl1", "3d3!dl2"],
        *["2d3!>=2", "2d3!<2", "2d3!kh2=2", "2d3!dl1>2"],
    ],
)
def test_endless_rolls_match_as_far_as_brute_force_can_follow(text):
    expression = parse(text)
    found = brute_force(expression, most_dice=13)
    assert sum(found.values()) > 0.999
    chances = chances_of(expression)
    assert sum(chances.values()) == 1
    for total, chance in found.items():
        assert chances.get(total, 0) >= chance - Fraction(2, 1_000_000)


def test_the_figures_of_two_dice():
    odds = distribution(parse("2d6"))
    assert (min(odds.ways), odds.mean, max(odds.ways), odds.explosion_depth) == (2, 7, 12, None)
    assert [odds.at_least(target) for target in (-5, 2, 10, 13)] == [1, 1, Fraction(1, 6), 0]


def test_explosions_are_exact_until_one_chance_in_a_million():
    odds = distribution(parse("d10!"))
    assert (odds.explosion_depth, max(odds.ways)) == (5, 59)
    assert odds.at_least(50) == Fraction(1, 10**5)
    assert Fraction(odds.ways[23], odds.outcomes) == Fraction(1, 1_000)
    assert 10 not in odds.ways


def test_large_pools():
    assert distribution(parse("100d6")).mean == 350
    assert distribution(parse("1000d2=1")).mean == 500
    assert chances_of(parse("20d20kh10"))[10] == Fraction(1, 20**20)


@pytest.mark.parametrize(
    "text",
    [
        *["10d10!", "20d6!", "10d100", "d10000", "2d10000kh1", "d%*d%", "4d100kh3", "10d10!kh5"],
        *["30d10!>=8", "+".join(["4d6kh3"] * 6), "8d6/2", "d6/(d6r1-1)"],
        # The largest of their kinds for which release 1.0.0 gave odds.
        *["2d1766", "151d2dl1", "(250d10000>=50)/d3221"],
    ],
)
def test_everyday_and_large_rolls_have_odds(text):
    assert sum(chances_of(parse(text)).values()) == 1


@pytest.mark.parametrize(
    "text",
    [
        *["100d100", "1000d6", "2d10000", "1000d10000", "500d2!", "100d100kh50", "3d1000kh2"],
        "d1000*d1000*d1000",
    ],
)
def test_slow_odds_are_refused(text):
    with pytest.raises(RefusalError, match="too many outcomes"):
        distribution(parse(text))


@pytest.mark.parametrize("text", ["d6/(d2-1)", "6/dF", "6/(3d6>=5)", "6/(d6/2)", "6/(d6-d6)"])
def test_a_divisor_that_can_be_zero_is_refused(text):
    with pytest.raises(RefusalError, match="divisor"):
        distribution(parse(text))


@settings(SEEDED, max_examples=60)
@given(expressions)
def test_chances_add_up_and_hold_whatever_is_rolled(expression):
    try:
        chances = chances_of(expression)
    except RefusalError:
        reject()
    assert sum(chances.values()) == 1
    assert list(chances) == sorted(chances)
    assert all(chances[result.total] > 0 for result in roll(expression, seeded(2), times=10))
