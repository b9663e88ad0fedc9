"""`undertow demo`: the real cogs in a simulated Discord, served on 127.0.0.1 only."""

import asyncio
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.client import Undertow
from bot.demo_member import PastingMember
from bot.storage.database import Database

_TOPIC = "Simulated. Type / for commands; “Viewing as” switches between the GM and two players."


def run_demo(port: int | None, *, open_browser: bool) -> None:
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        try:
            asyncio.run(_serve(Path(folder, "demo.db"), port, open_browser=open_browser))
        except (OSError, simcord.SetupError) as error:
            sys.exit(f"Cannot start the demo: {error}")


async def _serve(path: Path, port: int | None, *, open_browser: bool) -> None:
    async with Database.open(path) as database:
        bot = Undertow(database, shard_count=1)
        try:
            async with simcord.run(bot, settle_timeout=30) as env:
                env.backend.bot_user.name = "Undertow"
                guild = env.create_guild("Undertow demo")
                channel = guild.create_text_channel("the-harbour", topic=_TOPIC)
                members = [
                    PastingMember(env, guild, guild.add_member(env.create_user(name)).user)
                    for name in ("GM", "Player 1", "Player 2")
                ]
                await env.settle()
                await members[0].slash(channel, "scene example")
                async with env.preview(
                    channel, viewers=members, layout="channel", port=port
                ) as page:
                    sys.stdout.write(
                        f"The demo is at {page.url}\nCtrl-C ends it. Nothing is kept.\n"
                    )
                    sys.stdout.flush()
                    if open_browser:
                        webbrowser.open(page.url)
                    await page.wait_closed()
        finally:
            await bot.worker.stop()
