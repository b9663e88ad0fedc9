"""/dq."""

from discord import app_commands
from discord.ext import commands

from bot.replies import Answer, command
from bot.services.call import Call
from cogs.game_commands import GameCommands
from rules.dragonquest import checks
from rules.dragonquest.game import DRAGONQUEST

_game = GameCommands(DRAGONQUEST)


class DragonQuest(commands.GroupCog, group_name=DRAGONQUEST.key, description="DragonQuest"):
    sheet = _game.sheet("Make a DragonQuest character, or change just the options that you give.")

    @command()
    @_game.character
    async def check(
        self, call: Call, check: checks.Check, character: str | None = None, time: str | None = None
    ) -> Answer:
        """Make one roll, with its chance. The table acts on the result.

        Args:
            check: To swim; PS in armour; EN past the limit; WP to stay conscious, or to wake
            time: For a swim roll, how long they have been in the water
        """
        return await _game.check(call, character, checks.check, check, time)

    @command()
    @_game.character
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
            damage: The weapon's damage modifier
        """
        return await _game.check(call, character, checks.attack, weapon, strike_chance, damage)

    @command()
    async def repulse(
        self, call: Call, rank: int, armed: bool = False, hands: bool = False
    ) -> Answer:
        """Try to repulse a grapple in the water.

        Args:
            rank: The target's Rank with their weapon, or in Hands
            armed: The target holds a weapon
            hands: The target has Rank in Hands
        """
        return _game.roll(call, checks.repulse, rank, armed=armed, hands=hands)

    @command()
    @app_commands.autocomplete(character=_game.anyone)
    async def hit(self, call: Call, character: str, damage: int) -> Answer:
        """Apply damage. In a scene the swimmer must roll to swim in the next pulse.

        Args:
            character: Who is hit
            damage: After armour; it comes off FT and then EN
        """
        return await _game.check(call, character, checks.hit, damage)
