"""What the bot answered to one interaction, filled in as its requests arrive."""

import asyncio
import time

from . import payloads

MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
DEFAULT_WAIT = 60


class NoAnswerError(AssertionError):
    """The bot did not answer in time, or its process ended first."""


class InteractionExpiredError(NoAnswerError):
    """The bot answered, and was told that the interaction had expired."""


def _from_message(name):
    return property(lambda reply: getattr(reply.message, name))


class Reply:
    """`message` is the answer: the response, or whatever first completed a defer.

    `statuses` are the HTTP statuses of each attempt at a callback.
    """

    content = _from_message("content")
    embeds = _from_message("embeds")
    controls = _from_message("controls")
    ephemeral = _from_message("ephemeral")
    files = _from_message("files")
    text = _from_message("text")

    def __init__(self, description, channel, guild, clicked_id, seconds_ago):
        self.id = payloads.snowflake(seconds_ago)
        self.description = description
        self.channel = channel
        self.guild = guild
        self.original_id = clicked_id
        self.callback = None
        self.statuses = []
        self.message = None
        self.followups = []
        self.original_deleted = False
        self.expired = False
        self.seconds_to_acknowledge = None
        self.seconds_to_finish = None
        self._abandoned = False
        self._changed = asyncio.Event()
        self._sent_at = time.perf_counter() - seconds_ago

    def __repr__(self):
        return f"<Reply to {self.description}: statuses {self.statuses}, {self.message}>"

    @property
    def age(self):
        return time.perf_counter() - self._sent_at

    @property
    def is_acknowledged(self):
        return self.callback is not None

    @property
    def is_finished(self):
        return self.seconds_to_finish is not None

    @property
    def deferred(self):
        return self.is_acknowledged and self.callback["type"] in {DEFERRED_MESSAGE, DEFERRED_UPDATE}

    async def acknowledged(self, within=DEFAULT_WAIT):
        return await self.until(lambda: self.is_acknowledged, within)

    async def finished(self, within=DEFAULT_WAIT):
        return await self.until(lambda: self.is_finished, within)

    async def until(self, condition, within=DEFAULT_WAIT):
        """Wait until the bot's requests for this interaction make `condition()` true."""
        try:
            async with asyncio.timeout(within):
                while not condition():
                    if self.expired:
                        raise InteractionExpiredError(repr(self))
                    if self._abandoned:
                        raise NoAnswerError(f"No bot is running: {self!r}")
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise NoAnswerError(f"Still waiting after {within} s: {self!r}") from None
        return self

    def record_status(self, status):
        self.statuses.append(status)
        self._changed.set()

    def record_callback(self, callback, message):
        self.callback = callback
        self.seconds_to_acknowledge = self.age
        if message is not None:
            self.original_id = message.id
        if not self.deferred:
            self._finish(message)
        self.record_status(200)

    def record_message(self, message):
        """Note a follow-up or an edit, either of which completes a defer."""
        if not self.is_finished:
            self._finish(message)
        self._changed.set()

    def record_deletion(self, message_id):
        self.original_deleted |= message_id == self.original_id
        self._changed.set()

    def abandon(self):
        self._abandoned = True
        self._changed.set()

    def _finish(self, message):
        self.message = message
        self.seconds_to_finish = self.age
