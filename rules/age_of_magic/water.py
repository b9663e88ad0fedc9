"""Age of Magic's part of a turn: staying afloat, speed, currents, tiring, breath and drowning."""

from decimal import Decimal

from rules.age_of_magic import formulas, rolls, tables
from rules.age_of_magic.events import Aom
from rules.age_of_magic.formulas import Figures
from rules.age_of_magic.state import AomStep, AomSwimmer, sea
from rules.scene.events import Roll, Shared
from rules.scene.hooks import Hooks
from rules.scene.movement import Motion
from rules.units import ZERO, divide_up


class AomHooks(Hooks[AomSwimmer]):
    def swim(self, step: AomStep, me: AomSwimmer, *, travelling: bool) -> Motion:
        now = formulas.figures(step, me)
        water = sea(step).roughness
        stroke = formulas.swimming_stroke(now, me.sheet, water)
        if me.ticks_in_water % tables.TURNS_AN_HOUR == 0:
            me = _tire(step, me, now, stroke if travelling else "tread")
            now = formulas.figures(step, me)
        if now.sinks or not me.conscious:
            step.change(me, diving=False)
            return Motion(sinks=tables.SINKING_SPEED)

        current = sea(step).current
        resisted = current is not None and (
            _roll(step, me, Aom.CURRENT_ROLL, now.current, current).passed
        )
        if step.submerged(me) and not in_control(me, now, stroke):
            return _struggle_up(step, me, now, resisted=resisted)
        if not step.submerged(me):
            if not _stays_afloat(step, me, now, stroke if travelling else "tread"):
                return Motion(sinks=tables.SINKING_SPEED, resists_drift=resisted)
            if not travelling or now.treads_only:
                return Motion(resists_drift=resisted)
        elif me.order.stays_down and not travelling:
            return Motion(resists_drift=resisted)

        step.change(me, diving=True)  # cleared again if this turn ends with air
        headway = resisted or current is None
        speed = _speed(step, me, formulas.speed_basic(now, stroke))
        return Motion(speed=speed, headway=headway, resists_drift=resisted)

    def breathe(self, step: AomStep, me: AomSwimmer) -> None:
        if me.dead:
            return
        if me.held and me.last_strain:
            me = step.change(me, last_strain=None)
        if step.has_air(me):
            _take_air(step, me)
        elif me.drowning:
            drown(step, me)
        else:
            _hold_breath(step, me)

    def sinking_speed(self, me: AomSwimmer) -> Decimal:
        return tables.SINKING_SPEED

    def cannot_swim(self, step: AomStep, me: AomSwimmer) -> str | None:
        if formulas.figures(step, me).treads_only:
            return "a load of over twice the limit allows no swimming"
        return None

    def prefers_treading(self, step: AomStep, me: AomSwimmer) -> bool:
        now = formulas.figures(step, me)
        return now.treads_only or not formulas.sure_to_float(now, me.sheet, sea(step).roughness)

    def sinking(self, step: AomStep, me: AomSwimmer) -> bool:
        now = formulas.figures(step, me)
        if now.sinks or not step.submerged(me) or me.diving:
            return now.sinks
        return not now.towing or formulas.chance_afloat(step, me, "tread") < 1

    def spare_breath(self, step: AomStep, me: AomSwimmer) -> int | None:
        now = formulas.figures(step, me)
        stroke = formulas.swimming_stroke(now, me.sheet, sea(step).roughness)
        if me.drowning or not (me.diving or now.towing):
            return None
        speed = ZERO
        if in_control(me, now, stroke):
            speed = rolls.speed_range(formulas.speed_basic(now, stroke), me.sheet.risk)[0]
        # The turn in which they surface costs no breath.
        return (
            sure_breath_left(step, me)[0] + 1 - divide_up(me.depth, speed or tables.SINKING_SPEED)
        )


def in_control(me: AomSwimmer, now: Figures, stroke: str) -> bool:
    """Whether someone under water moves at their speed, rather than rolling to come up."""
    if not me.diving or now.towing or now.treads_only:
        return False
    return rolls.speed_range(formulas.speed_basic(now, stroke), me.sheet.risk)[1] > 0


def drown(step: AomStep, me: AomSwimmer) -> None:
    """Start drowning, or go one level further."""
    level = me.drowning + 1
    if not me.drowning:
        step.tell(Shared.BEGAN_DROWNING, me)
    step.tell(Aom.WOUNDED, me, text=tables.WOUND_NAMES[level])
    step.change(me, drowning=level, turns_under=0, preparation=0)
    after_harm(step, me, step.harm(me, wound=max(level, me.harm.wound)))


