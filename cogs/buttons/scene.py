"""The GM's buttons on a scene card, and those that only look. Their first argument is the scene."""

from bot.replies import Answer, Reply
from bot.services import gm_actions, lifecycle, permissions, scene_store
from bot.services.call import Call
from bot.storage.scenes import SceneRecord
from cogs.cards import pictures
from cogs.cards.scene import after_undo, card, end_or_confirm, recap
from cogs.controls import Press
from rules.games import GAMES


async def next_tick(call: Call, press: Press) -> Answer:
    record = await scene_store.running(call, press.number(0))
    if stale := _if_stale(call, record, press):
        return stale
    await gm_actions.next_tick(call, record, None)
    return card(record)


async def skip(call: Call, press: Press) -> Answer:
    record = await scene_store.running(call, press.number(0))
    if stale := _if_stale(call, record, press):
        return stale
    await gm_actions.skip(call, record)
    return card(record)


async def undo(call: Call, press: Press) -> Answer:
    record = await scene_store.running(call, press.number(0))
    if stale := _if_stale(call, record, press):
        return stale
    return after_undo(record, await gm_actions.undo(call, record))


async def secrets(call: Call, press: Press) -> Answer:
    record = await scene_store.running(call, press.number(0))
    permissions.require_gm(call, record, "see the NPCs' figures")
    return card(record, "Only you can see this, NPCs' figures and all.", viewer_id=call.member_id)


async def odds(call: Call, press: Press) -> Answer:
    return pictures.scene_odds(call, await scene_store.running(call, press.number(0)))


async def side_view(call: Call, press: Press) -> Answer:
    return pictures.scene_map(call, await scene_store.running(call, press.number(0)), private=True)


async def finish(call: Call, press: Press) -> Answer:
    return await end_or_confirm(call, await scene_store.running(call, press.number(0)))


async def end(call: Call, press: Press) -> Answer:
    record = await scene_store.running(call, press.number(0))
    await lifecycle.end(call, record)
    return Reply("Ended.", in_place=True, then=recap(record))


async def example(call: Call, press: Press) -> Answer:
    return card(await lifecycle.start_example(call, GAMES[press.choice]))


def _if_stale(call: Call, record: SceneRecord, press: Press) -> Reply | None:
    """The GM acts only from the latest card, so that a double click acts once."""
    permissions.require_gm(call, record, "use Next, Skip and Undo")
    if press.number(1) != record.revision:
        stale = "The scene has moved on since that card, so nothing was changed. Here it is now."
        return card(record, stale, viewer_id=call.member_id)
    return None
