"""The GM's buttons on a scene card, and those that only look. Their first argument is the scene."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.replies import Answer, Reply
from bot.services import directing, lifecycle, tables
from bot.services.call import Call
from bot.storage.scenes import Play, Table
from cogs.cards import pictures
from cogs.cards.scene import after_undo, card, end_or_confirm, recap
from cogs.controls import Press
from rules.games import GAMES


async def next_tick(call: Call, press: Press) -> Answer:
    return await _once(call, press, lambda table: directing.next_tick(call, table, None))


async def skip(call: Call, press: Press) -> Answer:
    return await _once(call, press, lambda table: directing.skip(call, table))


async def undo(call: Call, press: Press) -> Answer:
    return await _once(call, press, lambda table: directing.undo(call, table))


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


async def _once(
    call: Call, press: Press, act: Callable[[Table], Awaitable[Play[Any] | None]]
) -> Reply:
    """Act only from the latest card, so that a double click acts once."""
    table = await tables.running(call, press.number(0))
    tables.require_gm(call, table, "use Next, Skip and Undo")
    if press.number(1) != table.revision:
        stale = "The scene has moved on since that card, so nothing was changed. Here it is now."
        return card(table, stale, viewer_id=call.member_id)
    undone = await act(table)
    return after_undo(table, undone) if undone else card(table)
