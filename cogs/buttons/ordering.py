"""Swim, Tread, Rescue and More: at once when only one order could be meant, or else by menu."""

from bot.replies import Answer
from bot.services import permissions, player_actions
from bot.services.call import Call
from bot.storage.scenes import SceneRecord
from cogs.buttons import joining, menus
from cogs.controls import Press
from rules.errors import RefusalError
from rules.scene import orders
from rules.scene.state import Swimmer


async def order(call: Call, record: SceneRecord, press: Press) -> Answer:
    verb = press.args[2]
    everyone = record.scene.swimmers
    if verb == joining.RESCUE and all(each.ashore for each in everyone):
        raise RefusalError("Nobody is in the water to be rescued. Join puts someone in.")
    controlled = [each for each in everyone if permissions.controls(call, record, each)]
    own = [each for each in controlled if permissions.owns(call, record, each)]
    unowned = [each for each in controlled if record.snapshot.roles[each.id].owner_id is None]
    likely = menus.options(record, own or unowned, verb)
    if len(likely) == 1 and verb != menus.ANY_VERB:
        await player_actions.give_order(call, record, *likely[0])
        return menus.updated(record, press)
    # The GM may order anyone, but never another member's swimmer with a single click.
    if possible := menus.options(record, controlled, verb):
        return menus.ask(record, possible, verb)
    if verb == joining.RESCUE and (
        not own or await player_actions.who_could_join(call, record, ashore=True)
    ):
        return await joining.enter(call, record, press, joining.RESCUE)
    if controlled:
        _explain(record, (own or controlled)[0], verb)
    raise RefusalError(
        "You have nobody in this scene. Press Join, or Rescue to go in after someone."
    )


async def order_for(call: Call, record: SceneRecord, press: Press) -> Answer:
    me, verb = _present(record, int(press.choice)), press.args[1]
    permissions.require_control(call, record, me)
    possible = menus.options(record, [me], verb)
    if not possible:
        _explain(record, me, verb)
    question = menus.ask(record, possible, verb)
    question.in_place = True
    return question


async def give(call: Call, record: SceneRecord, press: Press) -> Answer:
    key, chosen = menus.unpack(press.choice)
    if chosen.target is not None:
        _present(record, chosen.target)
    await player_actions.give_order(call, record, _present(record, key), chosen)
    return menus.after_menu(record)


def _present(record: SceneRecord, key: int) -> Swimmer:
    for swimmer in record.scene.swimmers:
        if swimmer.id == key:
            return swimmer
    raise RefusalError("That swimmer has left the scene. /scene status shows who is in it.")


def _explain(record: SceneRecord, me: Swimmer, verb: str) -> None:
    """Raise the refusal that the order itself would meet."""
    orders.KINDS.get(verb, orders.Tread)().check(record.view(), me)
