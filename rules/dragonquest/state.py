"""A DragonQuest character, and the clocks that run on them in the water."""

from typing import Literal

from rules.scene.state import Swimmer
from rules.sheet import Harm, Sheet

Cause = Literal["PS", "EN", "water"]


class DqSheet(Sheet, frozen=True, kw_only=True):
    ag: int = 15
    ps: int = 15
    en: int = 15
    wp: int = 15
    ft: int | None = None  # None reads the table
    tmr: int | None = None
    rank: int = 0
    armour: str = "none"


class DqHarm(Harm, frozen=True, kw_only=True):
    ft_lost: int = 0
    en_lost: int = 0
    fainted: bool = False


class DqSwimmer(Swimmer, frozen=True, kw_only=True):
    sheet: DqSheet
    harm: DqHarm
    swimming: bool = False  # their last swim roll passed, and still stands
    failed: bool = False  # their last swim roll failed
    pulses_swum: int = 0
    en_checks: int = 0
    breath: int | None = None  # pulses left; None when they have air
    drowning: Cause | None = None
    drowning_loss: int = 0  # counted only as far as it matters
    attacked: bool = False
    hindered: bool = False
    just_hit: bool = False
