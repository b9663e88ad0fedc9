"""Stored house rules."""

from bot.storage.database import Place, Transaction
from rules.house import House


async def in_force(tx: Transaction, place: Place) -> House:
    """The channel's own settings and, in a thread, its parent's for the rest."""
    rows = await tx.rows(
        "SELECT rule, value FROM house_rules WHERE channel_id IN (?1, ?2) ORDER BY channel_id = ?1",
        place.channel_id,
        place.parent_id,
    )
    return frozenset({row[0]: row[1] for row in rows}.items())


async def save(tx: Transaction, place: Place, rule: str, value: str) -> None:
    await tx.write(
        "INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?, ?)",
        *(place.guild_id, place.channel_id, rule, value),
    )
