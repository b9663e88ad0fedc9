"""Car Wars' part of a turn: speed, breath, air and decompression. None of it is rolled."""

from decimal import Decimal

from rules.car_wars import formulas, tables
from rules.car_wars.events import Cw
from rules.car_wars.state import CwStep, CwSwimmer
from rules.scene.hooks import Hooks
from rules.scene.movement import Motion
from rules.units import ZERO, divide_up


class CwHooks(Hooks[CwSwimmer]):
    kept_ashore = ("air_used", "wet")

    def swim(self, step: CwStep, me: CwSwimmer, *, travelling: bool) -> Motion:
        top = formulas.pace(step, me).mph
        rising = step.submerged(me) and not me.order.stays_down
        mph = min(top, me.mph + tables.STEP_MPH) if top > 0 and (travelling or rising) else ZERO
        step.change(me, mph=mph)
        if top < 0:
            return Motion(sinks=tables.SINKING_SPEED)
        if top == 0:
            return Motion(speed=_floating_speed(step, me), recovering=True)
        return Motion(speed=mph * tables.FEET_A_TURN_PER_MPH)

    def leave_water(self, step: CwStep, me: CwSwimmer) -> None:
        _come_up(step, me)
        step.change(me, wet=me.weapons)

    def breathe(self, step: CwStep, me: CwSwimmer) -> None:
        if me.tried_boarding or (me.mph and (me.held or not me.conscious)):
            mph = me.mph if me.conscious and not me.held else ZERO
            me = step.change(me, tried_boarding=False, mph=mph)
        if me.dead:
            _count_revival_window(step, me)
        elif step.submerged(me):
            _mind_the_pressure(step, me)
            _spend_air(step, me)
        else:
            _come_up(step, me)

    def sinking_speed(self, me: CwSwimmer) -> Decimal:
        return tables.SINKING_SPEED

    def cannot_swim(self, step: CwStep, me: CwSwimmer) -> str | None:
        if me.sheet.swimming is None:
            return "without the Swimming skill nobody moves or dives"
        if formulas.pace(step, me).mph <= 0:
            return "the load slows them to 0 mph or less"
        return None

    def sinking(self, step: CwStep, me: CwSwimmer) -> bool:
        return formulas.pace(step, me).mph < 0

    def breathes_under_water(self, step: CwStep, me: CwSwimmer) -> bool:
        return formulas.air_left(me) > 0 or snorkelling(step, me)

    def spare_breath(self, step: CwStep, me: CwSwimmer) -> int | None:
        top = formulas.pace(step, me).mph
        if top < 0 or snorkelling(step, me):
            return None
        climb = me.depth
        if me.sheet.apparatus == "snorkel":
            climb -= tables.SHALLOW_FEET
        # Reckoned from a standstill. The turn in which they reach air costs no breath.
        turns, mph = 0, ZERO
        while mph < top and climb > 0:
            mph = min(top, mph + tables.STEP_MPH)
            turns, climb = turns + 1, climb - mph * tables.FEET_A_TURN_PER_MPH
        if climb > 0:
            turns += divide_up(climb, top * tables.FEET_A_TURN_PER_MPH or _floating_speed(step, me))
        return seconds_of_air(me) + 1 - turns


def _come_up(step: CwStep, me: CwSwimmer) -> None:
    if me.needs_decompression and not me.dead:
        step.tell(Cw.BENDS, me)
    if me.breath_held or me.seconds_deep or me.needs_decompression:
        step.change(me, breath_held=0, seconds_deep=0, needs_decompression=False, seconds_stopped=0)


def drown(step: CwStep, me: CwSwimmer) -> None:
    step.tell(Cw.DROWNED, me)
    set_dp(step, me, 0)
    if tables.DROWNING_KILLS.is_on(step.house):
        step.harm(me, beyond_help=True)


def set_dp(step: CwStep, before: CwSwimmer, dp: int) -> CwSwimmer:
    me = step.harm(before, dp=dp)
    if me.dead != before.dead:
        step.change(me, breath_held=0)
        me = step.harm(me, turns_dead=0, beyond_help=False)
    return step.notice_harm(before, me)


def snorkelling(step: CwStep, me: CwSwimmer) -> bool:
    if me.sheet.apparatus != "snorkel" or me.depth > tables.SHALLOW_FEET:
        return False
    return me.conscious and formulas.pace(step, me).mph >= 0


def seconds_of_air(me: CwSwimmer) -> int:
    return formulas.air_left(me) + formulas.breath_seconds(me.sheet) - me.breath_held


def _floating_speed(step: CwStep, me: CwSwimmer) -> Decimal:
    """How far someone at 0 mph comes up in a turn."""
    return tables.SINKING_SPEED / (2 if step.holding(me) else 1)


def _count_revival_window(step: CwStep, me: CwSwimmer) -> None:
    if not me.revivable:
        return
    if me.harm.turns_dead < tables.REVIVAL_TURNS:
        step.harm(me, turns_dead=me.harm.turns_dead + 1)
    else:
        step.harm(me, beyond_help=True)
        step.tell(Cw.BEYOND_HELP, me)


def _spend_air(step: CwStep, me: CwSwimmer) -> None:
    if left := formulas.air_left(me):
        step.change(me, air_used=me.air_used + 1, breath_held=0)
        if left == 1:
            step.tell(Cw.OUT_OF_AIR, me)
    elif snorkelling(step, me):
        step.change(me, breath_held=0)
    elif me.breath_held < formulas.breath_seconds(me.sheet):
        step.change(me, breath_held=me.breath_held + 1)
    else:
        drown(step, me)


def _mind_the_pressure(step: CwStep, me: CwSwimmer) -> None:
    if me.depth <= tables.SHALLOW_FEET:
        if me.needs_decompression:
            _decompress(step, me)
        return
    gear = me.sheet.diving_gear
    me = step.change(me, seconds_deep=me.seconds_deep + 1, seconds_stopped=0)
    if me.needs_decompression:
        return
    if me.depth > gear.safe_depth:
        step.tell(Cw.TOO_DEEP, step.change(me, needs_decompression=True), gear.safe_depth)
    elif gear.safe_seconds is not None and me.seconds_deep > gear.safe_seconds:
        step.tell(Cw.TOO_LONG, step.change(me, needs_decompression=True), tables.SHALLOW_FEET)


def _decompress(step: CwStep, me: CwSwimmer) -> None:
    if me.seconds_stopped + 1 < tables.DECOMPRESSION_SECONDS:
        step.change(me, seconds_stopped=me.seconds_stopped + 1)
    else:
        step.change(me, needs_decompression=False, seconds_stopped=0, seconds_deep=0)
        step.tell(Cw.DECOMPRESSED, me)
