import pytest

from rules.errors import RefusalError
from tests.rules.dragonquest.lake import LUCKY, PASS, lake, points, targets


def test_ft_and_en_are_set_to_what_is_left():
    stage = lake()
    stage.set("Ann", ft=3, en=9)
    assert points(stage) == (3, 9)


def test_setting_en_kills_and_brings_back():
    stage = lake()
    stage.set("Ann", drowning="on", unconscious="on", en=0)
    assert stage.state("Ann") == "dead"
    stage.set("Ann", en=4)
    assert stage.state("Ann") == "fit"


@pytest.mark.parametrize("field", ["unconscious", "drowning"])
def test_fainting_and_drowning_switch_on_and_off(field):
    stage = lake()
    stage.set("Ann", **{field: "on"})
    assert stage.state("Ann") == field
    stage.set("Ann", **{field: "off"})
    assert stage.state("Ann") == "fit"


def test_breath_is_set_to_what_is_left():
    stage = lake()
    stage.order("Ann", "dive", depth=5)
    stage.play(faces=[PASS])
    stage.set("Ann", breath="10s")
    stage.play(3)
    assert [event.tick for event in stage.told("BEGAN_DROWNING")] == [4]


@pytest.mark.parametrize(
    ("time", "pulse"), [("14 min", 12), ("15 min", 1), ("15:05", 59), ("20 min", 1)]
)
def test_time_swum_skips_only_the_en_checks_that_fell_before_it(time, pulse):
    stage = lake()
    stage.set("Ann", time_swum=time)
    stage.play(pulse, dice=LUCKY)
    assert targets(stage, "EN_CHECK") == {pulse: 45}


def test_the_modifier_moves_every_d100_target():
    stage = lake(armour="Amadite Plate", ag=30)
    stage.set("Ann", modifier="+10%")
    stage.play(dice=LUCKY)
    assert (targets(stage, "SWIM_ROLL"), targets(stage, "PS_CHECK")) == ({1: 30}, {1: 17})


@pytest.mark.parametrize(("armour", "rolls"), [("Scale Mail", {2: 10}), ("none", {})])
def test_a_change_of_armour_calls_for_a_new_roll_if_the_penalty_grows(armour, rolls):
    stage = lake(armour="Leather")
    stage.play(faces=[PASS])
    stage.set("Ann", armour=armour)
    stage.play(dice=LUCKY)
    assert (stage["Ann"].sheet.armour, targets(stage, "SWIM_ROLL")) == (armour, rolls)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"ft": 21}, "from 0 to 20"),
        ({"en": 16}, "from 0 to 15"),
        ({"en": "-16"}, "from 0 to 15"),
        ({"en": 3, "unconscious": "off"}, "Nobody wakes"),
        ({"en": 0, "drowning": "on"}, "Only the living"),
        ({"breath": "10s"}, "not holding their breath"),
        ({"time_swum": "7s"}, "5 s at a time"),
        ({"attacked": "perhaps"}, "neither on nor off"),
        ({"modifier": 101}, "from -100 to 100"),
        ({"armour": "kevlar"}, "no armour"),
    ],
)
def test_a_value_that_the_rules_forbid_is_refused(values, reason):
    with pytest.raises(RefusalError, match=reason):
        lake().set("Ann", **values)


def test_nobody_drowns_ashore():
    with pytest.raises(RefusalError, match="only in the water"):
        lake(ashore=True).set("Ann", drowning="on")
