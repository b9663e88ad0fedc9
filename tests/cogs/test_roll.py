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
        ("+d20+5", (11,), 16),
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
