from typing import NamedTuple

import pytest

from rules.dragonquest.game import DRAGONQUEST
from rules.errors import RefusalError
from tests.rules.dragonquest.lake import FAIL, FAR, LUCKY, PASS, gauges, lake, targets


class Kind(NamedTuple):
    penalty: int
    every: int  # pulses
    first_check: int  # pulses
    ps_target: int  # at PS 15
    sinks: int


LIGHT = Kind(10, 60, 120, 45, 3)
SCALE = Kind(20, 12, 12, 30, 4)
CHAIN = Kind(15, 12, 12, 30, 5)
PLATE = Kind(30, 6, 3, 15, 5)
AMADITE = Kind(40, 2, 1, 7, 5)
ARMOURS = {
    **dict.fromkeys(("Leather", "Acrobat's Mesh", "Grey Elven Chain"), LIGHT),
    **dict.fromkeys(("Metal Laced Mesh", "Mithril Chain"), LIGHT),
    "Scale Mail": SCALE,
    **dict.fromkeys(("Chain Mail", "Lamellar", "Elder Battle Plate"), CHAIN),
    **dict.fromkeys(("Partial Plate", "Full Plate", "Improved Plate"), PLATE),
    "Amadite Plate": AMADITE,
}
every_armour = pytest.mark.parametrize(("armour", "kind"), ARMOURS.items(), ids=ARMOURS)


def test_every_armour_of_the_rules_is_on_offer():
    assert set(DRAGONQUEST.armours) == {"none", *ARMOURS}


@every_armour
@pytest.mark.parametrize("order", ["swim", "tread"])
def test_the_penalty_grows_by_10_each_interval_and_calls_for_a_new_roll(armour, kind, order):
    stage = lake(armour=armour, ag=45)
    stage.order("Ann", order)
    stage.play(2 * kind.every, dice=LUCKY)
    chance = 90 - kind.penalty
    expected = {1: chance, kind.every: chance - 10, 2 * kind.every: chance - 20}
    assert targets(stage, "SWIM_ROLL") == expected


@every_armour
def test_the_ps_check_repeats_at_the_interval_and_takes_no_penalty(armour, kind):
    stage = lake(armour=armour, ag=50, rank=10)
    stage.order("Ann", "tread")
    pulses = [kind.first_check + repeat * kind.every for repeat in range(3)]
    stage.play(pulses[-1], dice=LUCKY)
    assert targets(stage, "PS_CHECK") == dict.fromkeys(pulses, kind.ps_target)


@pytest.mark.parametrize(("face", "state"), [(7, "fit"), (8, "drowning")])
def test_a_failed_ps_check_starts_drowning(face, state):
    stage = lake(armour="Amadite Plate", ag=40)
    stage.play(faces=[PASS, face])
    assert stage.state("Ann") == state


@every_armour
def test_heavier_armour_sinks_faster(armour, kind):
    stage = lake(armour=armour, depth=10)
    stage.play(faces=[FAIL, PASS] if kind is AMADITE else [FAIL])
    assert stage["Ann"].depth == 10 + kind.sinks


def test_a_chance_of_0_passes_on_no_roll():
    stage = lake(armour="Full Plate")
    stage.play(2, faces=[1, 1])
    assert stage.place("Ann") == (FAR, 5)


def test_the_armour_clock_starts_when_the_swimmer_goes_in():
    stage = lake(armour="Full Plate", ag=40, ashore=True)
    stage.play(10)
    stage.join("Ann")
    stage.play(3, dice=LUCKY)
    assert (targets(stage, "SWIM_ROLL"), targets(stage, "PS_CHECK")) == ({11: 50}, {13: 15})


def test_the_gauges_give_the_next_swim_roll_and_ps_check():
    stage = lake(armour="Full Plate", ag=40)
    stage.play(5, dice=LUCKY)
    assert gauges(stage) == ["40% to swim next pulse", "15% to bear the armour (PS) in 20 s"]


@pytest.mark.parametrize(
    ("armour", "pulses"),
    [("Leather", 3), ("Scale Mail", 6), ("Chain Mail", 6), ("Mithril Chain", 6),
     ("Full Plate", 12), ("Elder Battle Plate", 12)],
)  # fmt: skip
def test_shedding_takes_15_30_or_60_seconds_without_headway(armour, pulses):
    stage = lake(armour=armour, ag=40)
    stage.order("Ann", "shed")
    stage.play(pulses - 1, dice=LUCKY)
    assert stage["Ann"].sheet.armour == armour
    stage.play(dice=LUCKY)
    assert (stage["Ann"].sheet.armour, stage.place("Ann")) == ("none", (FAR, 0))


@pytest.mark.parametrize(("verb", "reason"), [("shed", "no armour"), ("drop", "no other gear")])
def test_there_is_nothing_to_lose_but_armour(verb, reason):
    with pytest.raises(RefusalError, match=reason):
        lake().order("Ann", verb)
