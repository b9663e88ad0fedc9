"""Steps that several wire tests take."""

import asyncio
import contextlib
import itertools

from . import stored
from .process import running_bot
from .replies import DEFAULT_WAIT, NoAnswerError

PNG = b"\x89PNG"
UNDO_DEPTH = 50


def has_chart(reply):
    return [file.data[: len(PNG)] for file in reply.files] == [PNG]


def clock(card):
    """The time in a scene card's heading, such as 0:05."""
    return card.embeds[0]["author"]["name"].rpartition(" ")[2]


async def all_finished(replies):
    """Takes the replies of `start_` calls, so that all are sent before any is awaited."""
    return await asyncio.gather(*[reply.finished() for reply in replies])


async def eventually(condition):
    async with asyncio.timeout(DEFAULT_WAIT):
        while not condition():  # noqa: ASYNC110  (another process gives no event to wait for)
            await asyncio.sleep(0.005)


async def frozen_worker(discord, bot):
    """Start the worker and suspend it, so that the next job lasts until it is resumed."""
    assert has_chart(await discord.slash("odds dice", dice="2d6"))
    (worker,) = bot.workers()
    worker.suspend()
    return worker


async def run_to_exit(discord, **options):
    """Run a command that never connects, and return its ended process."""
    async with running_bot(discord, ready=False, **options) as process:
        await process.exited()
    return process


async def refusal(discord, **options):
    """The single line with which a command fails."""
    process = await run_to_exit(discord, **options)
    lines = [line for line in process.output.splitlines() if "INFO" not in line]
    assert process.exit_code == 1, process.output
    assert len(lines) == 1, process.output
    return lines[0]


class Crowd:
    """GMs who each advance and overrule a scene by turns, as fast as the bot answers."""

    def __init__(self, discord, channels=range(10, 16)):
        self.answered = dict.fromkeys(channels, 0)
        self._discord = discord

    async def start_scenes(self):
        for channel in self.answered:
            await self._discord.slash("scene example", channel=channel)

    @contextlib.asynccontextmanager
    async def playing(self):
        """The bot must end within the block, since that is what stops the play."""
        async with asyncio.TaskGroup() as group:
            for channel in self.answered:
                group.create_task(self._play(channel))
            yield

    async def steps(self, count):
        goal = sum(self.answered.values()) + count
        await eventually(lambda: sum(self.answered.values()) >= goal)

    async def _play(self, channel):
        with contextlib.suppress(NoAnswerError):
            for step in itertools.count():
                if step % 2:
                    reply = await self._discord.slash(
                        "scene set", field="depth", value=str(10 + step % 20), channel=channel
                    )
                else:
                    reply = await self._discord.slash("scene next", channel=channel)
                self.answered[channel] += not reply.ephemeral


def assert_whole(bot, channel):
    """Each of a `Crowd`'s steps is in the scene, its log and its snapshots, or in none of them."""
    scene = stored.scene(bot, channel)
    overrulings = sum(event["kind"] == "WATER_CHANGED" for event in scene.events)
    assert scene.revision == scene.tick + overrulings
    assert len(scene.snapshots) == min(scene.revision, UNDO_DEPTH)
    assert all(scene.tick - last["scene"].get("tick", 0) in {0, 1} for last in scene.snapshots[-1:])
    summaries = ("GAINED", "CARRIED_OUT", "TALLY", "ALL_PASSED")
    assert all(event in scene.events for event in scene.story if event["kind"] not in summaries)
    assert all(event["tick"] <= scene.tick for event in scene.events)
