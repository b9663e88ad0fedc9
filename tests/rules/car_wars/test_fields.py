import pytest

from rules.errors import RefusalError
from tests.rules.car_wars.bay import FAR, SCUBA, bay, gauges, staying_at, ticks


def test_dp_kills_and_brings_back():
    stage, states = bay(), []
    for dp in (1, 0, -1, 2):
        stage.set("Ann", dp=dp)
        states.append(stage.state("Ann"))
    assert states == ["unconscious", "dead", "dead", "fit"]


def test_drowning_is_instant_and_starts_the_paramedics_clock():
    stage = bay()
    stage.set("Ann", drowning="on")
    assert stage["Ann"].harm.dp == 0
    assert gauges(stage) == ["a Paramedic has 20 s"]


def test_breath_is_set_to_what_is_left():
    stage = staying_at(10)
    stage.set("Ann", breath="4s")
    stage.play(10)
    assert ticks(stage, "DROWNED") == [5]


@pytest.mark.parametrize(("typed", "seconds"), [("30s", 30), ("2", 120), ("1m30", 90)])
def test_air_is_set_to_what_is_left_and_a_bare_number_is_minutes(typed, seconds):
    stage = staying_at(10, **SCUBA)
    stage.set("Ann", air=typed)
    stage.play(130)
    assert ticks(stage, "OUT_OF_AIR") == [seconds]


def test_the_need_for_decompression_can_be_waived():
    stage = staying_at(26)
    stage.play()
    stage.set("Ann", decompression="off")
    stage.haul("Ann")
    assert not stage.told("BENDS")


@pytest.mark.parametrize(
    ("values", "feet"),
    [
        ({}, 7.5),
        ({"fins": "on"}, 11.25),
        ({"load": "7 GE"}, 3.75),
        ({"load": "4 GE", "armour": "Improved body armour"}, 3.75),
        ({"apparatus": "Articulate Armour"}, 3.75),
    ],
)
def test_load_armour_apparatus_and_fins_tell_on_the_next_turn(values, feet):
    stage = bay(swimming=4, scuba=1)
    stage.play(2)
    stage.set("Ann", **values)
    stage.play()
    assert stage["Ann"].distance == FAR - 11.25 - feet


def test_a_swimmer_who_is_loaded_to_a_stop_falls_back_to_treading():
    stage = bay()
    stage.set("Ann", load=4)
    stage.play()
    assert stage.told("GAVE_UP")
    assert stage.place("Ann") == (FAR, 0)


@pytest.mark.parametrize(
    ("sheet", "values", "reason"),
    [
        ({}, {"dp": 4}, "to 3"),
        ({}, {"drowning": "off"}, "instant"),
        ({}, {"dp": 0, "drowning": "on"}, "Only the living"),
        ({"ashore": True}, {"drowning": "on"}, "only in the water"),
        ({}, {"breath": "31s"}, "from 0 to 30"),
        ({"apparatus": "snorkel"}, {"air": "5"}, "no air tank"),
        (SCUBA, {"air": "61"}, "from 0 to 3600"),
        ({}, {"modifier": 11}, "from -10 to 10"),
        ({}, {"modifier": 0.5}, "whole number"),
        ({}, {"apparatus": "scuba"}, "Scuba skill"),
    ],
)
def test_a_value_that_the_rules_forbid_is_refused(sheet, values, reason):
    with pytest.raises(RefusalError, match=reason):
        bay(**sheet).set("Ann", **values)
