"""/aom."""

from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.client import Undertow
from bot.replies import Answer, answered
from bot.services import characters, lookup
from bot.services.call import Call
from cogs import suggest
from cogs.cards.character import saved
from cogs.cards.scene import check_result
from cogs.declared import Typed, sheet_command
from rules.age_of_magic import checks
from rules.age_of_magic.game import AGE_OF_MAGIC
from rules.scene.game import Game

GAME: Game[Any] = AGE_OF_MAGIC


class AgeOfMagic(commands.GroupCog, group_name=GAME.key, description="Age of Magic"):
    @sheet_command(GAME)
    @answered
    async def sheet(
        self, call: Call, name: str, *, options: Typed, npc: bool | None = None
    ) -> Answer:
        """Make an Age of Magic character, or change just the options that you give."""
        return await saved(call, await characters.edit_sheet(call, GAME, name, options, npc=npc))

    @app_commands.command()
    @answered
    async def roll(
        self, call: Call, value: str, dice: int | None = None, difficulty: str | None = None
    ) -> Answer:
        """Roll on a basic value.

        Args:
            value: The basic value, such as 7 or 4 1/2
            dice: How many to risk; left out, the fewest with the best chance
            difficulty: What the result must reach
        """
        return check_result(
            lookup.roll(call, GAME, lambda step: checks.roll_value(step, value, dice, difficulty))
        )

    @app_commands.command()
    @app_commands.autocomplete(character=suggest.subject(GAME))
    @answered
    async def limit(
        self, call: Call, character: str | None = None, dice: int | None = None
    ) -> Answer:
        """Roll today's encumbrance limit in the water.

        Args:
            character: Leave it out for your only one
            dice: How many to risk; left out, the character's risk
        """
        checked = await lookup.check(
            call, GAME, [character], lambda step, me: checks.roll_limit(step, me, dice)
        )
        await lookup.keep_on_sheet(call, checked, checks.keep_limit)
        return check_result(checked)


async def setup(bot: Undertow) -> None:
    await bot.add_cog(AgeOfMagic())
