"""The GM's buttons on a scene card, and those that only look. Their first argument is the scene."""

from bot.replies import Answer, Reply
from bot.services import directing, lifecycle, tables
from bot.services.call import Call
from bot.storage.scenes import Table
from cogs.cards import pictures
from cogs.cards.scene import after_undo, card, end_or_confirm, recap
from cogs.controls import Press
from rules.games import GAMES


async def next_tick(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    if stale := _if_stale(call, table, press):
        return stale
    await directing.next_tick(call, table, None)
    return card(table)


async def skip(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    if stale := _if_stale(call, table, press):
        return stale
    await directing.skip(call, table)
    return card(table)


async def undo(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    if stale := _if_stale(call, table, press):
        return stale
    return after_undo(table, await directing.undo(call, table))


async def secrets(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    tables.require_gm(call, table, "see the NPCs' figures")
    return card(table, "Only you can see this, NPCs' figures and all.", viewer_id=call.member_id)


async def odds(call: Call, press: Press) -> Answer:
    return pictures.scene_odds(call, await tables.running(call, press.number(0)))


async def side_view(call: Call, press: Press) -> Answer:
    return pictures.scene_map(call, await tables.running(call, press.number(0)), private=True)


async def finish(call: Call, press: Press) -> Answer:
    return await end_or_confirm(call, await tables.running(call, press.number(0)))


async def end(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    await lifecycle.end(call, table)
    return Reply("Ended.", in_place=True, then=recap(table))


async def example(call: Call, press: Press) -> Answer:
    return card(await lifecycle.start_example(call, GAMES[press.choice]))


def _if_stale(call: Call, table: Table, press: Press) -> Reply | None:
    """The GM acts only from the latest card, so that a double click acts once."""
    tables.require_gm(call, table, "use Next, Skip and Undo")
    if press.number(1) != table.revision:
        stale = "The scene has moved on since that card, so nothing was changed. Here it is now."
        return card(table, stale, viewer_id=call.member_id)
    return None
