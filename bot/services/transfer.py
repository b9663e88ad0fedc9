"""Characters as JSON files. A later release must still read every format that was written."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from bot.services import characters
from bot.services.call import Call
from bot.services.json_files import as_json, convert, load
from bot.storage import house_rules
from bot.storage.characters import Character
from rules.errors import RefusalError
from rules.games import GAMES
from rules.house import House
from rules.names import choose, clean_text, name_key
from rules.sheet_file import read_sheet, spelled_right, write_sheet
from rules.stored import replace

FORMAT = 1
LARGEST_FILE = 1024 * 1024
_GAMES = GAMES | {game.title: game for game in GAMES.values()}


class _Entry(Struct, forbid_unknown_fields=True):
    name: str
    game: str
    npc: bool = False
    sheet: dict[str, Any] = {}
    harm: dict[str, Any] = {}


class _File(Struct, forbid_unknown_fields=True):
    characters: list[Any]
    format: int = FORMAT


def entry(character: Character) -> object:
    """What was never typed is left out, so that it is still marked as assumed after an import."""
    game = character.game
    given = write_sheet(character.sheet, character.typed)
    harm = {k: v for k, v in asdict(character.harm).items() if v != getattr(game.harm_type(), k)}
    return _Entry(character.name, game.key, character.npc, given, harm)


def export(chosen: Sequence[Character]) -> bytes:
    return as_json({"format": FORMAT, "characters": [entry(each) for each in chosen]})


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise RefusalError("An import can be 1 MiB at most. Export fewer characters at a time.")


async def import_file(call: Call, data: bytes) -> tuple[list[Character], list[Character]]:
    """The characters that are new, and those that replaced the member's own of the same name."""
    try:
        return await _import(call, _entries(data))
    except RefusalError as refusal:
        raise RefusalError(f"Nothing was imported. {refusal}") from None


async def _import(call: Call, entries: list[Any]) -> tuple[list[Character], list[Character]]:
    house = await house_rules.in_force(call.tx, call.place)
    present = {name_key(each.name) for each in await characters.visible(call)}
    added: list[Character] = []
    replaced: list[Character] = []
    seen = set()
    for number, raw in enumerate(entries, start=1):
        character = _character(call, raw, number, house)
        key = name_key(character.name)
        if key in seen:
            raise RefusalError(f"The file has {character.name} twice. Rename or remove one.")
        seen.add(key)
        if old := key in present and await characters.same_name(call, character.name):
            await characters.require_in_no_scene(call, old)
            character = replace(character, id=old.id, channel_id=old.channel_id)
        (replaced if old else added).append(await characters.save(call, character))
    return added, replaced


def _entries(data: bytes) -> list[Any]:
    document = load(data)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise RefusalError(f"The file has format {version}, from a newer Undertow than this one.")
    file = convert(document, _File, "the file, which should be as /character export writes it")
    if file.format != FORMAT:
        raise RefusalError(f"There is no format {file.format}. It should be {FORMAT}.")
    if not 1 <= len(file.characters) <= characters.MOST_CHARACTERS:
        raise RefusalError(f"A file must hold from 1 to {characters.MOST_CHARACTERS} characters.")
    return file.characters


def _character(call: Call, raw: object, number: int, house: House) -> Character:
    entry = convert(raw, _Entry, f"character {number}")
    try:
        name = clean_text(entry.name)
        game = choose(entry.game, _GAMES, "game")
        given = spelled_right(game, entry.sheet)
        sheet = read_sheet(game, given, house)
        harm = convert(entry.harm, game.harm_type, "harm")
        harm.check()
    except RefusalError as refusal:
        raise RefusalError(f"Character {number} ({entry.name[:40]!r}): {refusal}") from None
    blank = characters.blank(call, game, name)
    return replace(blank, npc=entry.npc, typed=frozenset(given), sheet=sheet, harm=harm)
