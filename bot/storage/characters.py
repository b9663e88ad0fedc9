"""Stored characters."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, json

from bot.storage.database import Place, Transaction
from rules.games import GAMES
from rules.names import name_key
from rules.scene.game import Game
from rules.sheet import Harm, Sheet
from rules.stored import replace

_SELECT = "SELECT id, channel_id, owner_id, name, game, npc, typed, sheet, harm FROM characters"


class Character(Struct, frozen=True):
    channel_id: int
    owner_id: int
    name: str
    game: Game
    sheet: Sheet
    harm: Harm
    id: int | None = None  # None until it is saved
    npc: bool = False
    typed: frozenset[str] = frozenset()  # the options that were typed; the rest are assumed


async def visible(tx: Transaction, place: Place) -> list[Character]:
    """The channel's characters and, in a thread, those of its parent that they do not hide."""
    rows = await tx.rows(
        f"{_SELECT} WHERE channel_id IN (?1, ?2) ORDER BY name_key, channel_id = ?1",
        place.channel_id,
        place.parent_id,
    )
    return list({name_key(each.name): each for each in map(_character, rows)}.values())


async def owned_by(tx: Transaction, owner_id: int) -> list[Character]:
    rows = await tx.rows(f"{_SELECT} WHERE owner_id = ? ORDER BY name_key, id", owner_id)
    return [_character(row) for row in rows]


async def count(tx: Transaction, channel_id: int) -> int:
    rows = await tx.rows("SELECT count(*) FROM characters WHERE channel_id = ?", channel_id)
    return int(rows[0][0])


async def save(tx: Transaction, place: Place, character: Character) -> Character:
    key = await tx.insert(
        "INSERT INTO characters (name, game, npc, typed, sheet, harm, name_key, owner_id, "
        "channel_id, guild_id, id) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) "
        "ON CONFLICT (id) DO UPDATE SET (name, game, npc, typed, sheet, harm, name_key, owner_id) "
        "= (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
        *(character.name, character.game.key, character.npc, " ".join(sorted(character.typed))),
        *(json.encode(part).decode() for part in (character.sheet, character.harm)),
        *(name_key(character.name), character.owner_id, character.channel_id),
        *(place.guild_id, character.id),
    )
    return replace(character, id=key)


async def save_harm(tx: Transaction, character_id: int, harm: Harm) -> None:
    await tx.write(
        "UPDATE characters SET harm = ? WHERE id = ?", json.encode(harm).decode(), character_id
    )


async def delete(tx: Transaction, character: Character) -> None:
    await tx.write("DELETE FROM characters WHERE id = ?", character.id)


def _character(row: Sequence[Any]) -> Character:
    key, channel_id, owner_id, name, game_key, npc, typed, sheet, harm = row
    game = GAMES[game_key]
    sheet, harm = json.decode(sheet, type=game.sheet_type), json.decode(harm, type=game.harm_type)
    options = frozenset(typed.split())
    return Character(channel_id, owner_id, name, game, sheet, harm, key, bool(npc), options)
