"""/character."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.markup import escape
from bot.replies import Answer, Reply, command
from bot.services import characters, lookup, transfer
from bot.services.call import Call
from cogs import suggest
from cogs.cards.character import listing, saved, sheet_card
from cogs.cards.panel import attachment, fit
from rules.errors import RefusalError
from rules.units import counted


class Characters(
    commands.GroupCog, group_name="character", description="This channel's characters"
):
    @command(name="list")
    async def list_all(self, call: Call) -> Answer:
        """List the characters here."""
        return listing(await characters.visible(call), page=0)

    @command()
    @suggest.character(suggest.subject())
    async def show(self, call: Call, character: str | None = None) -> Answer:
        """Show a character's sheet, gear and state."""
        subject = lookup.pick(call, await lookup.everyone(call), character)
        subject = await lookup.wherever(call, subject)
        return Reply(embeds=[sheet_card(subject, hidden=subject.hidden_from(call))], private=True)

    @command()
    @suggest.character(suggest.own())
    async def rest(self, call: Call, character: str | None = None) -> Answer:
        """Heal all harm, even death, and start a new day."""
        rested = await characters.rest(call, character)
        return Reply(
            f"**{escape(rested.name)}** is healed, and it is a new day.", private=rested.npc
        )

    @command()
    @app_commands.autocomplete(character=suggest.elsewhere)
    async def copy(
        self, call: Call, character: str | None = None, name: str | None = None
    ) -> Answer:
        """Bring a copy of your own character from another channel.

        Args:
            character: One of yours from elsewhere
            name: Another name for the copy
        """
        copied = await characters.copy(call, character, name)
        return await saved(call, copied, f"{copied.name} is copied here.")

    @command()
    @app_commands.autocomplete(character=suggest.deletable)
    async def delete(self, call: Call, character: str) -> Answer:
        """Delete a character for good.

        Args:
            character: Their whole name
        """
        deleted = await characters.delete(call, character)
        return Reply(f"**{escape(deleted.name)}** is deleted.", private=deleted.npc)

    @command()
    @app_commands.autocomplete(character=suggest.own())
    async def export(self, call: Call, character: str | None = None) -> Answer:
        """Get your characters here as a JSON file.

        Args:
            character: Leave it out for all of yours
        """
        if character:
            chosen = [await characters.find_own(call, character)]
        elif not (chosen := await characters.own(call)):
            raise RefusalError(f"You have no character here. {characters.how_to_make()}")
        file = attachment("characters.json", transfer.export(chosen))
        text = f"{counted(len(chosen), 'character')}. /character import reads this file."
        return Reply(text, file=file, private=True)

    @command(name="import")
    async def import_file(self, call: Call, file: discord.Attachment) -> Answer:
        """Load characters from an exported file. Your own of the same name are replaced.

        Args:
            file: As /character export writes it
        """
        transfer.check_size(file.size)
        await call.defer(True)
        try:
            data = await file.read()
        except discord.HTTPException:
            raise RefusalError("Discord would not hand over that file. Attach it again.") from None
        added, replaced = await transfer.import_file(call, data)
        lines = (
            f"{verb} {len(group)}: {fit((escape(each.name) for each in group), 900, ', ')}"
            for verb, group in (("Added", added), ("Replaced", replaced))
            if group
        )
        return Reply("\n".join(lines), private=True)
