"""A stand-in Discord on loopback, in which a test acts as any member in any channel."""

import contextlib
import socket

from aiohttp import web

from . import payloads
from .application_routes import ApplicationRoutes
from .command_tree import CommandTree
from .faults import Faults
from .gateway import Gateway
from .guilds import Guilds
from .interaction_routes import InteractionRoutes
from .messages import MessageStore
from .replies import DEFAULT_WAIT, Reply
from .responses import ApiError, answer_api_errors

API_PREFIX = "/api/v10"
COMMAND, COMPONENT = 2, 3
BUTTON = 2
UPLOAD_LIMIT = 10 * 1024 * 1024


class StandInDiscord:
    """An async context manager. `deadline` is the seconds that a first response may take.

    `slash` and `click` wait for the finished answer. Their `start_` twins return the
    reply at once, to be awaited later or never.
    """

    token = "stand-in-token"

    def __init__(self, *, deadline=3):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.gateway = Gateway(self.token, self._guild_payloads)
        self.guilds = Guilds([payloads.GUILD_ID], self.gateway.dispatch)
        self.messages = MessageStore(self.url)
        self.commands = CommandTree()
        self.faults = Faults()
        self.unexpected_requests = []
        self._seconds_ago = 0
        self._replies_by_token = {}
        # Cleaning up must not wait for a held callback or an open gateway.
        self._runner = web.AppRunner(self._app(deadline), access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self):
        await self._runner.setup()
        await web.SockSite(self._runner, self._listener).start()
        return self

    async def __aexit__(self, *_exception):
        await self._runner.cleanup()

    async def slash(self, command, /, *, within=DEFAULT_WAIT, **arguments):
        return await self.start_slash(command, **arguments).finished(within)

    async def click(self, card, *, within=DEFAULT_WAIT, **arguments):
        return await self.start_click(card, **arguments).finished(within)

    def start_slash(
        self, command, /, *, member=1, channel=10, guild=payloads.GUILD_ID, options=None, **values
    ):
        """Use a command. An option whose name is taken, such as `member`, goes in `options`.

        `guild=None` is a DM with the bot; in a guild without the bot, it is a user install.
        """
        installs = self.guilds.installs(member, guild)
        data = self.commands.invocation(command, values | (options or {}), guild, installs)
        fields = {"type": COMMAND, "data": data}
        return self._send(f"/{command}", fields, member, channel, guild)

    def start_click(self, card, *, label, member=1):
        """Press a button on the message that answered an earlier interaction."""
        message = card.message
        data = {"component_type": BUTTON, "custom_id": message.button(label)["custom_id"]}
        fields = {"type": COMPONENT, "data": data, "message": message.payload()}
        return self._send(label, fields, member, message.channel, message.guild, message.id)

    @contextlib.contextmanager
    def in_the_past(self, seconds):
        """Interactions that start in the block are already that old, so that no test must wait."""
        self._seconds_ago = seconds
        try:
            yield
        finally:
            self._seconds_ago = 0

    def forget_bot(self):
        """The process has ended, so nobody should go on waiting for its answers."""
        self.gateway.end_session()
        for reply in self._replies_by_token.values():
            reply.abandon()

    def _send(self, description, fields, member, channel, guild, clicked_id=None):
        origin = self.guilds.origin(member, channel, guild)
        reply = Reply(description, channel, guild, clicked_id, self._seconds_ago)
        token = f"interaction-{reply.id}"
        self._replies_by_token[token] = reply
        envelope = {
            "id": str(reply.id),
            "token": token,
            "application_id": str(payloads.APPLICATION_ID),
            "version": 1,
            "locale": "en-US",
            "entitlements": [],
            "attachment_size_limit": UPLOAD_LIMIT,
        }
        if self.gateway.has_session:
            self.gateway.dispatch("INTERACTION_CREATE", envelope | origin | fields)
        else:
            reply.abandon()
        return reply

    def _guild_payloads(self):
        return self.guilds.guild_payloads()

    def _app(self, deadline):
        answers = InteractionRoutes(self._replies_by_token, self.messages, self.faults, deadline)
        app = web.Application(middlewares=[answer_api_errors], client_max_size=UPLOAD_LIMIT)
        app.add_routes(answers.table(API_PREFIX))
        app.add_routes(ApplicationRoutes(self.token, self.commands, self.guilds).table(API_PREFIX))
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", "/{path:.*}", self._unexpected)
        return app

    async def _unexpected(self, request):
        self.unexpected_requests.append(f"{request.method} {request.path}")
        raise ApiError(404, 0, "404: Not Found")
