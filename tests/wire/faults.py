"""Trouble to order for the bot's next interaction callbacks."""

import asyncio
import collections

from .replies import DEFAULT_WAIT
from .responses import ApiError, RateLimitError, UnknownInteractionError


class Hold:
    """One callback kept waiting. It counts as an answer only if the bot waits for its release."""

    def __init__(self):
        self._reply = None
        self._reached = asyncio.Event()
        self._released = asyncio.Event()

    async def reached(self, within=DEFAULT_WAIT):
        """Wait until a callback is being held, and return its reply."""
        await asyncio.wait_for(self._reached.wait(), within)
        return self._reply

    def release(self):
        self._released.set()

    async def __call__(self, reply):
        self._reply = reply
        self._reached.set()
        await self._released.wait()


class Faults:
    """Each callback, a retry included, meets the next fault in the order they were asked for."""

    def __init__(self):
        self._queue = collections.deque()

    def rate_limit(self):
        async def refuse(_reply):
            raise RateLimitError(retry_after=0.05)

        self._queue.append(refuse)

    def server_error(self):
        """discord.py retries after a second."""

        async def fail(_reply):
            raise ApiError(500, 0, "500: Internal Server Error")

        self._queue.append(fail)

    def hang_up(self, times=1):
        async def hang_up(_reply):
            raise ConnectionAbortedError

        self._queue.extend([hang_up] * times)

    def expire(self):
        """The interaction stays expired, whatever else the bot tries to say to it."""

        async def expire(reply):
            reply.expired = True
            raise UnknownInteractionError

        self._queue.append(expire)

    def hold(self):
        hold = Hold()
        self._queue.append(hold)
        return hold

    async def strike(self, reply):
        if self._queue:
            await self._queue.popleft()(reply)
