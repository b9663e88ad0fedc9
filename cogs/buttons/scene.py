"""The GM's buttons on a scene card, and those that only look."""

from collections.abc import Awaitable, Callable

from bot.replies import Answer, Reply
from bot.services import gm_actions, lifecycle, permissions
from bot.services.call import Call
from bot.storage.scenes import SceneRecord
from cogs.cards import pictures
from cogs.cards.scene import after_undo, card, end_or_confirm, recap
from cogs.controls import Press

Handler = Callable[[Call, SceneRecord, Press], Awaitable[Answer]]


def _from_latest_card(act: Callable[[Call, SceneRecord], Awaitable[Reply]]) -> Handler:
    """The GM acts only from the latest card, so that a double click acts once."""

    async def handle(call: Call, record: SceneRecord, press: Press) -> Answer:
        permissions.require_gm(call, record, "use Next, Skip and Undo")
        if press.number(1) == record.revision:
            return await act(call, record)
        stale = "The scene has moved on since that card, so nothing was changed. Here it is now."
        return card(record, stale, viewer_id=call.member_id)

    return handle


@_from_latest_card
async def next_tick(call: Call, record: SceneRecord) -> Reply:
    await gm_actions.advance(call, record, 1)
    return card(record)


@_from_latest_card
async def skip(call: Call, record: SceneRecord) -> Reply:
    await gm_actions.advance(call, record, None)
    return card(record)


@_from_latest_card
async def undo(call: Call, record: SceneRecord) -> Reply:
    return after_undo(record, await gm_actions.undo(call, record))


async def secrets(call: Call, record: SceneRecord, press: Press) -> Answer:
    permissions.require_gm(call, record, "see the NPCs' figures")
    return card(record, "Only you can see this, NPCs' figures and all.", viewer_id=call.member_id)


async def odds(call: Call, record: SceneRecord, press: Press) -> Answer:
    return pictures.scene_odds(call, record)


async def side_view(call: Call, record: SceneRecord, press: Press) -> Answer:
    return pictures.scene_map(call, record, private=True)


async def finish(call: Call, record: SceneRecord, press: Press) -> Answer:
    return await end_or_confirm(call, record)


async def end(call: Call, record: SceneRecord, press: Press) -> Answer:
    await lifecycle.end(call, record)
    return Reply("Ended.", in_place=True, then=recap(record))
