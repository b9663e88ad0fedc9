"""Age of Magic, as the scene engine sees it."""

from decimal import Decimal
from fractions import Fraction

from rules.age_of_magic import formulas, rolls, tables, water
from rules.age_of_magic.events import Aom
from rules.age_of_magic.fields import FIELDS
from rules.age_of_magic.sheets import AomSheets
from rules.age_of_magic.state import AomSwimmer
from rules.age_of_magic.topics import TOPICS
from rules.age_of_magic.water import AomStep
from rules.scene.game import Example, ExampleSwimmer, Game, Gauge, Status
from rules.scene.state import TREAD, Water
from rules.units import ZERO, duration, halves, percent

_ROGER = {
    "st": "1/2",
    "co": "1/2",
    "swimming": "5",
    "swimming_strength": "3",
    "staying_afloat": "2",
    "load": "1",
    "limit": "18",
}
_CHARLES = {"st": "-1/2", "co": "-1", "body_weight": "88", "load": "17", "limit": "7"}


class AgeOfMagic(Game[AomSwimmer]):
    key = "aom"
    cog = "age_of_magic"
    title = "Age of Magic"
    credit = "The swimming rules of Age of Magic, chapter 2.58, at ageofmagic.co.uk."
    tick_name = "turn"
    tick_seconds = tables.TURN_SECONDS
    unit = "m"
    default_water = Water(depth=Decimal(3), distance=Decimal(10))
    most_held = None
    swimmer_type = AomSwimmer
    sheets = AomSheets()
    event_kinds = Aom
    house_rules = (tables.FAST_BREATH,)
    fields = FIELDS
    topics = TOPICS
    rulings = "dice, load bands, breath rate and coming up"
    example = Example(
        "Roger saves Charles",
        "Charles has fallen in with 17 kg of gear and is going down. Roger is on the bank.",
        distance="4",
        cast=(
            ExampleSwimmer("Charles", _CHARLES, depth="1"),
            ExampleSwimmer("Roger", _ROGER, ashore=True),
        ),
    )

    dead = staticmethod(water.dead)
    conscious = staticmethod(water.conscious)
    swim = staticmethod(water.swim)
    breathe = staticmethod(water.breathe)
    spare_breath = staticmethod(water.spare_breath)

    def sinking_speed(self, me: AomSwimmer) -> Decimal:
        return tables.SINKING_SPEED

    def drift(self, water: Water) -> Decimal:
        if water.drift is not None:
            return water.drift
        return ZERO if water.current is None else tables.CURRENT_DRIFT

    def cannot_swim(self, step: AomStep, me: AomSwimmer) -> str | None:
        if formulas.figures(step, me).treads_only:
            return "a load of over twice the limit allows no swimming"
        return None

    def prefers_treading(self, step: AomStep, me: AomSwimmer) -> bool:
        now = formulas.figures(step, me)
        sea = formulas.roughness(step.water)
        return now.treads_only or not formulas.sure_to_float(now, me.sheet, sea)

    def drowning(self, me: AomSwimmer) -> bool:
        return me.drowning > 0

    def sinking(self, step: AomStep, me: AomSwimmer) -> bool:
        now = formulas.figures(step, me)
        if now.sinks or not me.depth or me.diving:
            return now.sinks
        return not now.towing or _chance_afloat(step, me, "tread") < 1

    def status(self, step: AomStep, me: AomSwimmer) -> Status:
        words, figures = [], []
        if me.harm.wound:
            words.append("hurt")
            figures.append(f"{tables.WOUND_NAMES[me.harm.wound]} wound")
        if me.harm.tiredness:
            words.append("tired")
            figures.append(tables.TIREDNESS_NAMES[me.harm.tiredness])
        if penalty := formulas.penalty(me.harm) + me.modifier:
            figures.append(f"{halves(penalty, signed=True)} to rolls")
        if me.float_bonus:
            figures.append(f"float +{me.float_bonus}")
        return Status(tuple(words), tuple(figures), () if me.ashore else _gauges(step, me))

    def describe_water(self, water: Water) -> tuple[str, ...]:
        sea = _named(formulas.roughness(water), tables.WATERS)
        current = water.current and _named(water.current, tables.CURRENTS)
        return (f"water: {sea}", f"current: {current}") if current else (f"water: {sea}",)


def _named(value: int, names: dict[str, int]) -> str:
    return next((name for name, number in names.items() if number == value), str(value))


def _chance_afloat(step: AomStep, me: AomSwimmer, stroke: str) -> Fraction:
    basic = formulas.afloat_basic(formulas.figures(step, me), stroke)
    return rolls.best_chance(basic, formulas.roughness(step.water), me.sheet.risk)


def _gauges(step: AomStep, me: AomSwimmer) -> tuple[Gauge, ...]:
    if me.drowning:
        left = tables.FATAL - me.drowning
        return (Gauge(f"dead in {duration(left * tables.TURN_SECONDS)}", left, tables.FATAL),)
    if me.depth:
        left, full = water.sure_breath_left(step, me)
        if left:
            return (
                Gauge(f"sure of breath for {duration(left * tables.TURN_SECONDS)}", left, full),
            )
        basic = formulas.figures(step, me).breath + me.preparation
        difficulty = formulas.breath_difficulty(me.turns_under, step.house)
        chance = rolls.best_chance(basic, difficulty, me.sheet.risk)
        return (Gauge(f"no sure breath left: {percent(chance)} to hold it next turn", 0, 1),)
    now = formulas.figures(step, me)
    if me.held or now.sinks:
        return ()
    sea = formulas.roughness(step.water)
    stroke = "tread" if me.order == TREAD else formulas.swimming_stroke(now, me.sheet, sea)
    chance = rolls.best_chance(formulas.afloat_basic(now, stroke), sea, me.sheet.risk)
    if chance == 1:
        left = tables.TURNS_AN_HOUR - me.ticks_in_water % tables.TURNS_AN_HOUR
        text = f"sure to float; may tire in {duration(left * tables.TURN_SECONDS)}"
        return (Gauge(text, left, tables.TURNS_AN_HOUR),)
    left = 1 if water.strain_grew(me, now, sea) else -me.ticks_in_water % tables.TURNS_A_MINUTE + 1
    text = f"rolls to stay afloat in {duration(left * tables.TURN_SECONDS)} ({percent(chance)})"
    return (Gauge(text, left, tables.TURNS_A_MINUTE),)


AGE_OF_MAGIC = AgeOfMagic()
