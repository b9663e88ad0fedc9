"""Starting a scene, handing it over and ending it."""

from collections.abc import Mapping

from bot.services import scene_store
from bot.services.call import Call
from bot.storage import characters, house_rules, scenes
from bot.storage.database import Transaction
from bot.storage.scenes import Role, SceneRecord, SceneSnapshot, UnreadableSceneError
from rules.errors import RefusalError
from rules.house import House
from rules.names import LONGEST_LABEL, clean_text
from rules.scene import cast, overrule
from rules.scene.game import Game
from rules.scene.state import Scene, Swimmer, Water
from rules.scene.step import Step

TAKEOVER_HOURS = 48
_HOW_TO_PLAY = "Anyone can press Rescue. Then the GM, who started this, presses Next or Skip."


def new_water(
    game: Game, house: House, options: Mapping[str, str], start: Water | None = None
) -> Step:
    """An empty scene, with the game's usual water or another changed by the typed options."""
    step = Step(game, Scene(start or game.default_water, house=house))
    overrule.set_water(step, options)
    return step


async def start(call: Call, game: Game, title: str | None, water: Mapping[str, str]) -> SceneRecord:
    title = clean_text(title, "A title", LONGEST_LABEL) if title else "In the water"
    step = new_water(game, await _house_for_new_scene(call), water)
    snapshot = SceneSnapshot(step.scene())
    return await scenes.create(call.tx, call.place, game, title, call.member, call.now, snapshot)


async def start_example(call: Call, game: Game) -> SceneRecord:
    example = game.example
    step = new_water(game, await _house_for_new_scene(call), {"distance": example.distance})
    roles = {}
    for key, each in enumerate(example.cast, start=1):
        sheet = game.sheet_type().edited(each.options, step.context)
        swimmer = game.swimmer(key, each.name, sheet)
        cast.join(step, swimmer, cast.Spot(each.ashore, depth=each.depth))
        roles[key] = Role(each.name)
    snapshot = SceneSnapshot(step.scene(), roles, preface=f"{example.story} {_HOW_TO_PLAY}")
    record = await scenes.create(
        call.tx, call.place, game, example.title, call.member, call.now, snapshot
    )
    await scenes.save(call.tx, record, step.events)
    return record


async def hand_over(call: Call, record: SceneRecord, member_id: int, name: str) -> None:
    if not (call.member_id == record.gm_id or call.moderator):
        _check_takeover(call, record, member_id)
    await scenes.seat_gm(call.tx, record, member_id, name)
    record.gm_acted_at = call.now
    await scene_store.save(call, record, record.view(), "silent")


def still_swimming(record: SceneRecord) -> list[Swimmer]:
    return [each for each in record.scene.swimmers if not (each.ashore or each.dead)]


def require_right_to_end(call: Call, gm_id: int | None) -> None:
    if not (call.member_id == gm_id or call.moderator):
        raise RefusalError(
            "Only this scene's GM, or a member with Manage Messages, can end it. "
            f"If the GM is away for {TAKEOVER_HOURS} hours, a player can take over with /scene gm."
        )


async def end(call: Call, record: SceneRecord) -> None:
    require_right_to_end(call, record.gm_id)
    await _close(call.tx, record)


async def thread_deleted(tx: Transaction, thread_id: int) -> None:
    """End the thread's scene, which would otherwise keep the parent channel's characters in it."""
    if record := await scenes.running(tx, thread_id):
        await _close(tx, record)


async def discard(call: Call, damaged: UnreadableSceneError) -> None:
    """End a scene that cannot be read. It stays stored, and its characters are as they joined."""
    require_right_to_end(call, damaged.gm_id)
    await scenes.end(call.tx, damaged.scene_id)


async def write_back(tx: Transaction, record: SceneRecord, swimmer: Swimmer) -> None:
    if character := await characters.by_id(tx, record.snapshot.roles[swimmer.id].character_id):
        harm = character.sheet.harm_from(swimmer.sheet, swimmer.harm)
        await characters.save_harm(tx, character, harm)


async def _close(tx: Transaction, record: SceneRecord) -> None:
    for swimmer in record.scene.swimmers:
        await write_back(tx, record, swimmer)
    await scenes.end(tx, record.id)


async def _house_for_new_scene(call: Call) -> House:
    if await scenes.running(call.tx, call.place.channel_id):
        raise RefusalError(
            "A scene is running here already. /scene status shows it and /scene end ends it; "
            "a thread can run another beside it."
        )
    return await house_rules.in_force(call.tx, call.place)


def _check_takeover(call: Call, record: SceneRecord, member_id: int) -> None:
    vacant = record.gm_id is None
    players = {record.snapshot.roles[each.id].owner_id for each in record.scene.swimmers} - {None}
    idle = call.now - record.gm_acted_at >= TAKEOVER_HOURS * 3600
    if not ((call.member_id in players and (vacant or idle)) or (vacant and not players)):
        raise RefusalError(
            "Only the GM, or a member with Manage Messages, can hand this scene over. A player in "
            "it can take over an empty seat, or once the GM has done nothing for "
            f"{TAKEOVER_HOURS} hours."
        )
    if member_id != call.member_id:
        raise RefusalError("You can take this scene over, but not give it away. Name yourself.")
