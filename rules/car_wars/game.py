"""Car Wars, as the scene engine sees it."""

from collections.abc import Iterator
from decimal import Decimal

from rules.car_wars import formulas, tables, water
from rules.car_wars.events import Cw
from rules.car_wars.fields import FIELDS
from rules.car_wars.harm import weapons
from rules.car_wars.sheets import CwSheets
from rules.car_wars.state import CwSwimmer
from rules.car_wars.topics import TOPICS
from rules.car_wars.water import CwStep
from rules.scene.game import Example, ExampleSwimmer, Game, Gauge, Status
from rules.scene.state import Verb, Water
from rules.units import duration, figure


class CarWars(Game[CwSwimmer]):
    key = "carwars"
    cog = "car_wars"
    title = "Car Wars"
    credit = (
        "The swimmer rules of Boat Wars and a fan's AquaWars additions, for Car Wars by Steve "
        "Jackson Games (sjgames.com). Gear figures are from the Combat Garage designer's data."
    )
    tick_name = "turn"
    tick_seconds = 1
    unit = "ft"
    default_water = Water(depth=Decimal(20), distance=Decimal(30))
    most_held = 1
    swimmer_type = CwSwimmer
    sheets = CwSheets()
    event_kinds = Cw
    house_rules = (tables.COUNTING, tables.FAST_SKILL, tables.DROWNING_KILLS, tables.CRUISER_HARDER)
    fields = FIELDS
    topics = TOPICS
    rulings = "load bands, sinking and rescue"
    example = Example(
        "Gunner overboard",
        "Tex, who cannot swim, has gone over the side with 5 GE of kit. Dana is on the dock. "
        "If she is too late, /carwars revive gives her one chance.",
        distance="30",
        cast=(
            ExampleSwimmer("Tex", {"swimming": "none", "load": "5 GE"}),
            ExampleSwimmer("Dana", {"swimming": "4", "paramedic": "1", "fins": "on"}, ashore=True),
        ),
    )

    dead = staticmethod(water.dead)
    conscious = staticmethod(water.conscious)
    swim = staticmethod(water.swim)
    breathe = staticmethod(water.breathe)
    spare_breath = staticmethod(water.spare_breath)

    def sinking_speed(self, me: CwSwimmer) -> Decimal:
        return tables.SINKING_SPEED

    def cannot_swim(self, step: CwStep, me: CwSwimmer) -> str | None:
        if me.sheet.swimming is None:
            return "without the Swimming skill nobody moves or dives"
        if formulas.pace(step, me).mph <= 0:
            return "the load slows them to 0 mph or less"
        return None

    def drowning(self, me: CwSwimmer) -> bool:
        return False  # it takes no time

    def sinking(self, step: CwStep, me: CwSwimmer) -> bool:
        return me.order.verb is not Verb.CLING and formulas.pace(step, me).mph < 0

    def leave_water(self, step: CwStep, me: CwSwimmer) -> dict[str, object]:
        water.come_up(step, me)
        return {"air_used": me.air_used, "wet": tuple(weapons(me))}

    def status(self, step: CwStep, me: CwSwimmer) -> Status:
        marks = {"wounded": me.harm.dp == 2, "needs decompression": me.needs_decompression}
        words = tuple(word for word, applies in marks.items() if applies)
        figures = {
            f"{me.harm.dp} DP": me.harm.dp < tables.FULL_DP,
            f"at {figure(me.mph)} mph": me.mph,
            f"{me.modifier:+} to rolls": me.modifier,
            f"fouled: {', '.join(me.harm.fouled)}": me.harm.fouled,
        }
        shown = tuple(text for text, applies in figures.items() if applies)
        return Status(words, (*words, *shown), tuple(_gauges(step, me)))


def _gauges(step: CwStep, me: CwSwimmer) -> Iterator[Gauge]:
    if water.revivable(me):
        left = tables.REVIVAL_TURNS - me.harm.turns_dead
        yield Gauge(
            f"a Paramedic has {duration(left)} (/carwars revive)", left, tables.REVIVAL_TURNS
        )
    if water.dead(me) or not me.depth:
        return
    if air := formulas.air_left(me):
        yield Gauge(f"air for {duration(air)}", air, me.sheet.air * 60)
    elif not water.snorkelling(step, me):
        left = water.seconds_of_air(me)
        yield Gauge(f"breath for {duration(left)}", left, formulas.breath_seconds(me.sheet))
    safe = formulas.apparatus(me.sheet).safe_seconds
    if me.needs_decompression:
        left = tables.DECOMPRESSION_SECONDS - me.seconds_stopped
        text = f"must stay {duration(left)} within {tables.SHALLOW_FEET} ft of the surface"
        yield Gauge(text, left, tables.DECOMPRESSION_SECONDS)
    elif safe and me.depth > tables.SHALLOW_FEET:
        left = safe - me.seconds_deep
        yield Gauge(f"safe this deep for {duration(left)}", left, safe)


CAR_WARS = CarWars()
