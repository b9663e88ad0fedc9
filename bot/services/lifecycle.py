"""Starting a scene, handing it over and ending it."""

from collections.abc import Mapping
from typing import Any

from bot.services import tables
from bot.services.call import Call
from bot.storage import characters, house_rules, scenes
from bot.storage.database import Transaction
from bot.storage.scenes import Play, Role, Table, UnreadableSceneError
from rules.errors import RefusalError
from rules.games import AnyGame
from rules.house import House
from rules.names import LONGEST_LABEL, clean_text
from rules.scene import cast, overrule
from rules.scene.state import Scene, Swimmer, Water
from rules.scene.turn import Turn

TAKEOVER_HOURS = 48
_HOW_TO_PLAY = "Anyone can press Rescue. Then the GM, who started this, presses Next or Skip."


def new_water(
    game: AnyGame, house: House, options: Mapping[str, str], start: Water | None = None
) -> Turn[Any]:
    """An empty scene, with the game's usual water or another changed by the typed options."""
    turn = Turn(game, Scene(start or game.default_water, house=house))
    overrule.set_water(turn, options)
    return turn


async def start(call: Call, game: AnyGame, title: str | None, water: Mapping[str, str]) -> Table:
    title = clean_text(title, "A title", LONGEST_LABEL) if title else "In the water"
    turn = new_water(game, await _house_for_new_scene(call), water)
    play = Play(turn.scene())
    return await scenes.create(call.tx, call.place, game, title, call.member_id, call.now, play)


async def start_example(call: Call, game: AnyGame) -> Table:
    example = game.example
    turn = new_water(game, await _house_for_new_scene(call), {"distance": example.distance})
    roles = {}
    for key, extra in enumerate(example.cast, start=1):
        sheet = game.sheets.edit(game.sheets.sheet_type(), extra.options, turn.house)
        swimmer = game.swimmer_type(
            id=key, name=extra.name, sheet=sheet, harm=game.sheets.harm_type()
        )
        cast.join(turn, swimmer, ashore=extra.ashore, depth=extra.depth)
        roles[key] = Role(extra.name)
    play = Play(turn.scene(), roles, preface=f"{example.story} {_HOW_TO_PLAY}")
    table = await scenes.create(
        call.tx, call.place, game, example.title, call.member_id, call.now, play
    )
    await scenes.save(call.tx, table, turn.events)
    return table


async def hand_over(call: Call, table: Table, member_id: int) -> None:
    if not (call.member_id == table.gm_id or call.moderator):
        _check_takeover(call, table, member_id)
    await scenes.seat_gm(call.tx, table, member_id)
    table.gm_acted_at = call.now
    await tables.save_revision(call, table)


def still_swimming(table: Table) -> list[Swimmer]:
    everyone = table.play.scene.swimmers
    return [each for each in everyone if not (each.ashore or table.game.dead(each))]


def require_right_to_end(call: Call, gm_id: int | None) -> None:
    if not (call.member_id == gm_id or call.moderator):
        raise RefusalError(
            "Only this scene's GM, or a member with Manage Messages, can end it. "
            f"If the GM is away for {TAKEOVER_HOURS} hours, a player can take over with /scene gm."
        )


async def end(call: Call, table: Table) -> None:
    require_right_to_end(call, table.gm_id)
    await _close(call.tx, table)


async def thread_deleted(tx: Transaction, thread_id: int) -> None:
    """Nobody can reach its scene now, and the characters in it may be its parent channel's."""
    if table := await scenes.running(tx, thread_id):
        await _close(tx, table)


async def discard(call: Call, damaged: UnreadableSceneError) -> None:
    """End a scene that cannot be read. It stays stored, and its characters are as they joined."""
    require_right_to_end(call, damaged.gm_id)
    await scenes.end(call.tx, damaged.scene_id)


async def write_back(tx: Transaction, table: Table, swimmer: Swimmer) -> None:
    character_id = table.play.roles[swimmer.id].character_id
    if character_id is not None:
        await characters.save_harm(tx, character_id, swimmer.harm)


async def _close(tx: Transaction, table: Table) -> None:
    for swimmer in table.play.scene.swimmers:
        await write_back(tx, table, swimmer)
    await scenes.end(tx, table.id)


async def _house_for_new_scene(call: Call) -> House:
    if await scenes.running(call.tx, call.place.channel_id):
        raise RefusalError(
            "A scene is running here already. /scene status shows it and /scene end ends it; "
            "a thread can run another beside it."
        )
    return await house_rules.in_force(call.tx, call.place)


def _check_takeover(call: Call, table: Table, member_id: int) -> None:
    vacant = table.gm_id is None
    players = {table.play.roles[each.id].owner_id for each in table.play.scene.swimmers} - {None}
    idle = call.now - table.gm_acted_at >= TAKEOVER_HOURS * 3600
    if not ((call.member_id in players and (vacant or idle)) or (vacant and not players)):
        raise RefusalError(
            "Only the GM, or a member with Manage Messages, can hand this scene over. A player in "
            "it can take over an empty seat, or once the GM has done nothing for "
            f"{TAKEOVER_HOURS} hours."
        )
    if member_id != call.member_id:
        raise RefusalError("You can take this scene over, but not give it away. Name yourself.")
