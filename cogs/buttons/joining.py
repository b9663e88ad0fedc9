"""Join, which needs no character to begin with. Its mode is water, ashore or rescue."""

from bot.markup import escape
from bot.replies import Answer, Reply
from bot.services import characters, swimmers, tables
from bot.services.call import Call
from bot.storage.characters import Character
from bot.storage.scenes import Table
from cogs.buttons import menus
from cogs.controls import Layout, Press, menu
from rules.errors import RefusalError
from rules.names import listed
from rules.scene.state import Order, Verb

RESCUE = "rescue"
_OWN, _AVERAGE = "own", "average"


async def join(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    return await enter(call, table, press, press.args[2])


async def enter(call: Call, table: Table, press: Press, mode: str) -> Reply:
    candidates = await swimmers.who_could_join(call, table, ashore=mode != "water")
    if len(candidates) != 1:
        return ask_who(call, table, candidates, mode)
    question = await _join(call, table, candidates[0], mode)
    reply = menus.updated(table, press)
    reply.then = question
    return reply


async def join_as(call: Call, press: Press) -> Answer:
    table = await tables.running(call, press.number(0))
    kind, _, which = press.choice.partition(":")
    if kind == _AVERAGE:
        character = await characters.make_average(call, table.game, which)
    else:
        own = {str(each.id): each for each in await characters.own(call, table.game)}
        if which not in own:
            raise RefusalError("That character has been deleted. Press Join again.")
        character = own[which]
    question = await _join(call, table, character, press.args[1])
    reply = menus.after_menu(table)
    if reply.then:
        reply.then.then = question
    return reply


def ask_who(call: Call, table: Table, candidates: list[Character], mode: str) -> Reply:
    if candidates:
        text = "Who joins? /scene join takes any name, and a place to start."
        prompt = "Choose a character"
        labels = {f"{_OWN}:{each.id}": each.name for each in candidates}
    else:
        roles, everyone = table.play.roles, table.play.scene.swimmers
        playing = [each.name for each in everyone if roles[each.id].owner_id == call.member_id]
        text = (
            f"You are in this scene already, as {listed(playing)}. To add someone else, pick"
            if playing
            else f"You have no {table.game.title} character waiting to join. Pick"
        ) + (
            " what an average person has on, and they join under your name. "
            f"/{table.game.key} sheet makes one of your own."
        )
        prompt = "Wearing or carrying…"
        labels = {f"{_AVERAGE}:{preset}": preset for preset in table.game.sheets.presets}
    return Reply(
        escape(text), view=Layout([menu(prompt, labels, "join-as", table.id, mode)]), private=True
    )


async def _join(call: Call, table: Table, character: Character, mode: str) -> Reply | None:
    """Join and, for a rescue, give the order or else ask whom to go after."""
    me = await swimmers.join(call, table, character, ashore=mode != "water")
    if mode != RESCUE:
        return None
    possible = menus.options(table, [me], RESCUE)
    if len(possible) > 1:
        return menus.ask(table, possible, RESCUE)
    await swimmers.give_order(call, table, me, possible[0][1] if possible else Order(Verb.RESCUE))
    return None