def after_harm(step: AomStep, before: AomSwimmer, me: AomSwimmer) -> AomSwimmer:
    """Stop the clocks that a death or a faint stops."""
    if me.dead:
        me = step.change(me, drowning=0, diving=False, last_strain=None, turns_under=0)
    elif not me.conscious:
        me = step.change(me, diving=False)
    return step.notice_harm(before, me)


def _roll(
    step: AomStep, me: AomSwimmer, what: Aom, basic: Decimal, difficulty: int, *breaks: int
) -> Roll:
    dice = rolls.dice_against(basic, difficulty, me.sheet.risk)
    passing, bonus = rolls.passing(basic, dice, difficulty), rolls.bonus(basic, dice)
    return step.check(what, me, (dice, 6), passing, difficulty, bonus=bonus, breaks=breaks)


def strain_grew(me: AomSwimmer, now: Figures, water: int) -> bool:
    last = me.last_strain
    return last is None or now.load > last[0] or water > last[1]


def _stays_afloat(step: AomStep, me: AomSwimmer, now: Figures, stroke: str) -> bool:
    water = sea(step).roughness
    if me.last_strain != (now.load, water):
        step.change(me, last_strain=(now.load, water))
    on_the_minute = me.ticks_in_water % tables.TURNS_A_MINUTE == 1
    if not (on_the_minute or strain_grew(me, now, water)):
        return True
    return _roll(step, me, Aom.AFLOAT_ROLL, formulas.afloat_basic(now, stroke), water).passed


def _struggle_up(step: AomStep, me: AomSwimmer, now: Figures, *, resisted: bool) -> Motion:
    water = sea(step).roughness
    step.change(me, diving=False, last_strain=(now.load, water))
    if _roll(step, me, Aom.RISING_ROLL, formulas.afloat_basic(now, "tread"), water).passed:
        return Motion(speed=tables.SINKING_SPEED, recovering=True, resists_drift=resisted)
    return Motion(sinks=tables.SINKING_SPEED, resists_drift=resisted)


def _speed(step: AomStep, me: AomSwimmer, basic: Decimal) -> Decimal:
    dice = rolls.dice_for_speed(basic, me.sheet.risk)
    bonus = rolls.bonus(basic, dice)
    return step.roll(Aom.SPEED_ROLL, me, (dice, 6), _metres, bonus=bonus)[0]


def _metres(roll: Roll) -> Decimal:
    return rolls.metres(roll.result)


def _tire(step: AomStep, me: AomSwimmer, now: Figures, stroke: str) -> AomSwimmer:
    difficulty = formulas.tiring_difficulty(now.co_modifier, stroke)
    levels = 1
    if difficulty is not None:
        dice = rolls.dice_against(now.tiring, difficulty, me.sheet.risk)
        lowest = rolls.passing(now.tiring, dice, difficulty).start
        levels_at = range(lowest, dice, -tables.TIRING_STEP)
        roll = _roll(step, me, Aom.TIRING_ROLL, now.tiring, difficulty, *levels_at)
        levels = divide_up(rolls.points_short(roll, difficulty), tables.TIRING_STEP)
    if not levels:
        return me
    tiredness = min(me.harm.tiredness + levels, tables.UNCONSCIOUS)
    step.tell(Aom.TIRED, me, text=tables.TIREDNESS_NAMES[tiredness])
    return after_harm(step, me, step.harm(me, tiredness=tiredness))


def _take_air(step: AomStep, me: AomSwimmer) -> None:
    if me.drowning:
        step.tell(Shared.STOPPED_DROWNING, me)
    if me.drowning or me.turns_under:
        step.change(me, diving=False, drowning=0, turns_under=0, preparation=0)
    elif me.diving:
        step.change(me, diving=False)


def _hold_breath(step: AomStep, me: AomSwimmer) -> None:
    preparation = me.preparation
    if me.diving and not me.turns_under:
        preparation = max(preparation, tables.ONE_BREATH)
    basic = formulas.figures(step, me).breath + preparation
    difficulty = formulas.breath_difficulty(me.turns_under, step.house)
    if me.conscious and _roll(step, me, Aom.BREATH_ROLL, basic, difficulty).passed:
        step.change(me, turns_under=me.turns_under + 1, preparation=preparation)
    else:
        drown(step, me)


def sure_breath_left(step: AomStep, me: AomSwimmer) -> tuple[int, int]:
    """The turns under that are still certain, and how many were at the start."""
    basic = formulas.figures(step, me).breath + me.preparation
    full = formulas.sure_breath_turns(basic, me.sheet.risk, step.house)
    return max(0, full - me.turns_under), full
