"""/limits."""

from discord import app_commands
from discord.ext import commands

from bot.markup import escape, shorten
from bot.replies import Answer, Reply, command
from bot.services import house_rules, limits, lookup
from bot.services.call import Call
from cogs import suggest
from cogs.cards.character import average_people, limits_card
from cogs.options import GAME_CHOICES, given
from rules.games import GAMES


class Limits(commands.Cog):
    @command()
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.autocomplete(
        character=suggest.subject(), armour=suggest.armour, supporting=suggest.subject()
    )
    async def limits(
        self,
        call: Call,
        character: str | None = None,
        load: str | None = None,
        armour: str | None = None,
        supporting: str | None = None,
        time: str | None = None,
        share: bool = False,
        game: str | None = None,
    ) -> Answer:
        """Can I swim with this, how fast and how long? The what-ifs save nothing.

        Args:
            character: Leave it out for your only one, or for an average person
            load: What if they carried this, such as 17 kg, 60 lb or 4 GE
            armour: What if they wore this
            supporting: What if they held up this character
            time: What if they had been in the water this long
            share: Show it to the channel
            game: Which game, if you have no character
        """
        everyone = await lookup.everyone(call)
        what_if = given(load=load, armour=armour)
        wanted = GAMES[game] if game else None
        held = lookup.pick(call, everyone, supporting, wanted) if supporting else None
        if held:
            wanted = held.game
        others = {name: each for name, each in everyone.items() if each is not held}
        left_out: list[str] = []
        if character or lookup.own(call, others, wanted):
            me = lookup.pick(call, everyone if character else others, character, wanted)
            asked = [me if held else await lookup.wherever(call, me)]
        elif what_if or held:
            house = await house_rules.in_force(call)
            games, left_out = ([wanted], []) if wanted else limits.games_that_take(what_if, house)
            asked = [limits.average(call, each) for each in games]
        else:
            return average_people([wanted] if wanted else list(GAMES.values()))
        findings = [await limits.work_out(call, each, what_if, held, time) for each in asked]
        secret = any(finding.secret for finding in findings)
        notes = [f"-# Left out: {escape(shorten(reason, 300))}" for reason in left_out]
        if share and secret:
            notes.append("An NPC's figures are never shared.")
        cards = [limits_card(each) for each in findings]
        return Reply("\n".join(notes) or None, cards, private=secret or not share)
