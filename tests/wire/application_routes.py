"""The REST routes that a bot calls with its token as it starts."""

from aiohttp import web

from . import gateway, payloads
from .responses import ApiError, json_response

SESSION_START_LIMIT = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}


class ApplicationRoutes:
    def __init__(self, token, commands, guilds):
        self._token = token
        self._commands = commands
        self._guilds = guilds

    def table(self, prefix):
        application = f"{prefix}/applications/{payloads.APPLICATION_ID}"
        routes = [
            ("GET", f"{prefix}/users/@me", self._user),
            ("GET", f"{prefix}/oauth2/applications/@me", self._application),
            ("GET", f"{prefix}/gateway/bot", self._gateway),
        ]
        for path in f"{application}/commands", application + "/guilds/{guild}/commands":
            routes.append(("PUT", path, self._register_commands))
            routes.append(("GET", path, self._list_commands))
        return [web.route(method, path, self._guard(answer)) for method, path, answer in routes]

    def _guard(self, answer):
        async def handle(request):
            if request.headers.get("Authorization") != f"Bot {self._token}":
                raise ApiError(401, 0, "401: Unauthorized")
            return json_response(await answer(request))

        return handle

    async def _user(self, _request):
        return payloads.BOT_USER

    async def _application(self, _request):
        return payloads.APPLICATION

    async def _gateway(self, request):
        url = gateway.url_for(request)
        return {"url": url, "shards": 1, "session_start_limit": SESSION_START_LIMIT}

    async def _register_commands(self, request):
        self._commands.register(self._guild(request), await request.json())
        return await self._list_commands(request)

    async def _list_commands(self, request):
        return list(self._commands.registered.get(self._guild(request), {}).values())

    def _guild(self, request):
        """The id of the guild in the request's path, or None if it is about global commands."""
        if "guild" not in request.match_info:
            return None
        guild = int(request.match_info["guild"])
        if not self._guilds.has_bot(guild):
            raise ApiError(403, 50001, "Missing Access")
        return guild
