"""Next and Skip: ticks one after another."""

from collections.abc import Iterator

from rules.dice.source import Dice
from rules.errors import RefusalError
from rules.scene.events import Event, Shared
from rules.scene.game import Game
from rules.scene.state import Scene, W
from rules.scene.step import Step
from rules.scene.story import kind_of
from rules.scene.tick import tick
from rules.units import duration
from rules.values import parse_ticks

MOST_TICKS = 720


def parse_span(game: Game[W], time: str) -> int:
    """A typed time as ticks, if one command may play that many."""
    ticks = parse_ticks(time, game.tick_seconds)
    if not 1 <= ticks <= MOST_TICKS:
        longest = duration(MOST_TICKS * game.tick_seconds)
        raise RefusalError(
            f"One command plays from 1 to {MOST_TICKS} {game.tick_name}s ({longest})."
        )
    return ticks


def advance(
    game: Game[W], scene: Scene[W], dice: Dice, ticks: int | None
) -> Iterator[tuple[Scene[W], list[Event]]]:
    """Play that many ticks or, given None, until something happens. Yields after each."""
    for _ in range(ticks or MOST_TICKS):
        before = scene
        scene, events = tick(game, scene, dice)
        step = Step(game, scene)
        _warn_of_breath(step)
        scene, events = step.scene(), events + step.events
        yield scene, events
        if ticks is None:
            nothing_will_change = not events and scene.swimmers == before.swimmers
            if nothing_will_change or any(kind_of(game, event).notable for event in events):
                return


def _warn_of_breath(step: Step[W]) -> None:
    """Give each warning once. Warnings change no outcome, so the odds leave them out."""
    for me in step.everyone():
        due = _warnings_due(step, me)
        if due > me.breath_warnings:
            step.tell(Shared.MUST_SURFACE if due == 1 else Shared.TOO_FAR_DOWN, me)
        if due != me.breath_warnings:
            step.change(me, breath_warnings=due)


def _warnings_due(step: Step[W], me: W) -> int:
    """1 when one more tick under the present order would be too many, and 2 when it is too late."""
    if not step.submerged(me) or me.held or not me.conscious:
        return 0
    spare = step.hooks.spare_breath(step, me)
    # Going down spends breath and lengthens the way up as well.
    if spare is None or spare > (1 if me.order.descending(step, me) else 0):
        return 0
    return 1 if spare >= 0 else 2
