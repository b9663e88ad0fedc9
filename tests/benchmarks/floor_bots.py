"""The least that a discord.py bot can do: the floor that Undertow is measured against.

Both bots answer `/ping`. Start them only through `tests.wire.running_bot`, which keeps them on
loopback, with `DO_NOTHING` or `ONE_WRITE` as the entry point.
"""

import asyncio
import os

import discord
from discord.ext import commands

DO_NOTHING = f"{__name__}:do_nothing"
ONE_WRITE = f"{__name__}:one_write"


class FloorBot(commands.AutoShardedBot):
    """Undertow's client class and intents, with one command that awaits `answer`."""

    def __init__(self, answer):
        super().__init__(
            command_prefix=commands.when_mentioned,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
        )

        @self.tree.command(description="Answer with a fixed text")
        async def ping(interaction):
            await answer(interaction)

    async def setup_hook(self):
        await self.tree.sync()


def do_nothing():
    asyncio.run(_serve(_pong))


def one_write():
    asyncio.run(_serve_with_database())


async def _pong(interaction):
    await interaction.response.send_message("Pong")


async def _serve(answer):
    discord.utils.setup_logging()
    async with FloorBot(answer) as bot:
        await bot.start(os.environ["DISCORD_TOKEN"])


async def _serve_with_database():
    import aiosqlite  # Here, so that it does not count toward the do-nothing bot's memory.

    lock = asyncio.Lock()
    async with aiosqlite.connect(os.environ.get("UNDERTOW_DATABASE", "floor.db")) as database:
        await database.executescript(
            """
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = FULL;
            CREATE TABLE IF NOT EXISTS pings (interaction_id INTEGER PRIMARY KEY);
            """
        )

        async def write_then_pong(interaction):
            async with lock:
                await database.execute("INSERT INTO pings VALUES (?)", (interaction.id,))
                await database.commit()
            await _pong(interaction)

        await _serve(write_then_pong)
