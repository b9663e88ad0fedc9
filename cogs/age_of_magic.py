"""/aom."""

from discord import app_commands
from discord.ext import commands

from bot.client import Undertow
from bot.replies import Answer, answered
from bot.services import characters, lookup
from bot.services.call import Call
from cogs import suggest
from cogs.cards.character import saved
from cogs.cards.scene import check_result
from cogs.options import choices, given
from rules.age_of_magic import checks
from rules.age_of_magic.game import AGE_OF_MAGIC as GAME
from rules.age_of_magic.sheets import ARMOURS, STROKE_CHOICES


class AgeOfMagic(commands.GroupCog, group_name=GAME.key, description="Age of Magic"):
    @app_commands.command()
    @app_commands.choices(armour=choices(ARMOURS), stroke=choices(STROKE_CHOICES))
    @app_commands.autocomplete(name=suggest.own(GAME))
    @answered
    async def sheet(
        self,
        call: Call,
        name: str,
        st: str | None = None,
        co: str | None = None,
        wp: str | None = None,
        swimming: str | None = None,
        athletics: str | None = None,
        swimming_strength: str | None = None,
        supporting_weight: str | None = None,
        staying_afloat: str | None = None,
        resisting_currents: str | None = None,
        swimming_speed: str | None = None,
        holding_breath: str | None = None,
        body_weight: str | None = None,
        load: str | None = None,
        armour: str | None = None,
        limit: str | None = None,
        risk: str | None = None,
        stroke: str | None = None,
        npc: bool | None = None,
    ) -> Answer:
        """Make an Age of Magic character, or change just the options that you give.

        Args:
            name: A new name, or one of your characters
            st: Strength, in halves, such as +1/2
            co: Co-ordination, in halves
            wp: Willpower, in halves
            swimming: The Swimming skill
            athletics: The Athletics skill
            swimming_strength: Points in this broad specialism
            supporting_weight: Points in this narrow specialism
            staying_afloat: Points in this narrow specialism
            resisting_currents: Points in this narrow specialism
            swimming_speed: Points in this broad specialism
            holding_breath: Points in this broad specialism
            body_weight: In kg unless you say; 75 if left out
            load: All that is carried besides armour and /gear, in kg unless you say
            armour: What is worn
            limit: Today's limit in the water, if you rolled it yourself
            risk: How many dice to risk on each roll, or auto
            stroke: How they swim
            npc: Keep their figures from the players
        """
        options = given(st=st, co=co, wp=wp, swimming=swimming, athletics=athletics)
        options |= given(swimming_strength=swimming_strength, supporting_weight=supporting_weight)
        options |= given(staying_afloat=staying_afloat, resisting_currents=resisting_currents)
        options |= given(swimming_speed=swimming_speed, holding_breath=holding_breath)
        options |= given(body_weight=body_weight, load=load, armour=armour)
        options |= given(limit=limit, risk=risk, stroke=stroke)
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
