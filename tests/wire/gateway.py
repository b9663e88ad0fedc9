"""The gateway: one shard's websocket, with a session that outlives its connection."""

import asyncio
import contextlib
import json
import uuid
import zlib

from aiohttp import WSMsgType, web

from . import payloads
from .replies import DEFAULT_WAIT

DISPATCH, HEARTBEAT, IDENTIFY, RESUME = 0, 1, 2, 6
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004
HEARTBEAT_INTERVAL_MS = 41_250


class Connection:
    """A websocket with a queue before it, so that senders never wait and frames keep order."""

    def __init__(self, socket, *, compressed):
        self._socket = socket
        self._compressor = zlib.compressobj(zlib.Z_BEST_SPEED) if compressed else None
        self._outbox = asyncio.Queue()

    def send(self, text):
        self._outbox.put_nowait(text)

    def send_op(self, op, data=None):
        self.send(json.dumps({"op": op, "d": data}))

    async def write_forever(self):
        with contextlib.suppress(ConnectionError):
            while True:
                await self._write(await self._outbox.get())

    async def close(self, code):
        await self._socket.close(code=code)

    async def _write(self, text):
        if self._compressor is None:
            await self._socket.send_str(text)
        else:
            frame = self._compressor.compress(text.encode())
            await self._socket.send_bytes(frame + self._compressor.flush(zlib.Z_SYNC_FLUSH))


class Gateway:
    """Serves one bot at a time: each IDENTIFY replaces the session before it."""

    def __init__(self, token, guild_payloads):
        self.identifies = []
        self.resumes = 0
        self._token = token
        self._guild_payloads = guild_payloads
        self._session_id = None
        self._events = []  # Event n of the session is at index n - 1.
        self._connection = None
        self._accepting = asyncio.Event()
        self._accepting.set()
        self._resumed = asyncio.Event()

    @property
    def has_session(self):
        return self._session_id is not None

    def dispatch(self, name, data):
        """Send an event, or keep it for the resume while the bot is disconnected."""
        event = json.dumps({"op": DISPATCH, "t": name, "s": len(self._events) + 1, "d": data})
        self._events.append(event)
        if self._connection is not None:
            self._connection.send(event)

    @contextlib.asynccontextmanager
    async def dropped(self, *, within=DEFAULT_WAIT):
        """Keep the bot disconnected for the block, then wait until it has resumed."""
        connection, self._connection = self._connection, None
        self._accepting.clear()
        self._resumed.clear()
        try:
            await connection.close(UNKNOWN_ERROR)
            yield
        finally:
            self._accepting.set()
        await asyncio.wait_for(self._resumed.wait(), within)

    async def revoke_token(self):
        await self._connection.close(AUTHENTICATION_FAILED)

    def end_session(self):
        self._session_id = self._connection = None

    async def serve(self, request):
        await self._accepting.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        # From Python 3.14 discord.py asks for zstd instead; it reads plain text frames too.
        connection = Connection(socket, compressed=request.query.get("compress") == "zlib-stream")
        writer = asyncio.create_task(connection.write_forever())
        connection.send_op(HELLO, {"heartbeat_interval": HEARTBEAT_INTERVAL_MS})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, frame.json(), url_for(request))
        finally:
            writer.cancel()
            if self._connection is connection:
                self._connection = None
        return socket

    async def _receive(self, connection, frame, url):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            connection.send_op(HEARTBEAT_ACK)
        elif op in {IDENTIFY, RESUME} and data["token"] != self._token:
            await connection.close(AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self._identify(connection, data, url)
        elif op == RESUME:
            self._resume(connection, data)

    def _identify(self, connection, data, url):
        self.identifies.append(data)
        self._session_id = uuid.uuid4().hex
        self._events = []
        self._connection = connection
        guilds = self._guild_payloads()
        ready = {
            "v": 10,
            "user": payloads.BOT_USER,
            "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": self._session_id,
            "resume_gateway_url": url,
            "shard": data.get("shard", [0, 1]),
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", guild)

    def _resume(self, connection, data):
        if data["session_id"] != self._session_id:
            connection.send_op(INVALID_SESSION, False)
            return
        self._connection = connection
        for missed in self._events[data["seq"] :]:
            connection.send(missed)
        self.dispatch("RESUMED", {})
        self.resumes += 1
        self._resumed.set()


def url_for(request):
    """The gateway's address on the server that took this request."""
    return f"ws://{request.host}/gateway"
