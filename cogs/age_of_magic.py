"""/aom."""

from discord.ext import commands

from bot.replies import Answer, command
from bot.services import lookup
from bot.services.call import Call
from cogs.cards.checks import check_result
from cogs.game_commands import GameCommands
from rules.age_of_magic import checks
from rules.age_of_magic.game import AGE_OF_MAGIC

_game = GameCommands(AGE_OF_MAGIC)


class AgeOfMagic(commands.GroupCog, group_name=AGE_OF_MAGIC.key, description="Age of Magic"):
    sheet = _game.sheet("Make an Age of Magic character, or change just the options that you give.")

    @command()
    async def roll(
        self, call: Call, value: str, dice: int | None = None, difficulty: str | None = None
    ) -> Answer:
        """Roll on a basic value.

        Args:
            value: The basic value, such as 7 or 4 1/2
            dice: How many to risk; left out, the fewest with the best chance
            difficulty: What the result must reach
        """
        return _game.roll(call, checks.roll_value, value, dice, difficulty)

    @command()
    @_game.character
    async def limit(
        self, call: Call, character: str | None = None, dice: int | None = None
    ) -> Answer:
        """Roll today's encumbrance limit in the water.

        Args:
            dice: How many to risk; left out, the character's risk
        """
        checked = await lookup.check(
            call, AGE_OF_MAGIC, [character], lambda step, me: checks.roll_limit(step, me, dice)
        )
        await lookup.keep_on_sheet(call, checked, checks.keep_limit)
        return check_result(checked)
