import pytest

from rules.errors import RefusalError
from tests.dice import PASSING
from tests.rules.scene.people import GASPER, STONE, SWIMMER, alone, towing
from tests.rules.stage import Stage


def rescuing(victim, *, under=None, **water):
    """Ann, ashore, joined before Vic and is told to fetch him."""
    stage = Stage("aom", **water)
    stage.join("Ann", ashore=True, **SWIMMER)
    stage.join("Vic", depth=under, **victim)
    stage.order("Ann", "rescue", "Vic")
    return stage


def test_a_rescuer_jumps_in_goes_out_dives_brings_the_victim_up_and_tows_them_in():
    stage = rescuing(STONE, distance=6, depth=2)
    trail = []
    for _ in range(5):
        stage.play()
        trail.append(stage.place("Ann"))
    assert trail == [(4, 0), (6, 2), (6, 1), (6, 0), (2.5, 0)]
    stage.play()
    assert [(each.ashore, each.held) for each in stage.scene.swimmers] == [(True, False)] * 2


def test_distance_and_depth_share_one_allowance_and_the_distance_comes_first():
    stage = rescuing(STONE, under=3, distance=3)
    stage.play()
    assert stage.place("Ann") == (3, 1)
    assert not stage["Vic"].held


def submerged_errand(game, verb, *, out, down, **sheet):
    """Ann is under water at 100, and what she goes for is deep down, so far beyond her."""
    stage = Stage(game, distance=100 + out, depth=80)
    stage.join("Ann", distance=100, depth=down, **sheet)
    if verb == "fetch":
        stage.add("item", "Vic", at=100 + out, depth=60)
    else:
        stage.join("Vic", depth=60, **({"swimming": 2} if game in ("aom", "carwars") else {}))
        stage.order("Vic", "dive", depth=60)
    if verb == "free":
        stage.add("snag", holds="Vic")
    stage.order("Ann", verb, "Vic")
    return stage


@pytest.mark.parametrize("verb", ["rescue", "free", "fetch"])
@pytest.mark.parametrize(
    ("game", "sheet"),
    [("aom", SWIMMER), ("dq", {"rank": 10}), ("carwars", {"swimming": 2}), ("5e", {})],
)
def test_someone_under_water_with_far_to_go_comes_up_first(game, sheet, verb):
    stage = submerged_errand(game, verb, out=500, down=1, **sheet)
    if game == "aom":
        stage.patch("Ann", diving=True)
    stage.play(dice=PASSING)
    distance, depth = stage.place("Ann")
    assert depth == 0
    assert distance > 100


@pytest.mark.parametrize(
    ("out", "down", "sheet", "place"),
    [
        (65, 10, {}, (120, 0)),
        (60, 10, {}, (130, 10)),  # two rounds of 30 ft reach it
        (65, 70, {}, (130, 70)),  # it is nearer than the surface
        (400, 10, {"water_breathing": "on"}, (130, 10)),
    ],
)
def test_a_rescuer_stays_down_when_near_or_able_to_breathe(out, down, sheet, place):
    stage = submerged_errand("5e", "rescue", out=out, down=down, **sheet)
    stage.play()
    assert stage.place("Ann") == place


def test_a_rescuer_under_a_roof_gains_nothing_by_coming_up():
    stage = submerged_errand("5e", "rescue", out=100, down=10)
    stage.add("roof", at=90, to=300)
    stage.play()
    assert stage.place("Ann") == (130, 10)


def test_a_rescuer_moves_after_the_victim_and_toward_where_they_now_are():
    stage = rescuing(SWIMMER, distance=7)
    stage.play()
    assert stage.place("Ann") == (3, 0)
    assert stage["Vic"].held_by == stage["Ann"].id


def test_a_tick_runs_swimmers_in_joining_order_then_rescuers_then_air():
    stage = rescuing(STONE)
    stage.join("Cat", **SWIMMER)
    stage.join("Bob", **SWIMMER)
    stage.play()
    rolls = [(event.kind, event.who) for event in stage.events if event.roll]
    ann, vic, cat, bob = stage.ids.values()
    moves = [(kind, who) for who in (cat, bob, ann) for kind in ("AFLOAT_ROLL", "SPEED_ROLL")]
    assert rolls == [*moves, ("BREATH_ROLL", vic)]


