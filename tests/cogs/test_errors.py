"""A bug is logged with its traceback, the user is told that nothing changed, and nothing has."""

import pytest

from bot.services import characters
from cogs.cards import roster


def explode(*args, **kwargs):
    raise ZeroDivisionError("a bug")


def logged_bug(caplog):
    [record] = [each for each in caplog.records if each.levelname == "ERROR"]
    caplog.clear()
    return record.exc_info[0] is ZeroDivisionError


@pytest.mark.parametrize("how", ["command", "button", "deferred command"])
async def test_a_bug_after_the_writes_changes_nothing(club, monkeypatch, caplog, how):
    await club.gm("scene example", game="carwars")
    await club.ann("carwars sheet", name="Third")
    card = await club.ann("scene join")
    before = club.dump()
    with monkeypatch.context() as patch:
        patch.setattr(roster, "entries", explode)
        if how == "button":
            said = await club.gm.press(card, "Next")
        else:
            said = await club.gm("scene next", time="720" if how == "deferred command" else "1")
    assert said.refuses("Nothing was changed")
    assert logged_bug(caplog)
    assert club.dump() == before
    assert "0:01" in await club.gm.press(card, "Next")


async def test_a_bug_in_autocomplete_is_logged_and_offers_nothing(club, monkeypatch, caplog):
    monkeypatch.setattr(characters, "visible", explode)
    assert await club.ann.suggestions("limits", "character") == []
    assert logged_bug(caplog)
