"""Next and Skip: ticks one after another."""

from collections.abc import Iterator

from rules.dice.source import Dice
from rules.errors import RefusalError
from rules.scene.events import Event, Shared
from rules.scene.game import Game
from rules.scene.state import Scene, Verb, W
from rules.scene.story import happening_of
from rules.scene.tick import tick
from rules.scene.turn import Turn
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
    warned = _short_of_breath(game, scene)
    for _ in range(ticks or MOST_TICKS):
        before = scene
        scene, events = tick(game, scene, dice)
        short = _short_of_breath(game, scene)
        events += (
            Event(scene.tick, Shared.MUST_SURFACE.name, who) for who in sorted(short - warned)
        )
        warned = short
        yield scene, events
        if ticks is None:
            nothing_will_change = not events and scene.swimmers == before.swimmers
            if nothing_will_change or any(happening_of(game, event).notable for event in events):
                return


def _short_of_breath(game: Game[W], scene: Scene[W]) -> set[int]:
    """The divers for whom one more tick under their present order would be too many."""
    turn = Turn(game, scene)
    short = set()
    for me in scene.swimmers:
        if me.depth and not me.held and game.conscious(me):
            spare = game.spare_breath(turn, me)
            # Going down spends breath and lengthens the way up as well.
            if spare is not None and spare <= (1 if _descending(turn, me) else 0):
                short.add(me.id)
    return short


def _descending(turn: Turn[W], me: W) -> bool:
    if me.order.target is not None:
        return turn.swimmers[me.order.target].depth > me.depth
    return me.order.verb is Verb.DIVE and min(me.order.depth or 0, turn.water.depth) > me.depth
