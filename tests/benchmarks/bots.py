"""A bot on a stand-in Discord of its own, and the simplest commands, checked and timed."""

import contextlib
import re

import psutil

from tests.wire import StandInDiscord, running_bot

from .sampling import LONGEST_WAIT

UNDERTOW = "bot.cli:main"
ROLL = "1d20+5"
_ROLLING_CHANNEL = 9


class WrongReplyError(Exception):
    """The bot refused, or did something other than what was to be measured."""


def require(condition, expectation, reply):
    if not condition:
        raise WrongReplyError(f"{reply.description} should give {expectation}, not:\n{reply.text}")


class Bot:
    def __init__(self, discord, process):
        self.discord = discord
        self._process = process

    def resident_bytes(self):
        """Of the bot's own process, without any worker."""
        return psutil.Process(self._process.pid).memory_info().rss

    async def set_up(self, command, /, **arguments):
        """Use a command that answers in public, as no refusal does."""
        reply = await self.discord.slash(command, **arguments)
        require(not reply.ephemeral, "a public reply", reply)

    async def time_ping(self, channel=_ROLLING_CHANNEL):
        reply = await self.discord.slash("ping", channel=channel)
        require(reply.content == "Pong", "Pong", reply)
        return reply.seconds_to_finish

    async def time_roll(self, channel=_ROLLING_CHANNEL):
        reply = await self.discord.slash("roll", dice=ROLL, channel=channel)
        require(re.search(r"= \*\*\d+\*\*$", reply.content), "a total", reply)
        return reply.seconds_to_finish


@contextlib.asynccontextmanager
async def started(entry_point, database=None):
    # Past Discord's deadline a reply is still wanted here, as a figure that misses its goal.
    async with (
        StandInDiscord(deadline=LONGEST_WAIT) as discord,
        running_bot(discord, entry_point, env={"UNDERTOW_DATABASE": database}) as process,
    ):
        yield Bot(discord, process)
