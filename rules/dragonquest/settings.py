"""What a DragonQuest GM may set, besides the options that say so themselves."""

from rules.dragonquest import formulas, tables, water
from rules.dragonquest.sheet import DqSheet
from rules.dragonquest.state import DqStep, DqSwimmer
from rules.errors import RefusalError
from rules.options import Number, Option, Switch, Ticks, options_of
from rules.scene.overrule import GmSetting, modifier_setting
from rules.units import divide_up
from rules.values import check_range

_POINTS = Number(-1000, 1000)  # the true range depends on the sheet


def _set_ft(step: DqStep, me: DqSwimmer, left: int) -> None:
    check_range("FT", left, 0, me.sheet.full_ft)
    step.harm(me, ft_lost=me.sheet.full_ft - left)


def _set_en(step: DqStep, me: DqSwimmer, left: int) -> None:
    check_range("EN", left, 0, me.sheet.en)
    water.after_harm(step, me, step.harm(me, en_lost=me.sheet.en - left))


def _set_unconscious(step: DqStep, me: DqSwimmer, fainted: bool) -> None:
    if me.too_weak_to_wake and not fainted:
        raise RefusalError(f"Nobody wakes at EN {tables.UNCONSCIOUS_EN} or less. Set en first.")
    water.after_harm(step, me, step.harm(me, fainted=fainted))


def _set_drowning(step: DqStep, me: DqSwimmer, drowning: bool) -> None:
    if not drowning:
        step.change(me, drowning=None, drowning_loss=0)
    elif me.ashore or me.dead:
        raise RefusalError(f"Only the living drown, and only in the water, so {me.name} cannot.")
    elif not me.drowning:
        water.start_drowning(step, me, "water")


def _set_breath(step: DqStep, me: DqSwimmer, pulses: int) -> None:
    if step.has_air(me) or me.drowning:
        raise RefusalError(f"{me.name} is not holding their breath under water.")
    step.change(me, breath=pulses)


def _set_time_swum(step: DqStep, me: DqSwimmer, pulses: int) -> None:
    swum = min(pulses, formulas.last_pulse(me.sheet))
    past_limit = swum - formulas.non_stop_pulses(me.sheet)
    # A check that falls at this very time is still to be made.
    made = max(0, divide_up(past_limit, tables.EN_CHECK_PULSES))
    step.change(me, pulses_swum=swum, en_checks=made)


def _set_armour(step: DqStep, me: DqSwimmer, armour: str) -> None:
    now = step.change(me, sheet=me.sheet.changed({"armour": armour}))
    pulse = me.ticks_in_water
    if formulas.armour_penalty(now.sheet, pulse) > formulas.armour_penalty(me.sheet, pulse):
        step.change(me, swimming=False)


SETTINGS: tuple[GmSetting[DqSwimmer], ...] = (
    GmSetting(
        Option("FT", "The FT that they have left", _POINTS, ("0", "10")), formulas.ft_left, _set_ft
    ),
    GmSetting(
        Option("EN", "The EN that they have left", _POINTS, ("5", "10")), formulas.en_left, _set_en
    ),
    GmSetting(
        Option("unconscious", "Faint or come round", Switch()),
        lambda me: not me.conscious,
        _set_unconscious,
    ),
    GmSetting(
        Option("drowning", "Start or stop drowning", Switch()),
        lambda me: me.is_drowning,
        _set_drowning,
    ),
    GmSetting(
        Option("breath", "The breath that they have left", Ticks(), ("15s", "1 min")),
        formulas.breath_left,
        _set_breath,
    ),
    GmSetting(
        Option("time swum", "How long they have swum non-stop", Ticks(), ("0", "15 min")),
        lambda me: me.pulses_swum,
        _set_time_swum,
    ),
    modifier_setting("A bonus or penalty to every d100 target", Number(-100, 100), "+10", "-10"),
    GmSetting(options_of(DqSheet)["armour"], lambda me: me.sheet.armour, _set_armour),
)
