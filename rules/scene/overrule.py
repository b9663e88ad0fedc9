"""What the GM may set in any game, and how a field of either kind is applied."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from typing import Any

from rules.errors import RefusalError
from rules.names import choose
from rules.scene import cast
from rules.scene.events import Shared
from rules.scene.game import Field, Game
from rules.scene.state import TREAD, Verb, W
from rules.scene.turn import Turn
from rules.stored import replace
from rules.units import ZERO
from rules.values import check_range, parse_length, parse_number, parse_options, tidy

DEEPEST = 40_000
FASTEST_DRIFT = 1000


def fields_of(game: Game[W]) -> dict[str, Field]:
    return {field.name: field for field in (*_FIELDS, *game.fields)}


def find_field(game: Game[W], name: str, *, of_swimmer: bool) -> Field:
    fields = fields_of(game)
    field = choose(name, fields, f"field in {game.title}")
    # With nobody named, a distance or depth is the water's, as it is when a scene starts.
    return field if of_swimmer else fields.get(f"water_{field.name}", field)


def set_water(turn: Turn[W], options: Mapping[str, str]) -> None:
    """Apply the options with which a scene starts."""
    fields = {
        name.removeprefix("water_"): f for name, f in fields_of(turn.game).items() if f.of_water
    }
    parsers = {name: partial(field.apply, turn, None) for name, field in fields.items()}
    parse_options(options, parsers, turn.game.title)


def overrule(turn: Turn[W], field: Field, me: W | None, value: str) -> None:
    told = f"{field.name.replace('_', ' ')} to {tidy(value)}"
    by_gm = Shared.WATER_SET if me is None else Shared.SWIMMER_SET
    turn.tell(Shared.CHOSE if field.for_owner else by_gm, me, text=told)
    field.apply(turn, me, value)


def sheet_field(name: str, about: str, *examples: str, for_owner: bool = False) -> Field:
    """A field that changes the scene's copy of the sheet, as the option of that name would."""

    def apply(turn: Turn[W], me: W, value: str) -> None:
        turn.change(me, sheet=turn.game.sheets.edit(me.sheet, {name: value}, turn.house))

    return Field(name, about, examples, apply, for_owner=for_owner)


def modifier_field(about: str, step: Decimal, most: int, *examples: str) -> Field:
    def apply(turn: Turn[W], me: W, value: str) -> None:
        modifier = parse_number(value.removesuffix("%"))
        check_range("The modifier", modifier, -most, most)
        if modifier % step:
            raise RefusalError(f"The modifier goes in steps of {step}.")
        turn.change(me, modifier=modifier)

    return Field("modifier", about, examples, apply)


def water_field(name: str, about: str, change: Callable[..., object], *examples: str) -> Field:
    return Field(name, about, examples, lambda turn, _, value: change(turn, value), of_water=True)


def change_water(turn: Turn[Any], **fields: Any) -> None:
    turn.water = replace(turn.water, **fields)


def _set_water_distance(turn: Turn[W], value: str) -> None:
    is_open = tidy(value) in ("open", "open water")
    change_water(turn, distance=None if is_open else cast.parse_distance(turn, value))


def _set_water_depth(turn: Turn[W], value: str) -> None:
    depth = parse_length(value, turn.game.unit)
    check_range(f"The water's depth in {turn.game.unit}", depth, 1, DEEPEST)
    change_water(turn, depth=depth)
    for swimmer in list(turn.swimmers.values()):
        turn.change(swimmer, depth=min(swimmer.depth, depth))


def _set_drift(turn: Turn[W], value: str) -> None:
    drift = parse_length(value, turn.game.unit)
    check_range(f"The drift in {turn.game.unit}", drift, -FASTEST_DRIFT, FASTEST_DRIFT)
    change_water(turn, drift=drift)


def _move(turn: Turn[W], me: W, distance: Decimal | None, depth: Decimal | None) -> None:
    """Whoever is moved is torn from their rescuer, and takes along those whom they hold."""
    if me.ashore:
        cast.put_in(turn, me, distance, depth or ZERO)
        return
    me = turn.change(me, held_by=None, order=TREAD if me.order.verb is Verb.CLING else me.order)
    turn.place(
        me, me.distance if distance is None else distance, me.depth if depth is None else depth
    )


_FIELDS = (
    Field(
        "distance",
        "How far a swimmer is from safety",
        ("5", "30"),
        lambda turn, me, value: _move(turn, me, cast.parse_distance(turn, value), None),
    ),
    Field(
        "depth",
        "How far down a swimmer is",
        ("0", "2"),
        lambda turn, me, value: _move(turn, me, None, cast.parse_depth(turn, value)),
    ),
    water_field(
        "water_distance", "Where newcomers go in, or open", _set_water_distance, "30", "open"
    ),
    water_field("water_depth", "How far down the bottom is", _set_water_depth, "10", "200"),
    water_field("drift", "How far the water carries people out each tick", _set_drift, "0", "2"),
)
