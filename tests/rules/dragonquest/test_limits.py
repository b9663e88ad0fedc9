import pytest

from tests.rules.dragonquest.lake import LUCKY, lake


def card(stage):
    return stage.game.limits(stage.step, stage["Ann"])


def answers(stage):
    return dict(card(stage).answers)


@pytest.mark.parametrize(
    ("rank", "chance", "speed", "limit", "stop", "breath", "melee"),
    [
        (0, 30, "5 ft", "15 min", "22 min 30 s", "1 min 15 s (15 pulses)", "-60% and -8"),
        (5, 45, "10 ft", "40 min", "1 h", "3 min 20 s (40 pulses)", "-30% and -4"),
        (10, 60, "25 ft", "1 h 5 min", "1 h 37 min 30 s", "5 min 25 s (65 pulses)", "-15% and -2"),
    ],
)
def test_the_card_gives_each_ranks_figures(rank, chance, speed, limit, stop, breath, melee):
    stage = lake(rank=rank)
    shown = answers(stage)
    assert card(stage).brief[0].startswith(f"{chance}% each pulse")
    assert shown["Speed"].startswith(f"{speed} a pulse")
    assert shown["How long"] == f"{limit} non-stop, {stop} at the very most"
    assert shown["Breath"] == breath
    assert shown["Drowning"] == "dead 35 s after it starts"
    assert melee in shown["Fighting"]


@pytest.mark.parametrize(("rank", "words"), [(5, "weapons not allowed"), (6, "weapons allowed")])
def test_the_card_allows_two_handed_weapons_from_rank_6(rank, words):
    assert answers(lake(rank=rank))["Fighting"].endswith(words)


def test_harm_shortens_breath_and_drowning():
    stage = lake()
    stage.set("Ann", ft=0, en=11)
    assert answers(stage)["Breath"] == "55 s (11 pulses)"
    assert answers(stage)["Drowning"] == "dead 15 s after it starts"


def test_the_card_halves_the_speed_of_a_rescuer():
    stage = lake()
    stage.join("Bob", distance=9995)
    stage.order("Bob", "tread")
    stage.order("Ann", "rescue", "Bob")
    stage.play(dice=LUCKY)
    assert answers(stage)["Speed"].startswith("2.5 ft a pulse")


@pytest.mark.parametrize(
    ("house", "words"),
    [
        ((), "30%; two failures in a row and they sink"),
        (("strict_under",), "29%; two failures in a row and they sink"),
        (("failed_swim_drowns",), "30%; one failure and they start drowning"),
    ],
)
def test_the_card_follows_the_house_rules(house, words):
    stage = lake(*house)
    assert answers(stage)["Swim chance"] == words
    assert ("tied rolls" in card(stage).rulings) == ("strict_under" not in house)


@pytest.mark.parametrize(
    ("rank", "verdict"),
    [(0, "no swim roll can pass"), (1, "3% to swim, and may start drowning after 15 s")],
)
def test_the_verdict_on_plate_depends_on_whether_any_roll_can_pass(rank, verdict):
    assert card(lake(armour="Full Plate", rank=rank)).because == verdict


def test_the_timeline_runs_in_order_until_the_swim_chance_is_gone():
    assert card(lake(armour="Full Plate", rank=10)).workings[0].lines == (
        "Going in: swim chance 30%",
        "15 s: PS check at 15% or drown, again every 30 s",
        "30 s: swim chance 20%",
        "50 s: dead, if that first check fails and nothing ends the drowning",
        "1 min: swim chance 10%",
        "1 min 30 s: swim chance 0%",
    )


@pytest.mark.parametrize(
    ("armour", "entry", "every", "first_check", "strength", "death"),
    [
        ("Leather", 50, "5 min", "10 min", 45, "10 min 35 s"),
        ("Scale Mail", 40, "1 min", "1 min", 30, "1 min 35 s"),
        ("Chain Mail", 45, "1 min", "1 min", 30, "1 min 35 s"),
        ("Amadite Plate", 20, "10 s", "5 s", 7, "40 s"),
    ],
)
def test_each_class_has_its_own_timeline(armour, entry, every, first_check, strength, death):
    assert set(card(lake(armour=armour, rank=10)).workings[0].lines) >= {
        f"Going in: swim chance {entry}%",
        f"{every}: swim chance {entry - 10}%",
        f"{first_check}: PS check at {strength}% or drown, again every {every}",
        f"{death}: dead, if that first check fails and nothing ends the drowning",
    }


def test_a_long_timeline_ends_by_saying_how_it_goes_on():
    lines = card(lake(armour="Leather", ag=40)).workings[0].lines
    assert lines[-1] == "25 min: swim chance 20%, and 10 less every 5 min"


def test_the_unarmoured_have_sums_and_no_timeline():
    (sums,) = card(lake(ag=20, en=12, wp=10, rank=5)).workings
    swim, speed, stamina, breath, drowning = sums.lines
    assert swim == "Swim: 2 × AG 20 + 3 × Rank 5 = 55"
    assert "TMR 6 / 2" in speed
    assert "3 × EN = 36%" in stamina
    assert "EN 12 + 5 × Rank 5" in breath
    assert "FT 19, then EN 12; after 10, 3 × WP = 30%" in drowning
