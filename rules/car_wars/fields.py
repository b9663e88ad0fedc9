"""What a Car Wars GM may overrule."""

from decimal import Decimal

from rules.car_wars import formulas, tables, water
from rules.car_wars.state import CwSwimmer
from rules.car_wars.water import CwStep
from rules.errors import RefusalError
from rules.scene.game import GmSetting
from rules.scene.overrule import modifier_field, sheet_field
from rules.values import check_range, parse_switch, parse_ticks, parse_whole


def _set_dp(step: CwStep, me: CwSwimmer, value: str) -> None:
    dp = parse_whole(value)
    check_range("DP", dp, -10, tables.FULL_DP)
    water.set_dp(step, me, dp)


def _set_drowning(step: CwStep, me: CwSwimmer, value: str) -> None:
    if not parse_switch(value):
        raise RefusalError("In Car Wars drowning is instant. To take it back, set dp.")
    if me.ashore or water.dead(me):
        raise RefusalError(f"Only the living drown, and only in the water, so {me.name} cannot.")
    water.drown(step, me)


def _set_breath(step: CwStep, me: CwSwimmer, value: str) -> None:
    full, left = formulas.breath_seconds(me.sheet), parse_ticks(value, 1)
    check_range("The breath in seconds", left, 0, full)
    step.change(me, breath_held=full - left)


def _set_air(step: CwStep, me: CwSwimmer, value: str) -> None:
    if not formulas.apparatus(me.sheet).has_tank:
        raise RefusalError(f"{me.name} has no air tank. Set their breath or apparatus instead.")
    left = (
        parse_ticks(value, 1)
        if any(c.isalpha() or c == ":" for c in value)
        else (
            60 * parse_whole(value)  # a bare number is minutes, as it is on the sheet
        )
    )
    check_range("The air in seconds", left, 0, me.sheet.air * 60)
    step.change(me, air_used=me.sheet.air * 60 - left)


def _set_decompression(step: CwStep, me: CwSwimmer, value: str) -> None:
    step.change(me, needs_decompression=parse_switch(value), seconds_stopped=0, seconds_deep=0)


FIELDS = (
    GmSetting("dp", "The DP that they have left", ("3", "2", "1", "0"), _set_dp),
    GmSetting("drowning", "Drown them at once", ("on",), _set_drowning),
    GmSetting("breath", "The breath that they have left", ("10s", "30s"), _set_breath),
    GmSetting("air", "The air left in their tank", ("30s", "10 min"), _set_air),
    GmSetting("decompression", "Whether they need it", ("on", "off"), _set_decompression),
    modifier_field("A bonus or penalty to rolls for success", Decimal(1), 10, "0", "+1", "-1"),
    sheet_field("load", "Loose load", "0", "4 GE", "30 lb"),
    sheet_field("armour", "What they wear", "none", *tables.ARMOURS),
    sheet_field("apparatus", "What they breathe through", *tables.APPARATUS),
    sheet_field("fins", "Whether they have fins on", "on", "off"),
)
