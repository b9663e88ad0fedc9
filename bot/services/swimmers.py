"""What a player does in a scene: join, leave and give orders."""

from bot.services import characters, lifecycle, subjects, tables
from bot.services.call import Call
from bot.services.subjects import Subject
from bot.storage import scenes
from bot.storage.characters import Character
from bot.storage.scenes import Role, Table
from rules.errors import RefusalError
from rules.names import clean_text, listed, matches, name_key
from rules.scene import cast, orders
from rules.scene.state import Order, Swimmer, Verb
from rules.stored import replace


async def who_could_join(call: Call, table: Table, *, ashore: bool) -> list[Character]:
    """The member's characters of this game. One who is ashore can still go in the water."""
    roles, everyone = table.play.roles, table.play.scene.swimmers
    placed = {roles[each.id].character_id for each in everyone if ashore or not each.ashore}
    own = await characters.own(call, table.game)
    return [character for character in own if character.id not in placed]


async def join_by_name(
    call: Call, table: Table, name: str, *, ashore: bool, distance: str | None, depth: str | None
) -> None:
    extras = {
        each.name: each
        for each in table.play.scene.swimmers
        if table.play.roles[each.id].owner_id is None
    }
    stored = {each.name: each for each in await characters.visible(call)}
    found = matches(name, stored | extras)
    if len(found) == 1 and (extra := extras.get(next(iter(found)))):
        await _place(call, table, extra, ashore=ashore, distance=distance, depth=depth)
    else:
        character = await characters.find(call, name, table.game)
        await join(call, table, character, ashore=ashore, distance=distance, depth=depth)


async def join(
    call: Call,
    table: Table,
    character: Character,
    *,
    ashore: bool,
    distance: str | None = None,
    depth: str | None = None,
) -> Swimmer:
    await _check_can_join(call, table, character)
    roles = table.play.roles
    earlier = (key for key, role in roles.items() if role.character_id == character.id)
    key = next(earlier, len(roles) + 1)
    for other in table.play.scene.swimmers:
        if other.id != key and name_key(other.name) == name_key(character.name):
            raise RefusalError(f"Another {other.name} is in this scene. Join with another name.")
    if all(each.id != key for each in table.play.scene.swimmers):
        role = Role(character.name, character.id, character.owner_id, character.npc)
        table.play = replace(table.play, roles=roles | {key: role})
        await scenes.note_appearance(call.tx, table, role)
    swimmer = characters.as_swimmer(character, key)
    return await _place(call, table, swimmer, ashore=ashore, distance=distance, depth=depth)


async def leave(call: Call, table: Table, swimmer: Swimmer) -> None:
    await lifecycle.write_back(call.tx, table, swimmer)
    turn = tables.open_turn(call, table)
    cast.leave(turn, swimmer)
    trails = {key: trail for key, trail in table.play.trails.items() if key != swimmer.id}
    table.play = replace(table.play, trails=trails)
    # Their harm is on their character now, so no earlier state may come back.
    await scenes.forget_snapshots(call.tx, table.id)
    await tables.save_aside(call, table, turn)


async def recall(call: Call, name: str) -> Subject | None:
    """Take the member's character out of a scene in another channel, which they may not reach."""
    found = matches(name, await subjects.everyone(call))
    if len(found) != 1 or (here := found.popitem()[1]).table:
        return None
    there = await subjects.wherever(call, here)
    if there.table is None or there.owner_id != call.member_id:
        return None
    there.table.revision += 1  # an advance that is under way there must notice
    await leave(call, there.table, there.swimmer)
    return there


def parse_order(
    call: Call,
    table: Table,
    me: Swimmer,
    verb: Verb,
    *,
    target: str | None,
    depth: str | None,
    item: str | None,
) -> Order:
    takes = {
        "target": (target, (Verb.RESCUE, Verb.DROP, Verb.SHED)),
        "depth": (depth, (Verb.DIVE,)),
        "item": (item, (Verb.DROP,)),
    }
    for option, (given, verbs) in takes.items():
        if given and verb not in verbs:
            raise RefusalError(f"{option} goes with {listed(verbs, 'or')}, and not with {verb}.")
    turn = tables.open_turn(call, table)
    other = tables.named(table, target).id if target else None
    if item and other in tables.veiled(table, call.member_id):
        raise RefusalError("An NPC's gear is secret. Leave the item out to drop all of their load.")
    if verb is Verb.RESCUE and other is None:
        victims = [order for order in orders.possible(turn, me) if order.verb is verb]
        other = victims[0].target if len(victims) == 1 else None
    return Order(
        verb,
        target=None if other == me.id and verb is not Verb.RESCUE else other,
        depth=cast.parse_depth(turn, depth) if depth else None,
        item=clean_text(item, "An item's name") if item else None,
    )


async def give_order(call: Call, table: Table, me: Swimmer, order: Order) -> None:
    tables.require_control(call, table, me)
    turn = tables.open_turn(call, table)
    orders.give(turn, me, order)
    table.play = replace(table.play, decided=tuple({*table.play.decided, me.id}))
    await tables.save_aside(call, table, turn)


async def _place(
    call: Call, table: Table, me: Swimmer, *, ashore: bool, distance: str | None, depth: str | None
) -> Swimmer:
    turn = tables.open_turn(call, table)
    cast.join(turn, me, ashore=ashore, distance=distance, depth=depth)
    await tables.save_aside(call, table, turn)
    placed: Swimmer = turn.swimmers[me.id]
    return placed


async def _check_can_join(call: Call, table: Table, character: Character) -> None:
    elsewhere = await scenes.featuring(call.tx, character.id)
    if character.owner_id != call.member_id:
        # Anyone can become a GM by starting a scene, which must not open another's secrets.
        if character.npc and not (elsewhere and elsewhere.id == table.id):
            raise RefusalError(f"{character.name} is an NPC, whom only their owner can bring in.")
        if call.member_id != table.gm_id:
            raise RefusalError(f"Only {character.name}'s player or the GM can bring them in.")
    if elsewhere and elsewhere.id != table.id:
        raise RefusalError(
            f"{character.name} is in another running scene, “{elsewhere.title}”. "
            "/scene leave with their name takes them out of it."
        )
