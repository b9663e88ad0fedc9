"""Names and topics, as they are typed into commands."""

import pytest


async def test_a_name_without_its_accent_works_in_a_command_and_in_autocomplete(club):
    await club.ann("dq sheet", name="Éowyn")
    assert await club.bob.suggestions("limits", "character", "Eowyn") == ["Éowyn"]
    assert "Éowyn" in await club.bob("limits", character="Eowyn")
    assert (await club.bob("limits", character="Eowin")).refuses("Did you mean Éowyn?")


async def test_a_pasted_label_works_as_its_value(club):
    await club.ann("dq sheet", name="Ulf")
    elsewhere = club.ann.at(await club.another_channel())
    await elsewhere("character copy", character="Ulf (DragonQuest)")
    assert club.rows("SELECT count(*) FROM characters") == [(2,)]


async def test_a_word_in_several_topics_shows_each_and_opens_any(club):
    said = await club.ann("rules", topic="breath")
    assert said.private
    assert said.options[:2] == [
        "Age of Magic: Breath and drowning",
        "DragonQuest: Stamina and breath",
    ]
    assert "Breath lasts 30 s" in said
    assert "decompression" in await club.ann.pick(said, "Car Wars: Under water")
    assert not (await club.ann("rules", topic="breath", share=True)).private


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("visibility", "Car Wars: Under water"),
        ("breathing", "DragonQuest: Stamina and breath"),
        ("dq breath", "DragonQuest: Stamina and breath"),
        ("snorkels", "Car Wars: Under water"),
        ("fatigue", "Age of Magic: Tiring"),
    ],
)
async def test_a_topic_is_found_by_the_words_that_players_use(club, typed, topic):
    assert topic in await club.ann("rules", topic=typed)


async def test_a_word_in_most_topics_fits_one_message(club):
    said = await club.ann("rules", topic="the a")
    assert len(said.options) == 25
    assert len(said.embeds[0].description) <= 4096


async def test_a_word_in_no_topic_is_refused_with_a_way_on(club):
    assert (await club.ann("rules", topic="bording")).refuses("Did you mean Car Wars: Boarding?")
    assert (await club.ann("rules", topic="xyzzy")).refuses("lists them all")
