"""Run an entry point with discord.py pointed at a stand-in Discord on loopback.

    python -P launcher.py http://127.0.0.1:PORT bot.cli:main [ARGUMENT ...]

This is run by path, perhaps by another environment's Python, so it imports nothing from `tests`.
"""

import ipaddress
import pkgutil
import signal
import sys

import discord
import yarl
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket

READY_LINE = "launcher: the bot is ready\n"
SHORT_WAIT = 0.05


def is_loopback(url):
    """Only a literal address counts, since a name could resolve to anything."""
    try:
        return ipaddress.ip_address(url.host).is_loopback
    except ValueError:
        return False


def point_discord_at(url):
    discord.http.Route.BASE = str(url / "api/v10")
    DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"


def shorten_waits():
    create_client = discord.Client.__init__

    def create_impatient_client(client, *args, **options):
        create_client(client, *args, **options | {"guild_ready_timeout": SHORT_WAIT})

    async def identify_at_once(_client, _shard_id, *, initial=False):
        pass

    discord.Client.__init__ = create_impatient_client
    discord.Client.before_identify_hook = identify_at_once
    ExponentialBackoff.delay = lambda _backoff: SHORT_WAIT


def announce_readiness():
    """Tell the parent when the client is ready, whatever the bot itself chooses to log."""
    handle_ready = discord.Client._handle_ready

    def handle_and_announce(client):
        handle_ready(client)
        print(READY_LINE, end="", flush=True)

    discord.Client._handle_ready = handle_and_announce


def main():
    _, address, entry_point, *arguments = sys.argv
    url = yarl.URL(address)
    if not is_loopback(url):
        sys.exit(f"Refusing to start a bot: {address} is not a loopback address.")
    point_discord_at(url)
    shorten_waits()
    announce_readiness()
    # A shell's background jobs inherit an ignored SIGINT, which would swallow a test's Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.argv = ["undertow", *arguments]
    sys.exit(pkgutil.resolve_name(entry_point)())


if __name__ == "__main__":
    main()