def test_the_held_move_with_their_rescuer_and_make_no_swimming_rolls():
    stage = towing(STONE, distance=100)
    stage.play(14)
    assert stage.place("Vic") == stage.place("Ann") == (51, 0)
    assert not [event for event in stage.events if event.who == stage["Vic"].id]


def test_the_held_go_on_drowning_under_water_but_take_no_harm_in_the_tick_that_they_surface():
    stage = rescuing(GASPER, distance=2, depth=2)
    stage.set("Vic", depth=2, drowning="on")
    stage.play(2)
    assert (stage["Vic"].held, stage["Vic"].depth, stage["Vic"].harm.wound) == (True, 1, 3)
    stage.play()
    assert stage.told("STOPPED_DROWNING", "Vic")
    assert (stage.state("Vic"), stage["Vic"].harm.wound) == ("fit", 3)


def test_a_second_rescuer_keeps_alongside_and_takes_over_when_the_first_lets_go():
    stage = towing()
    stage.join("Bob", **SWIMMER)
    stage.order("Bob", "rescue", "Vic")
    stage.play(2)
    assert stage.place("Bob") == stage.place("Vic") == (13, 0)
    assert stage["Vic"].held_by == stage["Ann"].id
    stage.order("Ann", "release")
    stage.play()
    assert stage["Vic"].held_by == stage["Bob"].id


def test_two_rescuers_do_not_take_a_victim_from_each_other():
    stage = towing()
    stage.join("Bob", **SWIMMER)
    stage.order("Bob", "rescue", "Vic")
    for towed_to in (16.5, 13, 9.5):
        stage.play()
        assert stage.place("Bob") == stage.place("Vic") == (towed_to, 0)
        assert stage["Vic"].held_by == stage["Ann"].id
        assert not stage.told("TOOK_HOLD")


def test_taking_hold_of_a_rescuer_makes_them_let_go():
    stage = towing()
    stage.join("Bob", **SWIMMER)
    stage.order("Bob", "rescue", "Ann")
    stage.play()
    assert (stage["Ann"].held_by, stage["Vic"].held_by) == (stage["Bob"].id, None)


def test_of_two_who_rescue_each_other_only_one_takes_hold():
    stage = alone()
    stage.join("Bob", **SWIMMER)
    stage.order("Ann", "rescue", "Bob")
    stage.order("Bob", "rescue", "Ann")
    stage.play(2)
    assert (stage["Ann"].held_by, stage["Bob"].held_by) == (None, stage["Ann"].id)


@pytest.mark.parametrize("harm", [{"wound": "fatal"}, {"tiredness": "unconscious"}])
def test_a_rescuer_who_dies_or_faints_lets_go_and_sinks(harm):
    stage = towing()
    stage.set("Ann", **harm)
    assert not stage["Vic"].held
    stage.play()
    assert (stage.place("Ann"), stage.place("Vic")) == ((20, 1), (20, 0))


def test_a_rescuer_who_leaves_lets_go():
    stage = towing()
    stage.leave("Ann")
    assert [(each.name, each.held) for each in stage.scene.swimmers] == [("Vic", False)]


def test_when_the_victim_leaves_the_rescuer_treads_and_the_story_says_why():
    stage = towing({**SWIMMER, "armour": "chain"})
    stage.order("Ann", "shed", "Vic")
    stage.leave("Vic")
    assert (stage["Ann"].order.verb, stage["Ann"].chore) == ("tread", None)
    assert "has left" in stage.story()[-1]


def test_the_dead_sink_and_are_brought_in_like_anyone_else():
    stage = rescuing(SWIMMER)
    stage.set("Vic", wound="fatal")
    stage.play(3)
    assert stage["Vic"].depth == 3
    stage.play(10)
    assert (stage["Vic"].ashore, stage.state("Vic")) == (True, "dead")


