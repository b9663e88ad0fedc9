"""What the Join and order buttons share: menus of orders, and where the updated card goes."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from bot.replies import Reply
from bot.storage.scenes import Table
from cogs.cards.scene import card
from cogs.controls import MOST_OPTIONS, Layout, Press, menu
from rules.scene import orders, outlook
from rules.scene.state import Order, Swimmer, Verb
from rules.scene.turn import Turn

ANY_VERB = "any"
Option = tuple[Swimmer, Order]


def options(table: Table, swimmers: Sequence[Swimmer], verb: str) -> list[Option]:
    turn = Turn(table.game, table.play.scene)
    return [
        (me, order)
        for me in swimmers
        for order in orders.possible(turn, me)
        if verb in (ANY_VERB, order.verb)
    ]


def ask(table: Table, possible: Sequence[Option], verb: str) -> Reply:
    """A private menu of orders or, when they are too many for one, of who is to have one."""
    swimmers = {str(me.id): me.name for me, _ in possible}
    if len(possible) > MOST_OPTIONS and len(swimmers) > 1:
        choices = menu("Choose a swimmer", swimmers, "order-for", table.id, verb)
        return Reply("Who is it for?", view=Layout([choices]), private=True)
    turn = Turn(table.game, table.play.scene)
    labels = {_pack(me, order): _label(turn, me, order) for me, order in possible}
    hint = " /scene order takes any depth, or one item to drop." if verb == ANY_VERB else ""
    choices = menu("Choose an order", labels, "give", table.id)
    return Reply(f"Which order?{hint}", view=Layout([choices]), private=True)


def unpack(choice: str) -> tuple[int, Order]:
    swimmer, verb, target, depth = choice.split(":")
    return int(swimmer), Order(
        Verb(verb), int(target) if target else None, Decimal(depth) if depth else None
    )


def updated(table: Table, press: Press) -> Reply:
    """The latest card changes in place. From any other, a fresh one goes where the GM will see."""
    fresh = card(table)
    fresh.in_place = not press.on_private_message and press.number(1) == table.revision
    return fresh


def after_menu(table: Table) -> Reply:
    """A private menu cannot reach the card that opened it, so the channel gets a fresh one."""
    return Reply("Done.", in_place=True, then=card(table))


def _label(turn: Turn[Any], me: Swimmer, order: Order) -> str:
    staying = me.ashore and order.verb is Verb.TREAD
    return f"{me.name}: {'stay ashore' if staying else outlook.order_words(turn, order)}"


def _pack(me: Swimmer, order: Order) -> str:
    return f"{me.id}:{order.verb}:{order.target or ''}:{order.depth or ''}"
