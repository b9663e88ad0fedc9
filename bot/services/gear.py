"""Named items on a character's sheet."""

from typing import Any

from bot.services import characters
from bot.services.call import Call
from bot.storage import house_rules
from bot.storage.characters import Character
from rules.names import choose, clean_text, name_key
from rules.sheet import Item
from rules.stored import replace


async def add(
    call: Call, name: str | None, item_name: str, weight: str | None, **changes: Any
) -> tuple[Character, Item]:
    """Add an item or, if they have it already, change just what is given."""
    character = await characters.find_own(call, name)
    house = await house_rules.in_force(call.tx, call.place)
    item = character.sheet.make_item(
        Item(clean_text(item_name, "An item's name")), weight, character.game.context(house)
    )
    gear = {name_key(each.name): each for each in character.sheet.gear}
    changes["weight"] = item.weight
    given = {field: value for field, value in changes.items() if value is not None}
    item = replace(gear.get(name_key(item.name), item), **given)
    gear[name_key(item.name)] = item
    return await _save(call, character, tuple(gear.values())), item


async def remove(call: Call, name: str | None, item_name: str) -> tuple[Character, Item]:
    character = await characters.find_own(call, name)
    gear = {each.name: each for each in character.sheet.gear}
    item = choose(
        item_name, gear, f"item on {character.name}", "They have none; /gear add adds one."
    )
    return await _save(call, character, tuple(each for each in gear.values() if each != item)), item


async def _save(call: Call, character: Character, gear: tuple[Item, ...]) -> Character:
    sheet = character.sheet.changed({"gear": gear})
    return await characters.save(call, replace(character, sheet=sheet))
