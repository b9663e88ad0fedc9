"""Events as plain sentences."""

from collections.abc import Container, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache

from msgspec import Struct

from rules.scene.events import Event, EventKind, Roll, Shared
from rules.scene.game import Game
from rules.scene.state import W
from rules.units import figure, halves, percent

FORGOTTEN = "someone"
_ORDERS = (Shared.ORDERED.name, Shared.ORDERED_FOR.name)


class Line(Struct, frozen=True):
    tick: int
    text: str
    notable: bool


def kind_of(game: Game[W], event: Event) -> EventKind:
    return _by_name(game.event_kinds)[event.kind]


def worth_showing(event: Event) -> bool:
    """Whether a card tells of it. The log tells of everything."""
    return event.kind not in _ORDERS and not (event.roll and event.roll.foregone)


def narrate(
    game: Game, events: Iterable[Event], names: Mapping[int, str], hidden: Container[int]
) -> Iterator[Line]:
    """One line for each event, without the figures of the hidden swimmers."""
    for event in events:
        kind = kind_of(game, event)
        if not (words := kind.hidden if event.who in hidden else kind.words):
            continue
        text = words.format(
            *map(figure, event.amounts),
            who=names.get(event.who or 0, FORGOTTEN),
            other=names.get(event.other or 0, FORGOTTEN),
            text=event.text,
            unit=game.unit,
            dice=_dice(event.roll) if event.roll else "",
            outcome=_outcome(event.roll) if event.roll else "",
        )
        yield Line(event.tick, text, kind.notable)


def clock(game: Game, tick: int) -> str:
    minutes, seconds = divmod(tick * game.tick_seconds, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


@cache
def _by_name(own: type[EventKind]) -> dict[str, EventKind]:
    return {**Shared.__members__, **own.__members__}


def _dice(roll: Roll) -> str:
    result = _score(roll.result)
    if not roll.faces:
        return f"no dice, for a certain {result}"
    name = "d100" if roll.sides == 100 else f"{len(roll.faces)}d{roll.sides}"
    name += {"all": "", "high": "kh1", "low": "kl1"}[roll.keep]
    faces = f"({', '.join(map(str, roll.faces))})"
    if roll.bonus:
        sign = "+" if roll.bonus > 0 else "-"
        return f"{name} {faces} {sign} {_score(abs(roll.bonus))} = {result}"
    return f"{result} on {name} {faces}" if len(roll.faces) > 1 else f"{result} on {name}"


def _score(amount: Decimal) -> str:
    """Write a half as ½, so that a line never breaks inside the number."""
    return halves(amount).replace(" 1/2", "½").replace("1/2", "½")


def _outcome(roll: Roll) -> str:
    return f"{'passed' if roll.passed else 'failed'} ({percent(roll.chance)} chance)"
