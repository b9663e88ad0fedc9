"""From an interaction to its reply: one transaction, committed before anything is said."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiohttp
import discord

from bot.client import Undertow
from bot.errors import NotDeferredError, UndeliveredError, explain
from bot.services.call import Call
from bot.storage.database import Place, Transaction
from rules.errors import RefusalError

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Undertow]
P = ParamSpec("P")
CogT = TypeVar("CogT")

_DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)


@dataclass(slots=True)
class Reply:
    content: str | None = None
    embeds: Sequence[discord.Embed] = ()
    view: discord.ui.View | None = None
    file: discord.File | None = None
    private: bool = False
    in_place: bool = False  # replaces the message whose button or menu was used
    then: "Reply | None" = None


@dataclass(slots=True)
class Later:
    """A reply that takes a while to make, and changes nothing. The transaction ends first."""

    make: Callable[[], Awaitable[Reply]]
    private: bool


Answer = Reply | Later | discord.ui.Modal
Handler = Callable[..., Awaitable[Answer]]


def answered(
    handler: Callable[Concatenate[CogT, Call, P], Awaitable[Answer]],
) -> Callable[Concatenate[CogT, Interaction, P], Coroutine[Any, Any, None]]:
    """Turn a method that takes a Call and returns its reply into a slash command's callback."""

    @functools.wraps(handler)
    async def callback(cog: CogT, it: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await answer(it, lambda call: handler(cog, call, *args, **kwargs))

    return callback


def command(**naming: Any) -> Callable[[Handler], discord.app_commands.Command[Any, ..., None]]:
    """Declare a slash command whose handler is `answered`."""
    return lambda handler: discord.app_commands.command(**naming)(answered(handler))


async def answer(interaction: Interaction, work: Callable[[Call], Awaitable[Answer]]) -> None:
    bot = interaction.client
    if task := asyncio.current_task():
        bot.in_flight.add(task)
        task.add_done_callback(bot.in_flight.discard)
    try:
        if bot.stopping:
            raise RefusalError("The bot is restarting, so nothing was changed. Try again shortly.")
        # The reply is made inside the transaction, so that a bug in a card changes nothing either.
        async with bot.database.transaction(interaction.channel_id or 0) as tx:
            reply = await work(make_call(interaction, tx))
        if isinstance(reply, Later):
            await _defer(interaction, private=reply.private)
            reply = await reply.make()
        if isinstance(reply, discord.ui.Modal):
            await interaction.response.send_modal(reply)
        else:
            await _deliver(interaction, reply)
    except Exception as error:  # noqa: BLE001
        await explain(interaction, error)


def make_call(interaction: Interaction, tx: Transaction) -> Call:
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    installed_here = interaction.is_guild_integration() or interaction.context.dm_channel
    return Call(
        member_id=interaction.user.id,
        member_name=interaction.user.display_name,
        moderator=interaction.guild_id is not None and interaction.permissions.manage_messages,
        guest=interaction.is_user_integration() and not installed_here,
        place=Place(interaction.guild_id, interaction.channel_id or 0, parent_id),
        now=int(interaction.created_at.timestamp()),
        dice=interaction.client.dice,
        worker=interaction.client.worker,
        transaction=tx,
        defer=functools.partial(_defer, interaction),
    )


async def _defer(interaction: Interaction, private: bool) -> None:
    if not interaction.response.is_done():
        try:
            await interaction.response.defer(ephemeral=private, thinking=True)
        except _DISCORD_FAULTS as error:
            raise NotDeferredError from error
        interaction.extras["thinking"] = "privately" if private else "publicly"


async def _deliver(interaction: Interaction, reply: Reply) -> None:
    try:
        if interaction.response.is_done():
            await interaction.edit_original_response(**_as_edit(reply))
            interaction.extras.pop("thinking", None)
        elif reply.in_place:
            await interaction.response.edit_message(**_as_edit(reply))
        else:
            await interaction.response.send_message(**_as_message(reply))
        while reply.then:
            reply = reply.then
            await interaction.followup.send(**_as_message(reply))
    except Exception as error:
        # The change is saved by now, so not even a bug may be explained as "nothing was changed".
        if not isinstance(error, _DISCORD_FAULTS):
            log.exception("A reply could not be sent")
        raise UndeliveredError from error


def _as_message(reply: Reply) -> dict[str, Any]:
    parts = {name: getattr(reply, name) for name in ("content", "embeds", "view", "file")}
    return {name: part for name, part in parts.items() if part} | {"ephemeral": reply.private}


def _as_edit(reply: Reply) -> dict[str, Any]:
    parts: dict[str, Any] = {"content": reply.content, "embeds": reply.embeds, "view": reply.view}
    return parts | {"attachments": [reply.file]} if reply.file else parts
