"""What happened, as figures. The words for it are in one table for scenes and one for each game."""

from decimal import Decimal
from enum import Enum
from fractions import Fraction

from rules.dice.source import Faces, Keep, chance_of, total_of
from rules.stored import Stored
from rules.units import ZERO


class EventKind(Enum):
    """A kind of event and its words. A member's name is stored in logs, so it never changes.

    The words may use {who}, {other}, {text}, {unit}, a roll's {dice} and {outcome}, and the
    event's amounts as {0}, {1} and so on.
    `hidden` is what those who may not see an NPC's figures read instead; "" hides the line.
    A `notable` event is one that Skip stops for.
    """

    def __init__(self, words: str, hidden: str | None = None, notable: bool = True) -> None:
        self.words = words
        self.hidden = words if hidden is None else hidden
        self.notable = notable


class Roll(Stored, frozen=True, gc=False):
    """Dice plus a bonus and, where it is a check, the totals of the dice that pass."""

    sides: int
    faces: Faces
    bonus: Decimal = ZERO
    passing: tuple[int, int] | None = None  # lowest and highest
    keep: Keep = "all"

    @property
    def total(self) -> int:
        return total_of(self.faces, self.keep)

    @property
    def result(self) -> Decimal:
        return self.total + self.bonus

    @property
    def passed(self) -> bool:
        return self.passing is None or self.passing[0] <= self.total <= self.passing[1]

    @property
    def foregone(self) -> bool:
        """True for a check that could not fail, or a roll of no dice."""
        if self.passing is None:
            return not self.faces
        counted = len(self.faces) if self.keep == "all" else 1
        return self.passing[0] <= counted and self.passing[1] >= counted * self.sides

    @property
    def chance(self) -> Fraction:
        if self.passing is None:
            return Fraction(1)
        lowest, highest = self.passing
        return chance_of(len(self.faces), self.sides, range(lowest, highest + 1), self.keep)


class Event(Stored, frozen=True, gc=False):
    tick: int
    kind: str
    who: int | None = None
    amounts: tuple[int | Decimal, ...] = ()
    other: int | None = None
    text: str = ""
    roll: Roll | None = None


class Shared(EventKind):
    JOINED = "{who} is in the water."
    JOINED_ASHORE = "{who} is ashore."
    LEFT = "{who} leaves the scene."
    ORDERED = "{who} is given an order: {text}.", None, False
    ORDERED_FOR = "{who} is given an order: {text} ({other}).", None, False
    JUMPED_IN = "{who} jumps in.", None, False
    WENT_UNDER = "{who} goes under."
    DIVED = "{who} dives."
    SURFACED = "{who} comes up."
    AT_DEPTH = "{who} reaches {0} {unit} down."
    GOT_OUT = "{who} is out of the water."
    LOSING_GROUND = "{who} is losing ground."
    MUST_SURFACE = (
        "{who} has just enough sure breath to come up, starting now.",
        "{who} is running short of breath.",
    )
    TOO_FAR_DOWN = "{who} has too little sure breath for the way up.", "{who} is short of breath."
    TOOK_HOLD = "{who} takes hold of {other}."
    LET_GO = "{who} lets go of {other}."
    ROPED = "{who} is on a rope, drawn {0} {unit} at a time."
    OFF_ROPE = "{who} lets go of the rope."
    DROPPED = "{who} is rid of {text}.", "{who} is rid of some gear."
    SHED = "{who} is out of the {text}.", "{who} is out of their armour."
    GAVE_UP = "{who} can only tread water: {text}.", "{who} can only tread water."
    CHORE_LOST = "{who} can no longer finish the order to {text}."
    RESCUE_OVER = "{who} has nobody left to rescue.", None, False
    BEGAN_DROWNING = "{who} starts drowning!"
    STOPPED_DROWNING = "{who} stops drowning."
    FAINTED = "{who} falls unconscious."
    WOKE = "{who} comes round."
    DIED = "{who} is dead."
    WATER_SET = "The GM sets {text}."
    SWIMMER_SET = "The GM sets {who}'s {text}.", "The GM changes something about {who}."
    CHOSE = "{who} changes {text}.", "", False
    UNDONE = "The GM takes back the last change."
