"""What a player does in a scene: join, leave and give orders."""

from bot.services import characters, lifecycle, lookup, permissions, scene_store
from bot.services.call import Call
from bot.services.lookup import Subject
from bot.storage import scenes
from bot.storage.characters import Character
from bot.storage.scenes import Role, SceneRecord
from rules.errors import RefusalError
from rules.names import clean_text, listed, matches, name_key
from rules.scene import cast, orders
from rules.scene.cast import Spot
from rules.scene.orders import Order, Rescue
from rules.scene.state import Swimmer
from rules.stored import replace


async def who_could_join(call: Call, record: SceneRecord, *, ashore: bool) -> list[Character]:
    """The member's characters of this game. One who is ashore can still go in the water."""
    roles, everyone = record.snapshot.roles, record.scene.swimmers
    placed = {roles[each.id].character_id for each in everyone if ashore or not each.ashore}
    own = await characters.own(call, record.game)
    return [character for character in own if character.id not in placed]


async def join_by_name(call: Call, record: SceneRecord, name: str, spot: Spot) -> None:
    extras = {
        each.name: each
        for each in record.scene.swimmers
        if record.snapshot.roles[each.id].owner_id is None
    }
    stored = {each.name: each for each in await characters.visible(call)}
    found = matches(name, stored | extras)
    if len(found) == 1 and (extra := extras.get(next(iter(found)))):
        await _place(call, record, extra, spot)
    else:
        character = await characters.find(call, name, record.game)
        await join(call, record, character, spot)


async def join(call: Call, record: SceneRecord, character: Character, spot: Spot) -> Swimmer:
    await _check_can_join(call, record, character)
    roles = record.snapshot.roles
    earlier = (key for key, role in roles.items() if role.character_id == character.id)
    key = next(earlier, len(roles) + 1)
    for other in record.scene.swimmers:
        if other.id != key and name_key(other.name) == name_key(character.name):
            raise RefusalError(f"Another {other.name} is in this scene. Join with another name.")
    if all(each.id != key for each in record.scene.swimmers):
        role = Role(character.name, character.id, character.owner_id, character.npc)
        record.snapshot = replace(record.snapshot, roles=roles | {key: role})
        await scenes.note_appearance(call.tx, record, role)
    swimmer = character.game.swimmer(key, character.name, character.sheet, character.harm)
    return await _place(call, record, swimmer, spot)


async def leave(call: Call, record: SceneRecord, swimmer: Swimmer) -> None:
    await lifecycle.write_back(call.tx, record, swimmer)
    async with scene_store.changing(call, record, "order") as step:
        cast.leave(step, swimmer)
        trails = {key: trail for key, trail in record.snapshot.trails.items() if key != swimmer.id}
        record.snapshot = replace(record.snapshot, trails=trails)
        # Their harm is on their character now, so no earlier state may come back.
        await scenes.forget_snapshots(call.tx, record.id)


async def recall(call: Call, name: str) -> Subject | None:
    """Take the member's character out of a scene in another channel, which they may not reach."""
    found = matches(name, await lookup.everyone(call))
    if len(found) != 1 or (here := found.popitem()[1]).record:
        return None
    there = await lookup.wherever(call, here)
    if there.record is None or there.owner_id != call.member_id:
        return None
    there.record.revision += 1  # an advance that is under way there must notice
    await leave(call, there.record, there.swimmer)
    return there


def parse_order(
    call: Call,
    record: SceneRecord,
    me: Swimmer,
    kind: type[Order],
    *,
    target: str | None,
    depth: str | None,
    item: str | None,
) -> Order:
    for option, given in (("target", target), ("depth", depth), ("item", item)):
        if given and option not in kind.takes:
            verbs = [verb for verb, each in orders.KINDS.items() if option in each.takes]
            raise RefusalError(
                f"{option} goes with {listed(verbs, 'or')}, and not with {kind().verb}."
            )
    step = record.view()
    other = scene_store.named(record, target).id if target else None
    if item and other in permissions.hidden(record, call.member_id):
        raise RefusalError("An NPC's gear is secret. Leave the item out to drop all of their load.")
    if kind is Rescue and other is None:
        victims = [order for order in orders.possible(step, me) if type(order) is kind]
        other = victims[0].target if len(victims) == 1 else None
    return kind(
        target=None if other == me.id and kind is not Rescue else other,
        depth=cast.parse_depth(step, depth) if depth else None,
        item=clean_text(item, "An item's name") if item else None,
    )


async def give_order(call: Call, record: SceneRecord, me: Swimmer, order: Order) -> None:
    permissions.require_control(call, record, me)
    async with scene_store.changing(call, record, "order") as step:
        orders.give(step, me, order)
        record.snapshot = replace(record.snapshot, decided=tuple({*record.snapshot.decided, me.id}))


async def _place(call: Call, record: SceneRecord, me: Swimmer, spot: Spot) -> Swimmer:
    async with scene_store.changing(call, record, "order") as step:
        cast.join(step, me, spot)
    return step.swimmers[me.id]


async def _check_can_join(call: Call, record: SceneRecord, character: Character) -> None:
    elsewhere = await scenes.featuring(call.tx, character.id)
    if character.owner_id != call.member_id:
        # Anyone can become a GM by starting a scene, which must not open another's secrets.
        if character.npc and not (elsewhere and elsewhere.id == record.id):
            raise RefusalError(f"{character.name} is an NPC, whom only their owner can bring in.")
        if call.member_id != record.gm_id:
            raise RefusalError(f"Only {character.name}'s player or the GM can bring them in.")
    if elsewhere and elsewhere.id != record.id:
        raise RefusalError(
            f"{character.name} is in another running scene, “{elsewhere.title}”. "
            "/scene leave with their name takes them out of it."
        )
