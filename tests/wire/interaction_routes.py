"""The REST routes through which a bot answers: interaction callbacks and their webhooks."""

import json

from aiohttp import web

from . import payloads
from .messages import LOADING, File
from .replies import DEFERRED_MESSAGE, MESSAGE, UPDATE
from .responses import ApiError, UnknownInteractionError, json_response


class InteractionRoutes:
    def __init__(self, replies_by_token, messages, faults, deadline):
        self._replies_by_token = replies_by_token
        self._messages = messages
        self._faults = faults
        self._deadline = deadline

    def table(self, prefix):
        webhook = f"{prefix}/webhooks/{payloads.APPLICATION_ID}/{{token}}"
        message = webhook + "/messages/{message}"
        return [
            web.post(prefix + "/interactions/{id}/{token}/callback", self._callback),
            web.post(webhook, self._follow_up),
            web.patch(message, self._edit),
            web.delete(message, self._delete),
        ]

    async def _callback(self, request):
        callback, files = await _read_body(request)
        reply = self._replies_by_token.get(request.match_info["token"])
        if reply is None:
            raise UnknownInteractionError
        try:
            await self._admit(request, reply)
            message = self._apply(reply, callback, files)
        except ApiError as error:
            reply.record_status(error.status)
            raise
        reply.record_callback(callback, message)
        return json_response(_callback_result(reply, message))

    async def _admit(self, request, reply):
        if reply.is_acknowledged:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        reply.expired |= reply.age > self._deadline
        if reply.expired:
            raise UnknownInteractionError
        try:
            await self._faults.strike(reply)
        except ConnectionAbortedError:
            request.transport.close()
            raise ApiError(499, 0, "Never sent, since the connection is closed.") from None
        if request.transport is None:
            raise ApiError(499, 0, "The bot hung up before its callback was answered.")

    def _apply(self, reply, callback, files):
        """Return the message that a callback makes or changes, if any."""
        body = callback.get("data") or {}
        if callback["type"] == MESSAGE:
            return self._messages.create(reply.channel, reply.guild, body, files)
        if callback["type"] == DEFERRED_MESSAGE:
            placeholder = {"flags": body.get("flags", 0) | LOADING}
            return self._messages.create(reply.channel, reply.guild, placeholder, [])
        if callback["type"] == UPDATE:
            return self._messages.edit(self._existing(reply.original_id).id, body, files)
        return None

    async def _follow_up(self, request):
        body, files = await _read_body(request)
        reply = self._webhook_reply(request)
        original = self._messages.by_id.get(reply.original_id)
        if original is not None and original.loading:
            # As on Discord, this fills the placeholder in, and the defer has fixed who sees it.
            message = self._messages.edit(original.id, body, files)
        else:
            message = self._messages.create(reply.channel, reply.guild, body, files)
            reply.followups.append(message)
        reply.record_message(message)
        return json_response(message.payload())

    async def _edit(self, request):
        body, files = await _read_body(request)
        message = self._messages.edit(self._addressed_message(request).id, body, files)
        self._webhook_reply(request).record_message(message)
        return json_response(message.payload())

    async def _delete(self, request):
        message = self._addressed_message(request)
        del self._messages.by_id[message.id]
        self._webhook_reply(request).record_deletion(message.id)
        return web.Response(status=204)

    def _webhook_reply(self, request):
        reply = self._replies_by_token.get(request.match_info["token"])
        if reply is None or not reply.is_acknowledged:
            raise ApiError(404, 10015, "Unknown Webhook")
        return reply

    def _addressed_message(self, request):
        reply = self._webhook_reply(request)
        address = request.match_info["message"]
        return self._existing(reply.original_id if address == "@original" else int(address))

    def _existing(self, message_id):
        if message_id not in self._messages.by_id:
            raise ApiError(404, 10008, "Unknown Message")
        return self._messages.by_id[message_id]


async def _read_body(request):
    """Return the JSON of a request, and the files that came with it."""
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read()), []
    body, files = {}, []
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append(File(part.filename, data))
    return body, files


def _callback_result(reply, message):
    interaction = {"id": str(reply.id)}
    resource = {"type": reply.callback["type"]}
    if message is not None:
        interaction["response_message_id"] = str(message.id)
        interaction["response_message_loading"] = message.loading
        interaction["response_message_ephemeral"] = message.ephemeral
        resource["message"] = message.payload()
    return {"interaction": interaction, "resource": resource}
