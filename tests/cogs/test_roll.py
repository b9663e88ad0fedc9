"""/roll, with what people really type."""

import pytest


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("1d1!", "for ever"),
        ("1d1r1", "every face"),
        ("9999999d999999999", "10,000 sides"),
        ("1d0", "side"),
        ("1d6/0", "divides by 0"),
        ("(" * 90 + "1" + ")" * 90, "10"),
        ("999d6" + "kh999" * 19, "one"),
        ("1,000", ","),
        ("1d20²", "²"),
        ("9**9", "no powers"),
        ("1+" * 100 + "1", "200"),
    ],
)
async def test_what_cannot_be_rolled_is_refused_before_any_die_is(club, dice, cause):
    club.dice()
    assert (await club.ann("roll", dice=dice)).refuses(cause)


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("4D8", (1, 2, 3, 8), 14),
        ("1d6 + -1", (4,), 3),
        ("d20+5 adv", (3, 11), 16),
        ("d20+5 dis", (3, 11), 8),
        ("4d6d1", (6, 1, 4, 3), 13),
        ("1d20−2", (11,), 9),
        ("2d6×2", (3, 4), 14),
        ("1d-2", (6,), 4),
    ],
)
async def test_dice_as_phones_type_them_work_as_meant(club, dice, faces, total):
    club.dice(*faces)
    said = await club.ann("roll", dice=dice)
    assert not said.private
    assert said.raw.endswith(f"**{total}**")


async def test_every_die_is_shown_and_dropped_dice_are_struck_out(club):
    club.dice(6, 1, 4, 3, 2, 2, 5, 5)
    said = await club.ann("roll", dice="4d6kh3", times=2, visibility="private")
    assert said.private
    assert "[6, ~~1~~, 4, 3] = **13**" in said.raw
    assert "**12**" in said.raw


async def test_fifty_d100_twenty_times_fits_and_keeps_every_total(club):
    club.dice(*[face for face in range(81, 101) for _ in range(50)])
    said = await club.ann("roll", dice="50d100", times=20, label="*" * 100)
    assert all(f"**{face * 50}**" in said.raw for face in range(81, 101))


async def test_past_a_limit_the_limit_is_named(club):
    club.dice()
    assert (await club.ann("roll", dice="d6", times=21)).refuses("20")
    assert (await club.ann("roll", dice="51d6", times=20)).refuses("1,000")
    assert (await club.ann("roll", dice="d10001")).refuses("10,000")
    assert (await club.ann("roll", dice="d6", label="x" * 101)).refuses("100 characters")


async def test_a_comment_labels_the_roll_and_stays_text(club):
    club.dice(11, 12, 13)
    assert (await club.ann("roll", dice="d20 # *Sneak*")).raw.startswith("**\\*Sneak\\***\n")
    assert "Ulf: to hit\n" in await club.ann("roll", dice="d20 # to hit", label="Ulf")
    assert (await club.ann("roll", dice="d20 #")).raw.startswith("`1d20`")
    assert (await club.ann("roll", dice="d20 #" + "x" * 101)).refuses("100 characters")


async def test_a_roll_says_how_a_doubtful_form_was_read(club):
    club.dice(11)
    said = await club.ann("roll", dice="+d20+5")
    assert "= 16\n-# +d20 is a plain d20." in said


async def test_the_longest_label_and_every_note_leave_room_for_the_totals(club):
    club.dice(*[5] * 1000)
    said = await club.ann("roll", dice="-d20+49d10r2!<7 #" + "*" * 100, times=20)
    assert len(said.raw) <= 2000
    assert said.raw.count("**44**") == 20
    assert "leave out the number itself" in said


async def test_odds_read_the_same_notation(club):
    said = await club.ann("odds dice", dice="d20+5 adv # to hit", at_least=25)
    assert "At least 25: 9.8%" in said  # 1 - (19/20)²


async def test_help_shows_advantage(club):
    assert "d20+5 adv" in await club.ann("help")
