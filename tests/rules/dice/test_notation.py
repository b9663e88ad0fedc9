import pickle

import pytest
from hypothesis import given

from rules.dice.notation import parse
from rules.errors import RefusalError
from tests.rules.dice.strategies import SEEDED, expressions

STRAY_DICE = ("2d20+5 d1", "2 d20 + 5 d1", "d20+5 d4", "1w20+5 w4")


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("d20", "1d20"),
        ("1D20+5", "1d20 + 5"),
        ("4D8", "4d8"),
        (" 4 d 6 K h 3\t", "4d6kh3"),
        ("2d6\u00a0+ -1", "2d6 + -1"),
        ("+d20+5", "1d20 + 5"),
        ("4d6k3", "4d6kh3"),
        ("4d6dl1", "4d6dl1"),
        ("4d6dh", "4d6dh1"),
        ("2d20kl1", "2d20kl1"),
        ("3d6!", "3d6!"),
        ("3d6!r1", "3d6r1!"),
        ("2d6r=1", "2d6r1"),
        ("2d6RO<3", "2d6ro<3"),
        ("d%", "1d100"),
        ("4df", "4dF"),
        ("4dF=−1", "4dF=-1"),
        ("6d10 ≥ 7", "6d10>=7"),
        ("6d10r1!kh4>=7", "6d10r1!kh4>=7"),
        ("(2d6+3)*2", "(2d6 + 3) × 2"),
        ("2d6×2÷3/4", "2d6 × 2 ÷ 3 ÷ 4"),
        ("1d20−2", "1d20 - 2"),
        ("3d", "3d6"),
        ("1d-2", "1d6 - 2"),
        ("2 d8 + 1 d6", "2d8 + 1d6"),
        ("１Ｄ２０＋５", "1d20 + 5"),
        ("٣d6", "3d6"),
        ("4d6d1", "4d6dl1"),
        ("4d6r1d1+2", "4d6r1dl1 + 2"),
        ("3W20", "3d20"),
        ("2К6+д4", "2d6 + 1d4"),
        ("d20+5 adv", "2d20kh1 + 5"),
        ("d20adv+5", "2d20kh1 + 5"),
        ("d20+5 DIS", "2d20kl1 + 5"),
        ("2d20 disadvantage", "2d20kl1"),
        ("d4+(d20ro1+2) with advantage", "1d4 + (2d20ro1kh1 + 2)"),
        ("advantage", "2d20kh1"),
        ("dis -1", "2d20kl1 - 1"),
        ("d20 # adv, 2d6 on a hit", "1d20"),
    ],
)
def test_what_people_type_is_tidied(typed, tidy):
    assert str(parse(typed)) == tidy


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "nothing to roll"),
        ("1,000", "no separator"),
        ("1d6*1.5", "whole numbers"),
        ("1d20²", "plain digits"),
        ("9**9", "no powers"),
        ("1d6 2", "between 6 and 2"),
        ("1d6 d6", "Join dice"),
        ("4d6 d1", "4d6dl1"),
        ("4к6к3", "Cannot read"),
        *((typed, "space stands between 5 and") for typed in STRAY_DICE),
        *((typed, "times option") for typed in ("6x4d6", "6 4d6", "6#4d6", "4d6 x6")),
        *((typed, "after a #") for typed in ("1d20 to hit", "d20 disarm", "d20+5 damage")),
        ("# to hit", "nothing to roll"),
        ("d20 adv dis", "they cancel"),
        ("d20 adv 5", "between 20 and 5"),
        *((f"{dice} adv", "one plain d20") for dice in ("d%", "3d20", "d20+d20", "2d20kl", "d20!")),
        ("1d\u200b20", r"U\+200B"),
        ("2(1d6)", "before the bracket"),
        ("(1d6", "closing bracket"),
        ("1d6)", "opening one"),
        ("1d6+", "unfinished"),
        ("d", "number of sides"),
        ("2d6r", "number of a face"),
        ("1d20+5>=15", "cannot test a total"),
        ("2d6>=7", "not the total"),
        ("4d6kh3r1", "in the order"),
        ("4d6" + "kh999" * 19, "one of each kind"),
        ("0d6", "at least 1"),
        ("1d0", "0 sides"),
        ("1d6/0", "divides by 0"),
        ("1d6/(2-2)", "divides by 0"),
        ("1d1!", "for ever"),
        ("1d2r1!", "for ever"),
        ("1d1r1", "every face"),
        ("1d6r<7", "every face"),
        ("1d6r7", "no such face"),
        ("1d6r6!", "face that explodes"),
        ("4d6kh0", "no dice"),
        ("4d6kh5", "more dice than it rolls"),
        ("4d6dl4", "drops every die"),
        ("9999999d999999999", "10,000 sides"),
        ("(" * 90 + "1" + ")" * 90, "10 brackets deep"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(RefusalError, match=cause):
        parse(typed)


@pytest.mark.parametrize(
    ("within", "past", "limit"),
    [
        ("1+" * 99 + "11", "1+" * 100 + "1", "200 characters"),
        ("(" * 10 + "1" + ")" * 10, "(" * 11 + "1" + ")" * 11, "10 brackets deep"),
        ("500d6+500d8", "500d6+501d8", "1,000 dice"),
        ("d10000", "d10001", "10,000 sides"),
        ("9" * 18, "9" * 18 + "+1", "18 digits"),
        ("-d10000*" + "9" * 14, "-d10000*" + "9" * 15, "18 digits"),
    ],
)
def test_each_limit_is_exact_and_named(within, past, limit):
    parse(within)
    with pytest.raises(RefusalError, match=limit):
        parse(past)


def test_a_comment_is_the_label_as_it_was_typed():
    assert parse("d20+5 #  Ulf’s SAVE #2 ").label == "Ulf’s SAVE #2"
    assert parse("d20 ＃回避").label == "回避"


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("+d20+5", "For advantage"),
        ("-d20", "For disadvantage"),
        ("4d6r2", "not those below it"),
        ("2d6r1+2d8r1", "as often as needed"),
        ("3d6!>=5", "Only the top face explodes"),
        ("3d6<=12", "each die, not the total"),
        ("6d10>7", "leave out the number itself"),
    ],
)
def test_a_form_that_other_bots_read_differently_says_once_how_it_was_read(typed, note):
    assert " ".join(parse(typed).notes).count(note) == 1


@pytest.mark.parametrize(
    "typed", ["5+d20", "+d20 adv", "4d6kh3", "3d6!", "6d10>=7", "2d6ro1", "d%<=45"]
)
def test_a_form_with_one_meaning_has_no_note(typed):
    assert parse(typed).notes == ()


def test_the_deepest_tree_can_be_sent_to_the_worker():
    expression = parse("1+" * 98 + "d6!")
    assert pickle.loads(pickle.dumps(expression)) == expression


@SEEDED
@given(expressions)
def test_tidy_notation_reads_back_the_same(expression):
    assert parse(str(expression)) == expression
