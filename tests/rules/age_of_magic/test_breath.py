import pytest

from tests.rules.age_of_magic.people import ROGER, basic_values, difficulties, swimmer

SINKER = {"limit": 1, "load": 5, "risk": 0}


def diving(house=None, **sheet):
    stage = swimmer(house=house, **sheet)
    stage.order("Ann", "dive", depth=2)
    return stage


@pytest.mark.parametrize(
    ("switch", "expected"), [("off", [0, 0, 1, 1, 2, 2]), ("on", [0, 1, 2, 3, 4, 5])]
)
def test_breath_gets_harder_every_ten_seconds_or_with_fast_breath_every_five(switch, expected):
    stage = diving({"fast_breath": switch}, **ROGER)
    stage.play(6)
    assert difficulties(stage, "BREATH_ROLL") == expected


@pytest.mark.parametrize(("switch", "seconds"), [("off", 80), ("on", 40)])
def test_roger_is_certain_of_one_breath_until_the_difficulty_is_eight(switch, seconds):
    stage = diving({"fast_breath": switch}, **ROGER)
    stage.play()
    (gauge,) = stage.game.status(stage.step, stage["Ann"]).gauges
    assert (gauge.left, gauge.full) == (seconds // 5 - 1, seconds // 5)
    stage.play(seconds // 5 - 1)
    assert set(basic_values(stage, "BREATH_ROLL")) == {7.5}
    stage.play(faces=(3, 4))
    assert (difficulties(stage, "BREATH_ROLL"), stage.state("Ann")) == ([8], "fit")
    stage.play(faces=(3, 3))
    assert stage.state("Ann") == "drowning"


def test_a_diver_takes_one_breath_and_a_sinker_none():
    diver, sinker = diving(), swimmer(**SINKER)
    for stage, basic in ((diver, 2), (sinker, 0)):
        stage.play(2)
        assert basic_values(stage, "BREATH_ROLL") == [basic, basic]


@pytest.mark.parametrize(
    ("preparation", "bonus"),
    {"none": 0, "one breath": 2, "1 min": 4, "10 minutes": 6, "30 min": 8}.items(),
)
def test_preparation_adds_to_the_breath_roll(preparation, bonus):
    stage = swimmer(**SINKER)
    stage.set("Ann", preparation=preparation)
    stage.play()
    assert basic_values(stage, "BREATH_ROLL") == [bonus]


def test_preparation_replaces_the_one_breath_and_lasts_for_one_dive():
    stage = swimmer()
    stage.set("Ann", preparation="10 minutes")
    stage.play(2)
    for basic in (6, 2):
        stage.order("Ann", "dive", depth=2)
        stage.play(3)
        assert basic_values(stage, "BREATH_ROLL") == [basic] * 3
        assert difficulties(stage, "BREATH_ROLL") == [0, 0, 1]
        stage.order("Ann", "tread")
        stage.play()


@pytest.mark.parametrize("armour", ["none", "full plate"])
def test_drowning_is_a_level_worse_each_turn_and_kills_25_seconds_after_the_failure(armour):
    stage = swimmer(**SINKER, armour=armour)
    stage.play(20)
    wounds = {event.tick: event.text for event in stage.told("WOUNDED")}
    assert wounds == {
        3: "Scratch",
        4: "Light",
        5: "Medium",
        6: "Serious",
        7: "Critical",
        8: "Fatal",
    }
    assert [event.tick for event in stage.told("DIED")] == [8]
    assert len(stage.told("BREATH_ROLL")) == 3


def test_the_surface_ends_drowning_and_a_second_one_starts_again_at_scratch():
    stage = swimmer(swimming=9, depth=3)
    stage.set("Ann", drowning="on")
    stage.play(3)
    assert (stage.state("Ann"), stage["Ann"].harm.wound) == ("fit", 3)
    stage.set("Ann", depth=3, drowning="on")
    assert [event.text for event in stage.told("WOUNDED")] == ["Scratch"]
    stage.play()
    assert basic_values(stage, "RISING_ROLL") == [13]
    assert stage["Ann"].harm.wound == 3
