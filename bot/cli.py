"""The `undertow` command."""

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import aiohttp
import discord

from bot.client import Undertow
from bot.settings import Settings, SettingsError, load_settings
from bot.storage import schema
from bot.storage.database import Database

__all__ = ["main"]

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_AUTHENTICATION_FAILED = 4004  # the code with which Discord's gateway closes on a bad token
_TOKEN_REJECTED = "Discord rejected DISCORD_TOKEN. Reset it on your application's Bot page."


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        if arguments.command == "demo":
            _demo(arguments.port, open_browser=not arguments.no_browser)
        elif arguments.command == "backup":
            schema.back_up(load_settings().database, arguments.file)
            sys.stdout.write(f"Backed up to {arguments.file}\n")
        else:
            _run(load_settings())
    except (SettingsError, schema.DatabaseError) as error:
        sys.exit(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="undertow",
        description="A Discord dice bot for swimming, drowning and life-saving. "
        "With no command, runs the bot with the settings in .env or the environment.",
    )
    parser.add_argument("--version", action="version", version=version("undertow"))
    commands = parser.add_subparsers(dest="command")
    demo = commands.add_parser("demo", help="play in a simulated Discord in the browser")
    demo.add_argument("--port", type=int, help="serve on this port of 127.0.0.1")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, help="where to write the copy")
    return parser


def _demo(port: int | None, *, open_browser: bool) -> None:
    if find_spec("simcord") is None:
        sys.exit('The demo needs its extra. In the project\'s folder, run: pip install ".[demo]"')
    from bot.demo import run_demo

    run_demo(port, open_browser=open_browser)


def _run(settings: Settings) -> None:
    if not settings.token:
        remedy = "Copy .env.example to .env and add the token."
        if Path(".env.txt").exists():  # Notepad adds .txt, and Windows hides it
            remedy = "Rename .env.txt to .env."
        raise SettingsError(f"DISCORD_TOKEN is not set. {remedy}")
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.log_level])
    try:
        asyncio.run(_serve(settings))
    except discord.LoginFailure:
        sys.exit(_TOKEN_REJECTED)
    except discord.ConnectionClosed as error:
        rejected = error.code == _AUTHENTICATION_FAILED
        sys.exit(_TOKEN_REJECTED if rejected else f"Discord ended the connection: {error}")
    except aiohttp.ClientConnectorCertificateError as error:
        sys.exit(
            f"Cannot verify Discord's certificate: {error.certificate_error}. Check this "
            "machine's date. With python.org's Python on macOS, run Install Certificates.command."
        )
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        sys.exit(f"Cannot connect to Discord: {error}")


async def _serve(settings: Settings) -> None:
    with _stop_request() as stop:
        async with (
            Database.open(settings.database) as database,
            Undertow(database, guild_id=settings.guild_id) as bot,
        ):
            running = asyncio.create_task(bot.start(settings.token))
            stopping = asyncio.create_task(stop.wait())
            await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            await bot.finish_commands()
            running.cancel()


@contextmanager
def _stop_request() -> Iterator[asyncio.Event]:
    """An event that Ctrl-C or SIGTERM sets. After the block both are ignored, for a clean exit."""
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    try:
        yield stop
    finally:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
