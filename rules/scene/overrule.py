"""What the GM may set in any game, and how a field of either kind is applied."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from typing import Any

from rules.errors import RefusalError
from rules.names import choose
from rules.scene import cast
from rules.scene.events import Shared
from rules.scene.game import Game, GmSetting
from rules.scene.state import TREAD, Verb, W
from rules.scene.step import Step
from rules.stored import replace
from rules.units import ZERO
from rules.values import check_range, parse_length, parse_number, parse_options, tidy

DEEPEST = 40_000
FASTEST_DRIFT = 1000


def fields_of(game: Game[W]) -> dict[str, GmSetting]:
    return {field.name: field for field in (*_FIELDS, *game.fields)}


def find_field(game: Game[W], name: str, *, of_swimmer: bool) -> GmSetting:
    fields = fields_of(game)
    field = choose(name, fields, f"field in {game.title}")
    # With nobody named, a distance or depth is the water's, as it is when a scene starts.
    return field if of_swimmer else fields.get(f"water_{field.name}", field)


def set_water(step: Step[W], options: Mapping[str, str]) -> None:
    """Apply the options with which a scene starts."""
    fields = {
        name.removeprefix("water_"): f for name, f in fields_of(step.game).items() if f.of_water
    }
    parsers = {name: partial(field.apply, step, None) for name, field in fields.items()}
    parse_options(options, parsers, step.game.title)


def overrule(step: Step[W], field: GmSetting, me: W | None, value: str) -> None:
    told = f"{field.name.replace('_', ' ')} to {tidy(value)}"
    by_gm = Shared.WATER_SET if me is None else Shared.SWIMMER_SET
    step.tell(Shared.CHOSE if field.for_owner else by_gm, me, text=told)
    field.apply(step, me, value)


def sheet_field(name: str, about: str, *examples: str, for_owner: bool = False) -> GmSetting:
    """A field that changes the scene's copy of the sheet, as the option of that name would."""

    def apply(step: Step[W], me: W, value: str) -> None:
        step.change(me, sheet=step.game.sheets.edit(me.sheet, {name: value}, step.house))

    return GmSetting(name, about, examples, apply, for_owner=for_owner)


def modifier_field(about: str, unit: Decimal, most: int, *examples: str) -> GmSetting:
    def apply(step: Step[W], me: W, value: str) -> None:
        modifier = parse_number(value.removesuffix("%"))
        check_range("The modifier", modifier, -most, most)
        if modifier % unit:
            raise RefusalError(f"The modifier goes in steps of {unit}.")
        step.change(me, modifier=modifier)

    return GmSetting("modifier", about, examples, apply)


def water_field(name: str, about: str, change: Callable[..., object], *examples: str) -> GmSetting:
    return GmSetting(
        name, about, examples, lambda step, _, value: change(step, value), of_water=True
    )


def change_water(step: Step[Any], **fields: Any) -> None:
    step.water = replace(step.water, **fields)


def _set_water_distance(step: Step[W], value: str) -> None:
    is_open = tidy(value) in ("open", "open water")
    change_water(step, distance=None if is_open else cast.parse_distance(step, value))


def _set_water_depth(step: Step[W], value: str) -> None:
    depth = parse_length(value, step.game.unit)
    check_range(f"The water's depth in {step.game.unit}", depth, 1, DEEPEST)
    change_water(step, depth=depth)
    for swimmer in list(step.swimmers.values()):
        step.change(swimmer, depth=min(swimmer.depth, depth))


def _set_drift(step: Step[W], value: str) -> None:
    drift = parse_length(value, step.game.unit)
    check_range(f"The drift in {step.game.unit}", drift, -FASTEST_DRIFT, FASTEST_DRIFT)
    change_water(step, drift=drift)


def _move(step: Step[W], me: W, distance: Decimal | None, depth: Decimal | None) -> None:
    """Whoever is moved is torn from their rescuer, and takes along those whom they hold."""
    if me.ashore:
        cast.put_in(step, me, distance, depth or ZERO)
        return
    me = step.change(me, held_by=None, order=TREAD if me.order.verb is Verb.CLING else me.order)
    step.place(
        me, me.distance if distance is None else distance, me.depth if depth is None else depth
    )


_FIELDS = (
    GmSetting(
        "distance",
        "How far a swimmer is from safety",
        ("5", "30"),
        lambda step, me, value: _move(step, me, cast.parse_distance(step, value), None),
    ),
    GmSetting(
        "depth",
        "How far down a swimmer is",
        ("0", "2"),
        lambda step, me, value: _move(step, me, None, cast.parse_depth(step, value)),
    ),
    water_field(
        "water_distance", "Where newcomers go in, or open", _set_water_distance, "30", "open"
    ),
    water_field("water_depth", "How far down the bottom is", _set_water_depth, "10", "200"),
    water_field("drift", "How far the water carries people out each tick", _set_drift, "0", "2"),
)
