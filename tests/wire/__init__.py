"""The real bot process, over real sockets, against a stand-in Discord on loopback.

For example:

    async with StandInDiscord() as discord, running_bot(discord) as bot:
        card = await discord.slash("scene example", member=1, channel=10)
        step = await discord.click(card, label="Next", member=1)
        assert await bot.terminate() == 0
"""

from .payloads import GUILD_ID
from .process import BotProcess, running_bot
from .replies import InteractionExpiredError
from .stand_in import StandInDiscord

__all__ = [
    "GUILD_ID",
    "BotProcess",
    "InteractionExpiredError",
    "StandInDiscord",
    "running_bot",
]
