"""What the Join and order buttons share: menus of orders, and where the updated card goes."""

from collections.abc import Sequence
from decimal import Decimal

from bot.replies import Reply
from bot.storage.scenes import SceneRecord
from cogs.cards.scene import card
from cogs.controls import MOST_OPTIONS, Layout, Press, menu
from rules.scene import orders
from rules.scene.orders import TREAD, Order
from rules.scene.state import Swimmer
from rules.scene.step import Step

ANY_VERB = "any"
Option = tuple[Swimmer, Order]


def options(record: SceneRecord, swimmers: Sequence[Swimmer], verb: str) -> list[Option]:
    step = record.view()
    return [
        (me, order)
        for me in swimmers
        for order in orders.possible(step, me)
        if verb in (ANY_VERB, order.verb)
    ]


def ask(record: SceneRecord, possible: Sequence[Option], verb: str) -> Reply:
    """A private menu of orders or, when they are too many for one, of who is to have one."""
    swimmers = {str(me.id): me.name for me, _ in possible}
    if len(possible) > MOST_OPTIONS and len(swimmers) > 1:
        choices = menu("Choose a swimmer", swimmers, "order-for", record.id, verb)
        return Reply("Who is it for?", view=Layout([choices]), private=True)
    step = record.view()
    labels = {_pack(me, order): _label(step, me, order) for me, order in possible}
    hint = " /scene order takes any depth, or one item to drop." if verb == ANY_VERB else ""
    choices = menu("Choose an order", labels, "give", record.id)
    return Reply(f"Which order?{hint}", view=Layout([choices]), private=True)


def unpack(choice: str) -> tuple[int, Order]:
    swimmer, verb, target, depth = choice.split(":")
    return int(swimmer), orders.KINDS[verb](
        int(target) if target else None, Decimal(depth) if depth else None
    )


def updated(record: SceneRecord, press: Press) -> Reply:
    """The latest card changes in place. From any other, a fresh one goes where the GM will see."""
    fresh = card(record)
    fresh.in_place = not press.on_private_message and press.number(1) == record.revision
    return fresh


def after_menu(record: SceneRecord) -> Reply:
    """A private menu cannot reach the card that opened it, so the channel gets a fresh one."""
    return Reply("Done.", in_place=True, then=card(record))


def _label(step: Step, me: Swimmer, order: Order) -> str:
    staying = me.ashore and order == TREAD
    return f"{me.name}: {'stay ashore' if staying else order.words(step)}"


def _pack(me: Swimmer, order: Order) -> str:
    return f"{me.id}:{order.verb}:{order.target or ''}:{order.depth or ''}"
