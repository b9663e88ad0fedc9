"""/dq."""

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
from rules.dragonquest import checks
from rules.dragonquest.game import DRAGONQUEST
from rules.scene.game import Game

GAME: Game[Any] = DRAGONQUEST
_character = app_commands.autocomplete(character=suggest.subject(GAME))


class DragonQuest(commands.GroupCog, group_name=GAME.key, description="DragonQuest"):
    @sheet_command(GAME)
    @answered
    async def sheet(
        self, call: Call, name: str, *, options: Typed, npc: bool | None = None
    ) -> Answer:
        """Make a DragonQuest character, or change just the options that you give."""
        return await saved(call, await characters.edit_sheet(call, GAME, name, options, npc=npc))

    @app_commands.command()
    @_character
    @answered
    async def check(
        self, call: Call, check: checks.Check, character: str | None = None, time: str | None = None
    ) -> Answer:
        """Make one roll, with its chance. The table acts on the result.

        Args:
            check: To swim; PS in armour; EN past the limit; WP to stay conscious, or to wake
            character: Leave it out for your only one
            time: For a swim roll, how long they have been in the water
        """
        return check_result(
            await lookup.check(
                call, GAME, [character], lambda step, me: checks.check(step, me, check, time)
            )
        )

    @app_commands.command()
    @_character
    @answered
    async def attack(
        self,
        call: Call,
        weapon: checks.Weapon,
        strike_chance: int,
        character: str | None = None,
        damage: int | None = None,
    ) -> Answer:
        """Attack while in the water.

        Args:
            weapon: Close means a close-combat weapon that is used in close combat
            strike_chance: As it would be on land
            character: Leave it out for your only one
            damage: The weapon's damage modifier
        """
        return check_result(
            await lookup.check(
                call,
                GAME,
                [character],
                lambda step, me: checks.attack(step, me, weapon, strike_chance, damage),
            )
        )

    @app_commands.command()
    @answered
    async def repulse(
        self, call: Call, rank: int, armed: bool = False, hands: bool = False
    ) -> Answer:
        """Try to repulse a grapple in the water.

        Args:
            rank: The target's Rank with their weapon, or in Hands
            armed: The target holds a weapon
            hands: The target has Rank in Hands
        """
        return check_result(
            lookup.roll(
                call, GAME, lambda step: checks.repulse(step, rank, armed=armed, hands=hands)
            )
        )

    @app_commands.command()
    @_character
    @answered
    async def hit(self, call: Call, character: str, damage: int) -> Answer:
        """Apply damage. In a scene the swimmer must roll to swim in the next pulse.

        Args:
            character: Who is hit
            damage: After armour; it comes off FT and then EN
        """
        return check_result(
            await lookup.check(
                call, GAME, [character], lambda step, me: checks.hit(step, me, damage)
            )
        )


async def setup(bot: Undertow) -> None:
    await bot.add_cog(DragonQuest())
