"""Car Wars, played through the real cogs."""

DIVER = {"name": "Dana", "swimming": "+6", "scuba": "+0", "paramedic": "+1", "apparatus": "scuba"}


async def test_an_overloaded_non_swimmer_drowns_and_is_brought_up_and_revived(club):
    await club.bob("carwars sheet", name="Tex", swimming="none", load="4 GE")
    await club.ann("carwars sheet", **DIVER)
    await club.gm("scene start", game="carwars")
    await club.bob("scene join")
    assert (await club.bob("scene order", order="dive", depth="5")).refuses("Swimming skill")
    assert "breath for 0 s" in await club.gm("scene next", time="30s")
    card = await club.gm("scene next")
    assert "Tex runs out of breath and drowns." in card
    assert "a Paramedic has 20 s" in card

    await club.ann.press(card, "Rescue")
    assert (await club.ann("carwars revive", target="Tex")).refuses("at the surface")
    # 3.75 + 7.5 + 4 x 11.25 ft covers the 30 ft out and 20 ft down in six turns.
    assert "Dana takes hold of Tex." in await club.gm("scene next", time="6 turns")
    # 49 lb and his 20 lb are three bands, so 5 mph, halved: 3.75 ft a turn for 20 ft.
    card = await club.gm("scene skip")
    assert "Tex comes up." in card
    assert "a Paramedic has 8 s" in card
    club.dice(3, 3)
    card = await club.ann("carwars revive", target="Tex")
    assert "Dana revives Tex: rolled 6 on 2d6, needing 6." in card
    assert "72.2% chance" in await club.ann.press(card, "Sums")
    assert "Tex: unconscious" in card


async def test_a_scuba_diver_passes_130_ft_is_warned_and_boards_a_moving_sub(club):
    await club.ann("carwars sheet", **DIVER)
    await club.gm("scene start", game="carwars", depth="200 ft", distance="open")
    await club.ann("scene join")
    await club.ann("scene order", order="dive", depth="150’")
    assert "Dana dives." in await club.gm("scene skip")
    card = await club.gm("scene skip")
    assert "past the safe depth of 130 ft" in card
    assert "135 ft down" in card
    sub = {"speed": "17.5 mph", "craft": "sub", "rails": True, "depth": "150"}
    assert (await club.ann("carwars board", **sub)).refuses("must be at its depth")
    assert "Dana reaches 150 ft down." in await club.gm("scene skip")

    club.dice(3, 3, 3, 4)
    assert "misses the sub: rolled 6 on 2d6, needing 7." in await club.ann("carwars board", **sub)
    assert (await club.ann("carwars board", **sub)).refuses("one attempt a turn")
    await club.gm("scene next")
    assert "Getting inside is another fight." in await club.ann("carwars board", **sub)
    card = await club.gm("scene next", time="44s")
    assert "150 ft down" in card
    assert "clinging on" in card
    assert "air for 59 min" in card


async def test_a_sheet_that_the_rules_forbid_is_refused_with_the_rule(club):
    before = club.dump()
    said = await club.ann("carwars sheet", name="Dana", apparatus="scuba")
    assert said.refuses("needs the Scuba skill")
    said = await club.ann("carwars sheet", name="Dana", scuba="0", apparatus="Articulate Armour")
    assert said.refuses("at +1")
    assert (await club.ann("carwars sheet", **DIVER, backpack="back")).refuses("air tank")
    assert club.dump() == before
    await club.ann("carwars sheet", **DIVER)
    assert (await club.ann("gear add", item="power pack")).refuses("air tank")


async def test_known_gear_fills_in_its_weight_in_either_way_of_counting(club):
    await club.ann("carwars sheet", name="Tex", armour="Body armour")
    card = await club.ann("gear add", item="rifle")
    assert "4 GE is too heavy" in card
    assert "Can only tread water" in card
    assert "Not waterproofed: Rifle" in card
    assert "Not waterproofed" not in await club.ann("gear add", item="Rifle", waterproof=True)
    await club.ann("house-rules", rule="counting", value="weight")
    await club.ann("gear add", item="Grenade", count=3)
    assert "Carrying 23 lb" in await club.ann("limits")
    assert (await club.ann("gear add", item="Anvil")).refuses("needs a weight")
    await club.ann("gear remove", item="rif")
    assert "Carrying 13 lb" in await club.ann("limits")


async def test_a_wet_weapon_fouls_and_stays_fouled_until_it_is_cleaned(club):
    await club.ann("carwars sheet", name="Tex")
    await club.ann("gear add", item="SMG")
    await club.gm("scene start", game="carwars")
    await club.ann("scene join")
    club.dice(3, 2)
    assert "SMG fires." in await club.ann("carwars fire")
    assert "SMG is dead until it is cleaned." in await club.ann("carwars fire")
    assert (await club.ann("gear clean")).refuses("out of the water")
    await club.ann("scene leave")
    assert (await club.ann("carwars fire")).refuses("/gear clean")
    assert "cleans the SMG" in await club.ann("gear clean")
    assert "fouled" not in await club.ann("character show")


async def test_harm_outside_a_scene_changes_the_character(club):
    await club.ann("carwars sheet", name="Tex", armour="Body armour")
    club.dice(2, 2, 3)
    assert "leaving 2 DP" in await club.ann("carwars fall", dice="3d")  # 7, less 2 a die
    said = await club.ann("carwars hit", damage=4)
    assert "armour takes 3" in said
    assert "falls unconscious" in said
    club.dice(5)
    # A collision at 15 mph is 1d-1, and a third of 4 rounds down to 1.
    assert "Tex is dead." in await club.ann("carwars run-over", speed="27", weight="2000 lb")
    await club.bob("carwars sheet", name="Doc", paramedic="2")
    club.dice(2, 1)
    assert "alive, and unconscious" in await club.bob(
        "carwars revive", target="Tex", medikit="Medikit"
    )


async def test_boarding_from_the_surface(club):
    await club.ann("carwars sheet", name="Tex")
    assert (await club.ann("carwars board", speed="0", craft="yacht")).refuses("rope or ladder")
    assert (await club.ann("carwars board", speed="22.5")).refuses("impossible")
    await club.gm("scene start", game="carwars")
    await club.ann("scene join")
    assert (await club.ann("carwars board", speed="20", target=2)).refuses("GM")
    club.dice(4, 5)
    card = await club.ann("carwars board", speed="20", craft="cruiser")
    assert "catches the cruiser: rolled 9 on 2d6, needing 9." in card
    assert "Tex is out of the water." in card


async def test_air_that_could_be_an_hour_or_a_minute_is_refused_wherever_it_is_typed(club):
    diver = {"name": "Dee", "scuba": "0", "apparatus": "scuba"}
    assert (await club.gm("carwars sheet", **diver, air="1:00")).refuses("1 h or 1 min")
    await club.gm("carwars sheet", **diver, air="1h30")
    await club.gm("scene start", game="carwars")
    await club.gm("scene join")
    assert (await club.gm("scene set", field="air", value="1:00")).refuses("1 h or 1 min")
    assert "1 h 30 min → 10 min" in await club.gm("scene set", field="air", value="10")
