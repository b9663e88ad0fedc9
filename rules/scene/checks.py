"""What any game's single checks ask of the one who makes them."""

from rules.errors import RefusalError
from rules.scene.state import W
from rules.scene.step import Step

_REMEDY = "Outside a scene, /character rest undoes that."


def require_living(step: Step[W], me: W) -> None:
    if me.dead:
        raise RefusalError(f"{me.name} is dead. {_REMEDY}")


def require_conscious(step: Step[W], me: W) -> None:
    require_living(step, me)
    if not me.conscious:
        raise RefusalError(f"{me.name} is unconscious. {_REMEDY}")
