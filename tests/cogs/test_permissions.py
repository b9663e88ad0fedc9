"""Every GM-only and owner-only action, tried by the wrong member."""

import json

import pytest

HOUR = 3600


@pytest.fixture
async def card(club):
    """Gina's scene, with Ann's Tex in it and a step to undo. Ann's other characters are outside."""
    await club.ann("carwars sheet", name="Tex")
    await club.ann("gear add", item="Rifle")
    await club.ann("dq sheet", name="Ulf")
    await club.ann("aom sheet", name="Roger")
    await club.ann("carwars sheet", name="Spare")
    await club.gm("scene start", game="carwars")
    await club.ann("scene join", character="Tex")
    return await club.gm("scene next")


GM_ONLY = [
    ("scene next", {}),
    ("scene skip", {}),
    ("scene undo", {}),
    ("scene end", {}),
    ("scene haul", {"character": "Tex"}),
    ("scene join", {"count": 2}),
    ("scene set", {"field": "pace", "value": "post"}),
    ("water boat", {}),
    ("water remove", {"name": "boat"}),
    ("encounter save", {"name": "Mine"}),
    ("scene set", {"field": "dp", "value": "2", "character": "Tex"}),
    ("scene set", {"field": "drift", "value": "2"}),
    ("house-rules", {"rule": "fast_skill", "value": "on"}),
    ("carwars board", {"character": "Tex", "speed": "5", "target": 2}),
]
OWNER_OR_GM = [
    ("scene order", {"character": "Tex", "order": "tread"}),
    ("scene leave", {"character": "Tex"}),
    ("scene join", {"character": "Spare"}),
    ("carwars board", {"character": "Tex", "speed": "0"}),
    ("carwars fire", {"character": "Tex"}),
    ("carwars fall", {"character": "Tex", "dice": "1d"}),
    ("carwars run-over", {"character": "Tex", "speed": "30"}),
    ("carwars hit", {"character": "Tex", "damage": 1}),
    ("carwars revive", {"character": "Tex", "target": "Tex"}),
    ("gear clean", {"character": "Tex"}),
]
OWNER_ONLY = [
    ("carwars sheet", {"name": "Tex", "load": "9"}),
    ("dq sheet", {"name": "Ulf", "ag": 9}),
    ("aom sheet", {"name": "ROGER", "st": "1"}),
    ("aom limit", {"character": "Roger"}),
    ("dq check", {"character": "Ulf", "check": "swim"}),
    ("dq attack", {"character": "Ulf", "weapon": "close", "strike_chance": 50}),
    ("dq hit", {"character": "Ulf", "damage": 1}),
    ("gear add", {"character": "Tex", "item": "SMG"}),
    ("gear remove", {"character": "Tex", "item": "Rifle"}),
    ("character rest", {"character": "Ulf"}),
    ("character delete", {"character": "Ulf"}),
    ("character export", {"character": "Ulf"}),
    (
        "character import",
        {"file": ("c.json", json.dumps({"characters": [{"name": "ulf", "game": "dq"}]}).encode())},
    ),
]


async def refused(club, member, actions, *reasons):
    before = club.dump()
    for command, options in actions:
        said = await member(command, **options)
        assert any(said.refuses(reason) for reason in reasons), (command, said)
    assert club.dump() == before


async def test_a_player_cannot_do_what_is_the_gms(club, card):
    await refused(club, club.ann, GM_ONLY, "Only this scene's GM")
    await refused(club, club.ann, [("scene gm", {"member": club.ann.actor})], "Only the GM")


async def test_a_moderator_cannot_run_the_scene_either(club, card):
    running = [each for each in GM_ONLY if each[0] not in ("scene end", "carwars board")]
    await refused(club, club.mod, running, "Only this scene's GM")


async def test_a_bystander_cannot_act_for_a_swimmer(club, card):
    await refused(club, club.bob, OWNER_OR_GM, "Only Tex's player", "Only Spare's player")


@pytest.mark.parametrize("who", ["bob", "gm"])
async def test_only_its_owner_changes_a_character(club, card, who):
    await refused(club, getattr(club, who), OWNER_ONLY, "nother member", "Only ")


async def test_only_its_owner_or_the_gm_sets_a_stroke(club):
    await club.ann("aom sheet", name="Roger")
    await club.gm("scene start", game="aom")
    await club.ann("scene join")
    settings = [
        ("scene set", {"field": field, "value": value, "character": "Roger"})
        for field, value in (("stroke", "back"), ("risk", "1"))
    ]
    await refused(club, club.bob, settings, "Only Roger's player")


async def test_the_wrong_member_pressing_a_button_changes_nothing(club, card):
    over = await club.gm("scene haul", character="Tex")
    before = club.dump()
    for label in ("Next", "Skip", "Undo", "GM…"):
        assert (await club.ann.press(card, label)).refuses("Only this scene's GM")
    assert (await club.ann.press(over, "End scene")).refuses("Only this scene's GM")
    assert (await club.bob.press(card, "Tread")).refuses("You have nobody in this scene")
    assert (await club.bob.press(card, "More…")).refuses("Nobody of yours")
    assert club.dump() == before


async def test_private_menus_of_a_former_gm_no_longer_work(club, card):
    confirmation = await club.gm("scene end")
    orders = await club.gm.press(card, "Tread")
    await club.gm("scene gm", member=club.bob.actor)
    before = club.dump()
    assert (await club.gm.press(confirmation, "End the scene")).refuses("Only this scene's GM")
    assert (await club.gm.pick(orders, "Tread water")).refuses("Only Tex's player")
    assert club.dump() == before


async def test_a_moderator_hands_over_ends_and_deletes(club, card):
    await club.mod("scene gm", member=club.bob.actor)
    assert not (await club.bob("scene next")).private
    confirmation = await club.mod("scene end")
    assert "Still in the water: Tex" in confirmation
    assert "ended at" in (await club.mod.press(confirmation, "End the scene")).followups[0]
    assert "Tex is deleted" in await club.mod("character delete", character="Tex")


async def test_a_player_takes_over_after_48_hours_without_the_gm(club, card):
    await club.env.advance_time(47 * HOUR)
    await club.gm("scene next")
    await club.env.advance_time(48 * HOUR - 60)
    await club.ann("scene order", order="tread")
    assert (await club.ann("scene gm", member=club.ann.actor)).refuses("48 hours")
    await club.env.advance_time(61)
    assert (await club.bob("scene gm", member=club.bob.actor)).refuses("A player in it")
    assert (await club.ann("scene gm", member=club.bob.actor)).refuses("Name yourself")
    assert "is now the GM" in await club.ann("scene gm", member=club.ann.actor)
    assert (await club.gm("scene next")).refuses("Only this scene's GM")
