"""5E's sums: load, speed, breath and hit points."""

from decimal import Decimal
from functools import lru_cache

from rules.fifth_edition import tables
from rules.fifth_edition.sheet import FeSheet, modifier
from rules.fifth_edition.state import FeSwimmer, FeView, sea
from rules.fifth_edition.tables import is_2014
from rules.units import ZERO, Weight, settle


@lru_cache(maxsize=1024)  # the odds ask at every round
def carried(sheet: FeSheet) -> Decimal:
    items = sheet.belongings()
    each = (item.weight.to("lb") if item.weight else tables.POUNDS[item.name] for item in items)
    return sheet.load + sum(item.count * lb for item, lb in zip(items, each, strict=True))


def capacity(sheet: FeSheet) -> Decimal:
    over = sheet.sizes_over_medium
    times = Decimal("0.5") if sheet.size == "Tiny" else Decimal(2 ** max(0, over))
    return tables.POUNDS_PER_STR * sheet.strength * times


def load(step: FeView, me: FeSwimmer) -> Decimal:
    """In pounds, with what they have fetched and whom they hold."""
    fetched = step.burden(me)
    total = carried(me.sheet) + (Weight(fetched, "kg").to("lb") if fetched else 0)
    for held in step.holding(me):
        total += tables.SHARE_OF_A_BODY * held.sheet.body_weight + carried(held.sheet)
    return round(total, 3)


def slowed(step: FeView, me: FeSwimmer, speed: int, pounds: Decimal) -> int:
    """One of their speeds, after armour, exhaustion and load."""
    sheet, level = me.sheet, me.exhaustion
    if sheet.strength < sheet.worn.strength:
        speed -= tables.TOO_WEAK_FEET
    if not is_2014(step.house):
        speed -= tables.FEET_A_LEVEL * level
    elif level >= tables.HALVES_SPEED:
        speed = 0 if level >= tables.STOPS else speed // 2
    if pounds > (limit := capacity(sheet)):
        speed = 0 if pounds > 2 * limit else min(speed, tables.OVERLOADED_SPEED)
    return max(0, speed)


def feet_a_round(step: FeView, me: FeSwimmer, *, dashing: bool) -> Decimal:
    """0 means that they sink."""
    pounds, sheet = load(step, me), me.sheet
    drags = any(_hinders(step, me, held) for held in step.holding(me))
    best = ZERO
    for speed, cost in ((sheet.speed, 2), (sheet.swim_speed, 1)):
        if speed:
            towing_cost = cost * 2 if is_2014(step.house) else cost + 1
            feet = Decimal(slowed(step, me, speed, pounds) * (2 if dashing else 1))
            best = max(best, feet / (towing_cost if drags else cost))
    return best if best == int(best) else settle(best)


def swim_dc(step: FeView, me: FeSwimmer) -> int | None:
    if me.sheet.swim_speed:
        return None
    drags = me.sheet.worn.heavy and tables.ARMOUR_DRAGS.is_on(step.house)
    return max(sea(step).dc or 0, tables.HEAVY_ARMOUR_DC if drags else 0) or None


def is_dragged(step: FeView, me: FeSwimmer) -> bool:
    return me.sheet.worn.noisy and tables.ARMOUR_DRAGS.is_on(step.house)


def full_breath(sheet: FeSheet) -> int:
    return max(tables.LEAST_BREATH, (1 + modifier(sheet.con)) * tables.ROUNDS_A_MINUTE)


def breath_left(me: FeSwimmer) -> int:
    if not me.conscious:
        return 0
    return full_breath(me.sheet) if me.breath is None else me.breath


def rounds_of_grace(sheet: FeSheet) -> int:
    """In 2014, from running out of breath to dropping."""
    return max(1, modifier(sheet.con))


def most_hp(step: FeView, me: FeSwimmer) -> int:
    halved = is_2014(step.house) and me.exhaustion >= tables.HALVES_HP
    return max(1, me.sheet.hp // 2) if halved else me.sheet.hp


def hp_left(me: FeSwimmer) -> int:
    return max(0, me.sheet.hp - me.harm.hp_lost)


def _hinders(step: FeView, me: FeSwimmer, held: FeSwimmer) -> bool:
    if held.sheet.size == "Tiny" and not is_2014(step.house):
        return False
    return me.sheet.sizes_over_medium - held.sheet.sizes_over_medium < 2
