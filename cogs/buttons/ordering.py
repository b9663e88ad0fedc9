"""Swim, Tread, Rescue and More: at once when only one order could be meant, or else by menu."""

from bot.replies import Answer
from bot.services import swimmers, tables
from bot.services.call import Call
from bot.storage.scenes import Table
from cogs.buttons import joining, menus
from cogs.controls import Press
from rules.errors import RefusalError
from rules.scene import orders
from rules.scene.state import Order, Swimmer, Verb
from rules.scene.turn import Turn


async def order(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    verb = press.args[2]
    everyone = table.play.scene.swimmers
    if verb == joining.RESCUE and all(each.ashore for each in everyone):
        raise RefusalError("Nobody is in the water to be rescued. Join puts someone in.")
    controlled = [each for each in everyone if tables.controls(call, table, each)]
    own = [each for each in controlled if tables.owns(call, table, each)]
    unowned = [each for each in controlled if table.play.roles[each.id].owner_id is None]
    likely = menus.options(table, own or unowned, verb)
    if len(likely) == 1 and verb != menus.ANY_VERB:
        await swimmers.give_order(call, table, *likely[0])
        return menus.updated(table, press)
    # The GM may order anyone, but never another member's swimmer with a single click.
    if possible := menus.options(table, controlled, verb):
        return menus.ask(table, possible, verb)
    if verb == joining.RESCUE and (
        not own or await swimmers.who_could_join(call, table, ashore=True)
    ):
        return await joining.enter(call, table, press, joining.RESCUE)
    if controlled:
        _explain(table, (own or controlled)[0], verb)
    raise RefusalError(
        "You have nobody in this scene. Press Join, or Rescue to go in after someone."
    )


async def order_for(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    me, verb = _present(table, int(press.choice)), press.args[1]
    tables.require_control(call, table, me)
    possible = menus.options(table, [me], verb)
    if not possible:
        _explain(table, me, verb)
    question = menus.ask(table, possible, verb)
    question.in_place = True
    return question


async def give(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    key, chosen = menus.unpack(press.choice)
    if chosen.target is not None:
        _present(table, chosen.target)
    await swimmers.give_order(call, table, _present(table, key), chosen)
    return menus.after_menu(table)


def _present(table: Table, key: int) -> Swimmer:
    everyone: tuple[Swimmer, ...] = table.play.scene.swimmers
    for swimmer in everyone:
        if swimmer.id == key:
            return swimmer
    raise RefusalError("That swimmer has left the scene. /scene status shows who is in it.")


def _explain(table: Table, me: Swimmer, verb: str) -> None:
    """Raise the refusal that the order itself would meet."""
    attempt = Order(Verb.TREAD if verb == menus.ANY_VERB else Verb(verb))
    orders.check(Turn(table.game, table.play.scene), me, attempt)
