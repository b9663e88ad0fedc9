"""The rolls that an Age of Magic player asks for."""

from rules.age_of_magic import formulas, rolls
from rules.age_of_magic.events import Aom
from rules.age_of_magic.sheets import check_halves
from rules.age_of_magic.state import AomSheet, AomSwimmer
from rules.errors import RefusalError
from rules.scene.step import Step
from rules.stored import replace
from rules.units import halves
from rules.values import parse_number

_LARGEST_VALUE = 60


def roll_value(
    step: Step[AomSwimmer], value: str, dice: int | None, difficulty: str | None
) -> None:
    basic = parse_number(value)
    check_halves("The basic value", basic, -_LARGEST_VALUE, _LARGEST_VALUE)
    if dice is not None:
        rolls.check_dice(basic, dice)
    if difficulty is None:
        step.tell(Aom.PLAIN_ROLL, roll=step.roll(dice or 0, 6, rolls.bonus(basic, dice or 0)))
        return
    needed = parse_number(difficulty)
    check_halves("The difficulty", needed, -_LARGEST_VALUE, 2 * _LARGEST_VALUE)
    dice = rolls.dice_against(basic, needed, dice)
    roll = step.check(dice, 6, rolls.passing(basic, dice, needed), rolls.bonus(basic, dice))
    step.tell(Aom.PLAIN_CHECK, None, needed, roll=roll)


def roll_limit(step: Step[AomSwimmer], me: AomSwimmer, dice: int | None) -> None:
    sheet = me.sheet
    if sheet.limit is not None or sheet.limit_dice is not None:
        raise RefusalError(
            f"{me.name}'s limit is {halves(formulas.limit(sheet))}, and it lasts the day. "
            "/character rest starts a new one."
        )
    basic = formulas.limit_basic(sheet)
    if dice is None:
        dice = min(sheet.risk or 0, rolls.most_dice(basic))
    rolls.check_dice(basic, dice)
    roll = step.roll(dice, 6, rolls.bonus(basic, dice))
    me = step.change(me, sheet=replace(sheet, limit_dice=roll.faces))
    step.tell(Aom.LIMIT_ROLL, me, formulas.limit(me.sheet), roll=roll)


def keep_limit(stored: AomSheet, in_play: AomSheet) -> AomSheet:
    """A limit rolled in a scene lasts the day on the character's own sheet too."""
    return stored if stored.limit else replace(stored, limit_dice=in_play.limit_dice)
