"""/scene."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Undertow
from bot.markup import escape
from bot.replies import Answer, Reply, answered
from bot.services import characters, directing, lifecycle, swimmers, tables
from bot.services.call import Call
from bot.storage.scenes import UnreadableSceneError
from cogs import suggest
from cogs.buttons.joining import ask_who
from cogs.cards import pictures, story
from cogs.cards.scene import after_undo, card, end_or_confirm
from cogs.options import GAME_CHOICES, given
from rules.errors import RefusalError
from rules.games import GAMES
from rules.scene.state import Verb


class Scene(
    commands.GroupCog, group_name="scene", description="Run a swim, a drowning or a rescue"
):
    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.autocomplete(water=suggest.water("water"), current=suggest.water("current"))
    @answered
    async def start(
        self,
        call: Call,
        game: str,
        title: str | None = None,
        distance: str | None = None,
        depth: str | None = None,
        drift: str | None = None,
        water: str | None = None,
        current: str | None = None,
    ) -> Answer:
        """Start a scene here, and become its GM.

        Args:
            game: Whose rules it plays by
            title: What to call it
            distance: From safety, such as 10 m or 30 ft, or open
            depth: To the bottom
            drift: How far the water carries people out each turn or pulse
            water: Age of Magic: calm, slight waves, rough, storm or a number
            current: Age of Magic: gentle to irresistible, or a number
        """
        options = given(distance=distance, depth=depth, drift=drift, water=water, current=current)
        return card(await lifecycle.start(call, GAMES[game], title, options))

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def example(self, call: Call, game: str = next(iter(GAMES))) -> Answer:
        """Start a ready-made rescue to learn on. It leaves no characters behind.

        Args:
            game: Whose rules it plays by
        """
        return card(await lifecycle.start_example(call, GAMES[game]))

    @app_commands.command()
    @app_commands.autocomplete(character=suggest.joiner)
    @answered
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
            character: Leave it out for your only one
            distance: From safety, if not the scene's own
            depth: How far under they start
            ashore: Start out of the water
        """
        table = await tables.running(call)
        if not character:
            candidates = await swimmers.who_could_join(call, table, ashore=ashore)
            if len(candidates) != 1 and not (distance or depth):
                return ask_who(call, table, candidates, "ashore" if ashore else "water")
            character = characters.only({each.name: each.name for each in candidates}, table.game)
        await swimmers.join_by_name(
            call, table, character, ashore=ashore, distance=distance, depth=depth
        )
        return card(table)

    @app_commands.command()
    @app_commands.autocomplete(character=suggest.controlled)
    @answered
    async def leave(self, call: Call, character: str | None = None) -> Answer:
        """Take a character out of the scene, with whatever harm they have.

        Args:
            character: Leave it out for your only one
        """
        if character and (recalled := await swimmers.recall(call, character)):
            return Reply(f"**{escape(recalled.name)}** has left the scene that they were in.")
        table = await tables.running(call)
        await swimmers.leave(call, table, tables.swimmer_for(call, table, character))
        return card(table)

    @app_commands.command()
    @app_commands.autocomplete(
        character=suggest.controlled, target=suggest.swimmer, item=suggest.carried_item
    )
    @answered
    async def order(
        self,
        call: Call,
        order: Literal["swim", "tread", "dive", "rescue", "release", "drop", "shed"],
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
        table = await tables.running(call)
        me = tables.swimmer_for(call, table, character)
        parsed = swimmers.parse_order(
            call, table, me, Verb(order), target=target, depth=depth, item=item
        )
        await swimmers.give_order(call, table, me, parsed)
        return card(table)

    @app_commands.command()
    @answered
    async def status(self, call: Call) -> Answer:
        """Post a fresh card of the scene."""
        table = await tables.running(call)
        return card(
            table, f"GM: <@{table.gm_id}>" if table.gm_id else "No GM: /scene gm takes the seat."
        )

    @app_commands.command(name="map")
    @answered
    async def side_view(self, call: Call) -> Answer:
        """Draw the water from the side, with everyone's place and trail."""
        return pictures.scene_map(call, await tables.running(call), private=False)

    @app_commands.command()
    @answered
    async def log(self, call: Call) -> Answer:
        """Get the whole story of the running or last scene as a file."""
        return story.log_file(call, *await tables.latest_log(call))

    @app_commands.command(name="next")
    @answered
    async def next_tick(self, call: Call, time: str | None = None) -> Answer:
        """GM: play one turn or pulse, or a given time.

        Args:
            time: Such as 30s, 5 min or 6 turns
        """
        table = await tables.running(call)
        await directing.next_tick(call, table, time)
        return card(table)

    @app_commands.command()
    @answered
    async def skip(self, call: Call) -> Answer:
        """GM: play on until something happens."""
        table = await tables.running(call)
        await directing.skip(call, table)
        return card(table)

    @app_commands.command(name="set")
    @app_commands.autocomplete(
        field=suggest.field, value=suggest.field_value, character=suggest.controlled
    )
    @answered
    async def set_field(
        self, call: Call, field: str, value: str, character: str | None = None
    ) -> Answer:
        """GM: change the water, or overrule anything about a swimmer. Players: stroke and risk.

        Args:
            field: What to change
            value: What it becomes
            character: Whose; leave it out for the water
        """
        table = await tables.running(call)
        await directing.set_field(call, table, field, value, character)
        return card(table)

    @app_commands.command()
    @app_commands.autocomplete(character=suggest.swimmer)
    @answered
    async def haul(self, call: Call, character: str, speed: str | None = None) -> Answer:
        """GM: get someone out of the water, at once or on a rope.

        Args:
            character: Whom to haul
            speed: How far a rope draws them each turn or pulse; leave it out for at once
        """
        table = await tables.running(call)
        await directing.haul(call, table, character, speed)
        return card(table)

    @app_commands.command()
    @answered
    async def undo(self, call: Call) -> Answer:
        """GM: take back the last advance, change or check."""
        table = await tables.running(call)
        return after_undo(table, await directing.undo(call, table))

    @app_commands.command()
    @answered
    async def gm(self, call: Call, member: discord.User) -> Answer:
        """Hand the scene to another GM, or take it over from one who has been away 48 hours.

        Args:
            member: The new GM
        """
        table = await tables.running(call)
        if member.bot:
            raise RefusalError("A bot cannot run a scene. Name a member.")
        await lifecycle.hand_over(call, table, member.id)
        return card(table, f"<@{member.id}> is now the GM.")

    @app_commands.command()
    @answered
    async def end(self, call: Call) -> Answer:
        """GM: end the scene with a recap. Everyone keeps their harm."""
        try:
            table = await tables.running(call)
        except UnreadableSceneError as damaged:
            await lifecycle.discard(call, damaged)
            return Reply(
                "The damaged scene is cleared. Its characters are as they were on joining."
            )
        return await end_or_confirm(call, table)


async def setup(bot: Undertow) -> None:
    await bot.add_cog(Scene())
