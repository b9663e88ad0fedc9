"""DragonQuest, as the scene engine sees it."""

from collections.abc import Iterator
from decimal import Decimal

from rules.dragonquest import formulas, tables, water
from rules.dragonquest.events import Dq
from rules.dragonquest.fields import FIELDS
from rules.dragonquest.limits import chance_of, pulses
from rules.dragonquest.sheets import DqSheets
from rules.dragonquest.state import DqSwimmer
from rules.dragonquest.topics import TOPICS
from rules.dragonquest.water import DqStep
from rules.scene.game import Example, ExampleSwimmer, Game, Gauge, Status
from rules.scene.state import TREAD, Water
from rules.units import divide_up


class DragonQuest(Game[DqSwimmer]):
    key = "dq"
    cog = "dragonquest"
    title = "DragonQuest"
    credit = (
        "A house-rule Swimming skill for SPI's DragonQuest. The wider rules are from the Seagate "
        "Adventurers' Guild's copies, at github.com/ross-alexander/dq."
    )
    tick_name = "pulse"
    tick_seconds = tables.PULSE_SECONDS
    unit = "ft"
    default_water = Water(depth=Decimal(10), distance=Decimal(30))
    most_held = 1
    swimmer_type = DqSwimmer
    sheets = DqSheets()
    event_kinds = Dq
    house_rules = (tables.STRICT_UNDER, tables.FAILED_SWIM_DROWNS, tables.TOWING_HINDERS)
    fields = FIELDS
    topics = TOPICS
    rulings = "failed rolls, sinking, repeated checks and rescue"
    example = Example(
        "The knight in the moat",
        "Sir Aldric has gone off the drawbridge in full plate. Mira, a strong swimmer, saw it.",
        distance="20",
        cast=(
            ExampleSwimmer(
                "Sir Aldric", {"armour": "Full Plate", "ag": "16", "ps": "20", "en": "20"}
            ),
            ExampleSwimmer("Mira", {"rank": "8", "ag": "24"}, ashore=True),
        ),
    )

    dead = staticmethod(water.dead)
    conscious = staticmethod(water.conscious)
    swim = staticmethod(water.swim)
    takes_hold = staticmethod(water.takes_hold)
    breathe = staticmethod(water.breathe)
    spare_breath = staticmethod(water.spare_breath)

    def sinking_speed(self, me: DqSwimmer) -> Decimal:
        return formulas.sinking_speed(me.sheet)

    def cannot_swim(self, step: DqStep, me: DqSwimmer) -> str | None:
        if me.pulses_swum >= formulas.last_pulse(me.sheet):
            return "nobody swims past one and a half times their non-stop limit"
        return None

    def drowning(self, me: DqSwimmer) -> bool:
        return me.drowning is not None

    def sinking(self, step: DqStep, me: DqSwimmer) -> bool:
        return me.failed and me.depth > 0

    def status(self, step: DqStep, me: DqSwimmer) -> Status:
        hurt = me.harm.ft_lost or me.harm.en_lost
        marks = {
            "floundering": me.failed and not me.depth,
            "attacked": me.attacked or me.just_hit,
            "hindered": me.hindered,
        }
        flags = tuple(word for word, applies in marks.items() if applies)
        points = (f"FT {formulas.ft_left(me)}, EN {formulas.en_left(me)}",) if hurt else ()
        modifier = (f"{me.modifier:+}% to rolls",) if me.modifier else ()
        return Status(
            words=(*flags, "hurt") if hurt else flags,
            figures=(*flags, *points, *modifier),
            gauges=() if me.ashore or water.dead(me) else tuple(_gauges(step, me)),
        )


def _gauges(step: DqStep, me: DqSwimmer) -> Iterator[Gauge]:
    sheet, next_pulse = me.sheet, me.ticks_in_water + 1
    if me.drowning:
        left = formulas.pulses_to_drown(me)
        full = divide_up(formulas.fatigue(sheet) + sheet.en, tables.DROWNING_LOSS)
        yield Gauge(f"dead in {pulses(left)}", left, full)
    elif me.depth:
        full = formulas.breath_pulses(me)
        left = full if me.breath is None else me.breath
        yield Gauge(f"breath for {pulses(left)}", left, max(left, full))
    if me.held or not water.conscious(me):
        return
    if water.swim_roll_due(step, me, next_pulse):
        chance = chance_of(step, me, formulas.swim_chance(sheet, next_pulse))
        yield Gauge(f"{chance}% to swim next pulse", chance, 100)
    if me.drowning:
        return
    if kind := formulas.armour_class(sheet):
        left = formulas.pulses_to_ps_check(kind, next_pulse) + 1
        chance = chance_of(step, me, formulas.ps_target(sheet) or 0)
        full = max(left, kind.interval // tables.PULSE_SECONDS)
        yield Gauge(f"armour check (PS) in {pulses(left)}, at {chance}%", left, full)
    elif me.order != TREAD and not me.depth:
        check, stop = formulas.next_en_check(me), formulas.last_pulse(sheet)
        what = "stamina check (EN)" if check <= stop else "must stop swimming"
        left = max(1, min(check, stop) - me.pulses_swum)
        yield Gauge(f"{what} in {pulses(left)}", left, formulas.non_stop_pulses(sheet))


DRAGONQUEST = DragonQuest()
