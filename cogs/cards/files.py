"""Replies with a long file, which is written in the worker."""

import asyncio
from collections.abc import Callable

from bot.replies import Later, Reply
from bot.services.call import Call
from bot.worker import Asker
from cogs.cards.panel import attachment


def from_worker(
    call: Call, write: Callable[[], bytes], name: str, content: str, *, private: bool
) -> Later:
    """`write` is pickled, so it must be a `partial` of a module's function."""
    asker = Asker(call.place.guild_id, call.member_id)
    call.worker.check_room(asker)

    async def make() -> Reply:
        data = await call.worker.run(asker, write)
        file = await asyncio.to_thread(attachment, name, data)  # it may have to compress them
        return Reply(content, file=file, private=private)

    return Later(make, private)
