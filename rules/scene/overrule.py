"""What /scene set can change, and how a change is applied."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from typing import Any, Generic

from rules import options
from rules.names import choose
from rules.options import Length, Number, Option, options_of, value_of, with_value
from rules.scene import cast
from rules.scene.events import Shared
from rules.scene.game import Game
from rules.scene.state import DEEPEST, FARTHEST, W, Water
from rules.scene.step import Step
from rules.units import ZERO
from rules.values import tidy

Put = Callable[[Step[W], W, Any], object]


@dataclass(frozen=True)
class GmSetting(Generic[W]):
    """One figure that can be set in a scene. If `of_water`, the water is passed as the swimmer."""

    option: Option
    get: Callable[[W], Any]
    put: Put[W]
    of_water: bool = False

    @property
    def name(self) -> str:
        return self.option.name or self.option.label.lower().replace(" ", "_")

    @property
    def examples(self) -> tuple[str, ...]:
        kind = self.option.kind
        return self.option.examples or kind.choices or kind.suggestions or ("on", "off")

    @property
    def for_owner(self) -> bool:
        return self.option.set_by == "owner"


def setting(option: Option, get: Callable[[Any], Any]) -> Callable[[Put[W]], GmSetting[W]]:
    """Make a setting of the function that applies it."""
    return lambda put: GmSetting(option, get, put)


def modifier_setting(rolls: str, kind: Number, usual: int) -> GmSetting[W]:
    """The GM's bonus or penalty to a swimmer's rolls."""
    return GmSetting(
        Option("modifier", f"A bonus or penalty to {rolls}", kind, (f"+{usual}", f"-{usual}")),
        lambda me: me.modifier,
        lambda step, me, value: step.change(me, modifier=Decimal(value)),
    )


@cache
def settings_of(game: Game[W]) -> dict[str, GmSetting[W]]:
    water = options_of(type(game.default_water))
    sheet = options_of(game.sheet_type)
    settings: list[GmSetting[Any]] = [
        GmSetting(_DISTANCE, lambda me: me.distance, _set_distance),
        GmSetting(_DEPTH, lambda me: me.depth, _set_depth),
        *(_of_water(*pair) for pair in water.items()),
        *(_of_swimmer(*pair) for pair in options_of(game.swimmer_type).items()),
        *(_of_sheet(name, option) for name, option in sheet.items() if option.set_by),
        *game.settings,  # last, so that one may replace a declared option's
    ]
    return {each.name: each for each in settings}


def find_setting(game: Game[W], name: str, *, of_swimmer: bool) -> GmSetting[W]:
    settings = settings_of(game)
    setting = choose(name, settings, f"field in {game.title}")
    # With nobody named, a distance or depth is the water's, as it is when a scene starts.
    return setting if of_swimmer else settings.get(f"water_{setting.name}", setting)


def overrule(step: Step[W], setting: GmSetting[W], me: W | None, text: str) -> None:
    subject: Any = me or step.water
    value = setting.option.read(text, step.context, setting.get(subject))
    setting.option.check(setting.name.replace("_", " "), value, step.context)
    told = f"{setting.name.replace('_', ' ')} to {tidy(text)}"
    by_gm = Shared.WATER_SET if me is None else Shared.SWIMMER_SET
    step.tell(Shared.CHOSE if setting.for_owner else by_gm, me, text=told)
    setting.put(step, subject, value)


def set_water(step: Step[W], typed: Mapping[str, str]) -> None:
    """Apply the options with which a scene starts."""
    _change_water(step, options.edit(step.water, typed, step.context))


def _change_water(step: Step[W], water: Water) -> None:
    step.water = water
    for me in step.everyone():
        step.change(me, depth=min(me.depth, water.depth))


def _of_water(name: str, option: Option) -> GmSetting[W]:
    return GmSetting(
        replace(option, name=f"water_{name}" if name in ("distance", "depth") else name),
        lambda water: value_of(water, name),
        lambda step, _, value: _change_water(step, with_value(step.water, name, value)),
        of_water=True,
    )


def _of_swimmer(name: str, option: Option) -> GmSetting[W]:
    def put(step: Step[W], me: W, value: object) -> None:
        step.swimmers[me.id] = with_value(me, name, value)

    return GmSetting(replace(option, name=name), lambda me: value_of(me, name), put)


def _of_sheet(name: str, option: Option) -> GmSetting[W]:
    def put(step: Step[W], me: W, value: object) -> None:
        step.change(me, sheet=me.sheet.changed({name: value}))

    return GmSetting(replace(option, name=name), lambda me: value_of(me.sheet, name), put)


def _set_distance(step: Step[W], me: W, distance: Decimal) -> None:
    _move(step, me, distance, me.depth)


def _set_depth(step: Step[W], me: W, depth: Decimal) -> None:
    cast.check_depth(step, depth)
    _move(step, me, (step.water.distance or ZERO) if me.ashore else me.distance, depth)


def _move(step: Step[W], me: W, distance: Decimal, depth: Decimal) -> None:
    """They are parted from any rescuer but stay on any rope, and take along those they hold."""
    if me.ashore:
        cast.put_in(step, me, distance, depth)
    else:
        step.place(me if me.held_by in step.things else step.set_free(me), distance, depth)


_DISTANCE = Option("distance", "How far a swimmer is from safety", Length(0, FARTHEST), ("5", "30"))
_DEPTH = Option("depth", "How far down a swimmer is", Length(-DEEPEST, DEEPEST), ("0", "2"))
