"""/scene."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.markup import escape
from bot.replies import Answer, Reply, command
from bot.services import characters, gm_actions, lifecycle, player_actions, scene_store
from bot.services.call import Call
from bot.storage.scenes import UnreadableSceneError
from cogs import suggest
from cogs.buttons.joining import ask_who
from cogs.cards import pictures, story
from cogs.cards.scene import after_undo, card, end_or_confirm
from cogs.options import GAME_CHOICES, WATER, Typed, choices, takes
from rules.errors import RefusalError
from rules.games import GAMES
from rules.scene import orders
from rules.scene.advance import parse_span
from rules.scene.cast import Spot


class Scene(
    commands.GroupCog, group_name="scene", description="Run a swim, a drowning or a rescue"
):
    @command()
    @app_commands.choices(game=GAME_CHOICES)
    @takes("sea", WATER)
    async def start(self, call: Call, game: str, title: str | None = None, *, sea: Typed) -> Answer:
        """Start a scene here, and become its GM.

        Args:
            game: Whose rules it plays by
            title: What to call it
        """
        return card(await lifecycle.start(call, GAMES[game], title, sea))

    @command()
    @app_commands.choices(game=GAME_CHOICES)
    async def example(self, call: Call, game: str = next(iter(GAMES))) -> Answer:
        """Start a ready-made rescue to learn on. It leaves no characters behind.

        Args:
            game: Whose rules it plays by
        """
        return card(await lifecycle.start_example(call, GAMES[game]))

    @command()
    @suggest.character(suggest.joiner)
    async def join(
        self,
        call: Call,
        character: str | None = None,
        distance: str | None = None,
        depth: str | None = None,
        ashore: bool = False,
    ) -> Answer:
        """Put a character in the water, or on the bank.

        Args:
            distance: From safety, if not the scene's own
            depth: How far under they start
            ashore: Start out of the water
        """
        record = await scene_store.running(call)
        if not character:
            candidates = await player_actions.who_could_join(call, record, ashore=ashore)
            if len(candidates) != 1 and not (distance or depth):
                return await ask_who(call, record, candidates, "ashore" if ashore else "water")
            character = characters.only({each.name: each.name for each in candidates}, record.game)
        await player_actions.join_by_name(call, record, character, Spot(ashore, distance, depth))
        return card(record)

    @command()
    @suggest.character(suggest.controlled)
    async def leave(self, call: Call, character: str | None = None) -> Answer:
        """Take a character out of the scene, with whatever harm they have."""
        if character and (recalled := await player_actions.recall(call, character)):
            return Reply(f"**{escape(recalled.name)}** has left the scene that they were in.")
        record = await scene_store.running(call)
        await player_actions.leave(call, record, scene_store.swimmer_for(call, record, character))
        return card(record)

    @command()
    @app_commands.choices(order=choices(orders.KINDS))
    @app_commands.autocomplete(
        character=suggest.controlled, target=suggest.swimmer, item=suggest.carried_item
    )
    async def order(
        self,
        call: Call,
        order: str,
        character: str | None = None,
        target: str | None = None,
        depth: str | None = None,
        item: str | None = None,
    ) -> Answer:
        """Say what a swimmer does. The order stands until it is changed or done.

        Args:
            order: Drop gets rid of load, and shed of armour
            character: Leave it out for your only one
            target: Whom to rescue, or whose load or armour to get off
            depth: How far down to dive
            item: The one item or apparatus to drop
        """
        record = await scene_store.running(call)
        me = scene_store.swimmer_for(call, record, character)
        parsed = player_actions.parse_order(
            call, record, me, orders.KINDS[order], target=target, depth=depth, item=item
        )
        await player_actions.give_order(call, record, me, parsed)
        return card(record)

    @command()
    async def status(self, call: Call) -> Answer:
        """Post a fresh card of the scene."""
        record = await scene_store.running(call)
        if record.gm_id is None:
            return card(record, "No GM: /scene gm takes the seat.")
        name = call.member_name if call.member_id == record.gm_id else record.gm_name
        return card(record, f"GM: {escape(name)}" if name else None)

    @command(name="map")
    async def side_view(self, call: Call) -> Answer:
        """Draw the water from the side, with everyone's place and trail."""
        return pictures.scene_map(call, await scene_store.running(call), private=False)

    @command()
    async def log(self, call: Call) -> Answer:
        """Get the whole story of the running or last scene as a file."""
        return story.log_file(call, *await scene_store.latest_log(call))

    @command(name="next")
    async def next_tick(self, call: Call, time: str | None = None) -> Answer:
        """GM: play one turn or pulse, or a given time.

        Args:
            time: Such as 30s, 5 min or 6 turns
        """
        record = await scene_store.running(call)
        await gm_actions.advance(call, record, parse_span(record.game, time) if time else 1)
        return card(record)

    @command()
    async def skip(self, call: Call) -> Answer:
        """GM: play on until something happens."""
        record = await scene_store.running(call)
        await gm_actions.advance(call, record, None)
        return card(record)

    @command(name="set")
    @app_commands.autocomplete(
        field=suggest.field, value=suggest.field_value, character=suggest.controlled
    )
    async def set_field(
        self, call: Call, field: str, value: str, character: str | None = None
    ) -> Answer:
        """GM: change the water, or overrule anything about a swimmer. Players: stroke and risk.

        Args:
            field: What to change
            value: What it becomes
            character: Whose; leave it out for the water
        """
        record = await scene_store.running(call)
        await gm_actions.set_field(call, record, field, value, character)
        return card(record)

    @command()
    @app_commands.autocomplete(character=suggest.swimmer)
    async def haul(self, call: Call, character: str, speed: str | None = None) -> Answer:
        """GM: get someone out of the water, at once or on a rope.

        Args:
            character: Whom to haul
            speed: How far a rope draws them each turn or pulse; leave it out for at once
        """
        record = await scene_store.running(call)
        await gm_actions.haul(call, record, character, speed)
        return card(record)

    @command()
    async def undo(self, call: Call) -> Answer:
        """GM: take back the last advance, change or check."""
        record = await scene_store.running(call)
        return after_undo(record, await gm_actions.undo(call, record))

    @command()
    async def gm(self, call: Call, member: discord.User) -> Answer:
        """Hand the scene to another GM, or take it over from one who has been away 48 hours.

        Args:
            member: The new GM
        """
        record = await scene_store.running(call)
        if member.bot:
            raise RefusalError("A bot cannot run a scene. Name a member.")
        await lifecycle.hand_over(call, record, member.id, member.display_name)
        return card(record, f"{escape(record.gm_name)} is now the GM.")

    @command()
    async def end(self, call: Call) -> Answer:
        """GM: end the scene with a recap. Everyone keeps their harm."""
        try:
            record = await scene_store.running(call)
        except UnreadableSceneError as damaged:
            await lifecycle.discard(call, damaged)
            return Reply(
                "The damaged scene is cleared. Its characters are as they were on joining."
            )
        return await end_or_confirm(call, record)
