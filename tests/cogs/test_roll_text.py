import re

import pytest

from cogs.cards.roll import roll_text
from rules.dice.notation import parse
from rules.dice.rolling import roll
from tests.dice import ScriptedDice, seeded

ROOM = 1_400


def text_of(typed, *faces, times=1, room=ROOM):
    expression = parse(typed)
    return roll_text(expression, roll(expression, ScriptedDice(*faces), times), room=room)


@pytest.mark.parametrize(
    ("typed", "faces", "text"),
    [
        ("d20+5", [12], "`1d20 + 5`\n[12] + 5 = **17**"),
        ("4d6k3", [6, 1, 3, 5], "`4d6kh3`\n[6, ~~1~~, 3, 5] = **14**"),
        ("2d6r1", [1, 4, 2], "`2d6r1`\n[~~1~~, 2, 4] = **6**"),
        ("2d6!", [6, 2, 3], "`2d6!`\n[6!, 3, 2] = **11**"),
        ("3dF", [1, 2, 3], "`3dF`\n[-1, 0, 1] = **0**"),
        ("3d10>=7", [7, 2, 9], "`3d10>=7`\n[7✓, 2, 9✓] = **2** successes"),
        ("2d10>=7", [7, 2], "`2d10>=7`\n[7✓, 2] = **1** success"),
        ("2*(d4+d6)*3", [1, 5], "`2 × (1d4 + 1d6) × 3`\n2 × ([1] + [5]) × 3 = **36**"),
        ("7/2", [], "`7 ÷ 2`\n**3**"),
    ],
)
def test_one_roll(typed, faces, text):
    assert text_of(typed, *faces) == text


def test_each_repeat_has_a_numbered_line():
    assert text_of("d6", 4, 2, times=2) == "`1d6`\n1. [4] = **4**\n2. [2] = **2**"


def test_dice_are_folded_only_when_they_do_not_fit():
    whole = text_of("500d6", *[2] * 500, room=2000)
    assert whole.count("2") == 500
    assert text_of("500d6", *[2] * 500, room=len(whole)) == whole
    assert text_of("500d6", *[2] * 500, room=len(whole) - 1).endswith("2, … 400 more] = **1000**")


@pytest.mark.parametrize(
    ("typed", "times"),
    [
        ("50d100", 20),
        ("1000d10000kh1", 1),
        ("50d10000>1", 20),
        ("+".join(["d%"] * 67), 14),
        ("-" + "9" * 17 + "+d%" * 50 + "+1" * 16, 20),
        ("-" + "9" * 14 + "*d10000" + "*1" * 89, 20),
    ],
)
def test_every_total_survives_within_the_room(typed, times):
    expression = parse(typed)
    results = roll(expression, seeded(3), times)
    text = roll_text(expression, results, room=ROOM)
    assert len(text) <= ROOM
    assert re.findall(r"\*\*(-?\d+)\*\*", text) == [str(result.total) for result in results]
