"""Who is asking, from where, and with what."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.storage.database import Place, Transaction
from bot.worker import Worker
from rules.dice.source import Dice
from rules.errors import RefusalError


@dataclass(frozen=True, slots=True)
class Call:
    member_id: int
    member_name: str
    moderator: bool  # has Manage Messages here
    guest: bool  # the bot is on their account, and not in this server or chat
    place: Place
    now: int  # Unix time
    dice: Dice
    worker: Worker
    transaction: Transaction
    # Tells Discord that the reply will be a while, and whether it will be private.
    defer: Callable[[bool], Awaitable[None]]

    @property
    def tx(self) -> Transaction:
        if self.guest:
            raise RefusalError(
                "That needs characters or a scene, and Undertow keeps none here: it is on your "
                "account but not in this server or chat. Add it to the server, or DM it."
            )
        return self.transaction
