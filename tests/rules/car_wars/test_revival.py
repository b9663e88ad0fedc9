import pytest

from rules.car_wars import harm
from rules.errors import RefusalError
from tests.rules.car_wars.bay import act, bay, holding


def on_the_dock(house=None, **medic):
    """Ann is ashore with Bob, who has just drowned."""
    stage = bay(house, ashore=True, **medic)
    stage.join("Bob")
    stage.set("Bob", drowning="on")
    stage.haul("Bob")
    return stage


def revive(stage, total=12, medikit=None):
    act(stage, harm.revive, stage["Bob"], medikit, faces=(total // 2, total - total // 2))
    return stage.state("Bob")


@pytest.mark.parametrize(
    ("medic", "values", "to_hand", "needed"),
    [
        ({"paramedic": 0}, {}, None, 7),
        ({"paramedic": 2}, {}, None, 5),
        ({}, {}, None, 11),
        ({"gear": ["Medikit"]}, {}, None, 9),
        ({"gear": ["Portable medikit"]}, {}, None, 10),
        ({"gear": ["Portable medikit", "Medikit"]}, {}, None, 9),
        ({"paramedic": 0}, {}, "Medikit", 5),
        ({"paramedic": 0, "backpack": "front"}, {}, None, 8),
        ({"paramedic": 0}, {"dp": 2}, None, 9),
        ({"paramedic": 0}, {"modifier": -1}, None, 8),
        ({"paramedic": 10}, {}, "Medikit", 3),
    ],
)
def test_revival_needs_7_on_2d6_with_modifiers_and_never_a_natural_2(
    medic, values, to_hand, needed
):
    for total, state in ((needed, "unconscious"), (needed - 1, "dead")):
        stage = on_the_dock(**medic)
        stage.set("Ann", **values)
        assert revive(stage, total, to_hand) == state


def test_there_is_one_roll():
    stage = on_the_dock()
    revive(stage, 2)
    with pytest.raises(RefusalError, match="beyond help"):
        revive(stage)


def test_a_paramedic_has_20_turns_from_the_turn_of_drowning():
    def after(turns):
        stage = bay(ashore=True)
        stage.join("Bob", load=7)
        stage.play(31 + turns)
        stage.haul("Bob")
        return stage

    assert revive(after(20)) == "unconscious"
    with pytest.raises(RefusalError, match="beyond help"):
        revive(after(21))


@pytest.mark.parametrize(("dp", "reason"), [(1, "is alive"), (-1, "beyond help")])
def test_only_someone_at_exactly_0_dp_is_revived(dp, reason):
    stage = on_the_dock()
    stage.set("Bob", dp=dp)
    with pytest.raises(RefusalError, match=reason):
        revive(stage)


def test_drowning_kills_takes_the_roll_from_the_drowned_alone():
    stage = on_the_dock({"drowning_kills": "on"})
    with pytest.raises(RefusalError, match="beyond help"):
        revive(stage)
    stage.set("Bob", dp=3)
    with stage.acting() as step:
        harm.hit(step, stage["Bob"], 3, "ordinary weapon")
    assert revive(stage) == "unconscious"


def test_in_the_water_the_medic_must_hold_the_victim_at_the_surface():
    stage = holding({}, depth=3)
    stage.set("Bob", drowning="on")
    with pytest.raises(RefusalError, match="at the surface"):
        revive(stage)
    stage.play(2)
    assert revive(stage) == "unconscious"


@pytest.mark.parametrize("ashore", [True, False])
def test_a_victim_adrift_is_out_of_the_medics_reach(ashore):
    stage = bay(ashore=ashore)
    stage.join("Bob")
    stage.set("Bob", dp=0)
    with pytest.raises(RefusalError, match="must hold Bob"):
        revive(stage)


def test_an_unconscious_medic_revives_nobody():
    stage = on_the_dock()
    stage.set("Ann", dp=1)
    with pytest.raises(RefusalError, match="unconscious"):
        revive(stage)
