"""What any game's single checks ask of the one who makes them."""

from rules.errors import RefusalError
from rules.scene.state import W
from rules.scene.turn import Turn

_REMEDY = "Outside a scene, /character rest undoes that."


def require_living(turn: Turn[W], me: W) -> None:
    if turn.game.dead(me):
        raise RefusalError(f"{me.name} is dead. {_REMEDY}")


def require_conscious(turn: Turn[W], me: W) -> None:
    require_living(turn, me)
    if not turn.game.conscious(me):
        raise RefusalError(f"{me.name} is unconscious. {_REMEDY}")
