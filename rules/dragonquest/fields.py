"""What a DragonQuest GM may overrule."""

from decimal import Decimal

from rules.dragonquest import formulas, tables, water
from rules.dragonquest.state import DqSwimmer
from rules.dragonquest.water import DqStep
from rules.errors import RefusalError
from rules.scene.game import GmSetting
from rules.scene.overrule import modifier_field
from rules.units import divide_up
from rules.values import check_range, parse_switch, parse_ticks, parse_whole

_SWITCH = ("on", "off")


def _points(what: str, value: str, full: int) -> int:
    left = parse_whole(value)
    check_range(what, left, 0, full)
    return full - left


def _set_ft(step: DqStep, me: DqSwimmer, value: str) -> None:
    water.set_harm(step, me, ft_lost=_points("FT", value, formulas.fatigue(me.sheet)))


def _set_en(step: DqStep, me: DqSwimmer, value: str) -> None:
    water.set_harm(step, me, en_lost=_points("EN", value, me.sheet.en))


def _set_unconscious(step: DqStep, me: DqSwimmer, value: str) -> None:
    fainted = parse_switch(value)
    if not water.conscious(water.set_harm(step, me, fainted=fainted)) and not fainted:
        raise RefusalError(f"Nobody wakes at EN {tables.UNCONSCIOUS_EN} or less. Set en first.")


def _set_drowning(step: DqStep, me: DqSwimmer, value: str) -> None:
    if not parse_switch(value):
        step.change(me, drowning=None, drowning_loss=0)
    elif me.ashore or water.dead(me):
        raise RefusalError(f"Only the living drown, and only in the water, so {me.name} cannot.")
    elif not me.drowning:
        water.start_drowning(step, me, "water")


def _set_breath(step: DqStep, me: DqSwimmer, value: str) -> None:
    if not me.depth or me.drowning:
        raise RefusalError(f"{me.name} is not holding their breath under water.")
    step.change(me, breath=parse_ticks(value, tables.PULSE_SECONDS))


def _set_time_swum(step: DqStep, me: DqSwimmer, value: str) -> None:
    swum = min(parse_ticks(value, tables.PULSE_SECONDS), formulas.last_pulse(me.sheet))
    past_limit = swum - formulas.non_stop_pulses(me.sheet)
    # A check that falls at this very time is still to be made.
    made = max(0, divide_up(past_limit, tables.EN_CHECK_PULSES))
    step.change(me, pulses_swum=swum, en_checks=made)


def _set_armour(step: DqStep, me: DqSwimmer, value: str) -> None:
    now = step.change(me, sheet=step.game.sheets.edit(me.sheet, {"armour": value}, step.house))
    pulse = me.ticks_in_water
    if formulas.armour_penalty(now.sheet, pulse) > formulas.armour_penalty(me.sheet, pulse):
        step.change(me, swimming=False)


def _switch(name: str, about: str) -> GmSetting:
    def apply(step: DqStep, me: DqSwimmer, value: str) -> None:
        step.change(me, **{name: parse_switch(value)})

    return GmSetting(name, about, _SWITCH, apply)


FIELDS = (
    GmSetting("ft", "The FT that they have left", ("0", "10"), _set_ft),
    GmSetting("en", "The EN that they have left", ("5", "10"), _set_en),
    GmSetting("unconscious", "Faint or come round", _SWITCH, _set_unconscious),
    GmSetting("drowning", "Start or stop drowning", _SWITCH, _set_drowning),
    _switch("attacked", "Under attack: a swim roll each pulse"),
    _switch("hindered", "Hindered: a swim roll each pulse"),
    GmSetting("breath", "The breath that they have left", ("15s", "1 min"), _set_breath),
    GmSetting("time_swum", "How long they have swum non-stop", ("0", "15 min"), _set_time_swum),
    modifier_field("A bonus or penalty to every d100 target", Decimal(1), 100, "0", "+10", "-10"),
    GmSetting("armour", "What they wear", ("none", *tables.ARMOURS), _set_armour),
)