def test_a_rescuer_whose_victim_is_already_out_swims_back():
    stage = towing()
    stage.haul("Vic")
    stage.play()
    assert (stage["Ann"].order.verb, stage.place("Ann")) == ("swim", (16, 0))


def test_a_rescuer_still_ashore_stays_dry_if_the_victim_is_out():
    stage = rescuing(STONE)
    stage.haul("Vic")
    stage.play()
    assert stage["Ann"].ashore
    assert not stage.told("JUMPED_IN")


def held_in(game, faces=()):
    stage = Stage(game)
    stage.join("Vic")
    stage.join("Ann")
    stage.order("Vic", "tread")
    stage.order("Ann", "rescue", "Vic")
    stage.play(faces=faces)
    return stage


def test_towing_at_half_speed_is_exact_in_feet():
    stage = held_in("dq", faces=(1, 1, 1))
    stage.play()
    assert stage.place("Vic") == (27.5, 0)


def test_towing_at_half_speed_is_exact_in_miles_an_hour():
    stage = held_in("carwars")
    stage.play()
    assert stage["Ann"].mph == 1.25


def test_where_a_game_allows_one_victim_a_second_is_refused():
    stage = held_in("carwars")
    stage.join("Wyn")
    with pytest.raises(RefusalError, match="holds one person"):
        stage.order("Ann", "rescue", "Wyn")


def test_hauling_takes_anyone_out_at_once_with_their_harm():
    stage = alone(GASPER, under=3)
    stage.play(4)
    stage.haul("Ann")
    stage.play()
    assert (stage["Ann"].ashore, stage.state("Ann"), stage["Ann"].harm.wound) == (True, "fit", 2)
    with pytest.raises(RefusalError, match="out of the water already"):
        stage.haul("Ann")


def test_hauling_a_rescuer_brings_the_victim_too():
    stage = towing()
    stage.haul("Ann")
    assert stage["Vic"].ashore


@pytest.mark.parametrize(("game", "faces"), [("aom", ()), ("dq", (1, 1, 1)), ("carwars", ())])
def test_rescuer_and_victim_keep_the_gms_modifier_out_of_the_water(game, faces):
    stage = towing() if game == "aom" else held_in(game, faces)
    stage.set("Ann", modifier=2)
    stage.set("Vic", modifier=-1)
    stage.haul("Ann")
    assert (stage["Ann"].ashore, stage["Ann"].modifier) == (True, 2)
    assert (stage["Vic"].ashore, stage["Vic"].modifier) == (True, -1)


def test_a_rope_counts_as_being_held_and_draws_up_and_then_in():
    stage = alone(STONE, under=3, distance=3)
    stage.haul("Ann", "2 m")
    stage.play()
    assert (stage["Ann"].held, stage.place("Ann")) == (True, (3, 1))
    stage.play()
    assert stage.place("Ann") == (2, 0)
    stage.play()
    assert stage["Ann"].ashore


def test_a_rescuer_on_a_rope_keeps_hold_and_makes_no_rolls():
    stage = towing()
    stage.haul("Ann", 1)
    stage.play(2)
    assert stage.place("Vic") == (18, 0)
    assert not stage.events


def test_a_rope_takes_a_victim_from_their_rescuer():
    stage = towing()
    stage.haul("Vic", 9)
    stage.play()
    assert (stage.place("Vic"), stage.place("Ann")) == ((11, 0), (16, 0))


def test_in_open_water_a_rope_takes_someone_out_once_they_are_up():
    stage = alone(STONE, under=3, distance="open")
    stage.haul("Ann", 2)
    assert stage.skip() == 2
    assert stage["Ann"].ashore


def test_release_lets_go_of_a_rope():
    stage = alone(STONE)
    stage.haul("Ann", 1)
    stage.order("Ann", "release")
    stage.play()
    assert stage.place("Ann") == (10, 1)


@pytest.mark.parametrize("speed", ["0", "-1", "fast"])
def test_a_rope_needs_a_speed_above_zero(speed):
    with pytest.raises(RefusalError, match=r"above 0|not a speed"):
        alone().haul("Ann", speed)
