"""Rescues drawn at random from long and rough ones, to find what the chosen cases miss."""

from functools import partial
from random import Random

from rules.errors import RefusalError

from .odds_cases import Case, rescue, with_rescuer

EACH_GAME = 100
# For the water, the swimmer and the rescuer: each option, and the values that it may have.
_RANGES = {
    "aom": (
        {
            "distance": "25 50 100 150 200 300",
            "depth": "3 10 30 100",
            "water": "1 3 5 7 9",
            "current": "none none gentle strong",
        },
        {"swimming": "0 2 4 6 8", "load": "0 0 5 10 20", "risk": "auto auto 1 2 3"},
        {"swimming": "3 5 7 9", "armour": "none clothes", "risk": "auto auto 1 2 3"},
    ),
    "dq": (
        {"distance": "60 150 300 600 1000", "depth": "10 30 100 300"},
        {"rank": "0 2 4 6 8", "ag": "12 16 20 24", "armour": "none leather chain full"},
        {"rank": "2 5 8 10", "ag": "15 20 24", "en": "15 24", "armour": "none leather chain"},
    ),
    "carwars": (
        {"distance": "30 100 300 1000 3000", "depth": "10 30 200"},
        {"swimming": "none 0 2", "load": "0 1GE 5GE 8GE"},
        {"swimming": "0 2 4", "load": "0 1GE", "paramedic": "0 2"},
    ),
    "5e": (
        {
            "distance": "120 300 450 600 900 1500",
            "depth": "10 30 100 300",
            "water": "10 12 rough rough storm",
            "frigid": "on off",
        },
        {"str": "8 12 16", "athletics": "0 2 4 6", "con": "3 8 12 16 20", "armour": "none plate"},
        {"str": "12 18", "athletics": "2 4 6 9", "con": "8 12 16 20"},
    ),
}


def rescues(game):
    """Each also asks about the swimmer alone."""
    random, found = Random(game.key), {}
    while len(found) < EACH_GAME:
        parts = [
            {option: random.choice(values.split()) for option, values in part.items()}
            for part in _RANGES[game.key]
        ]
        case = Case("; ".join(" ".join(map(":".join, p.items())) for p in parts), *parts)
        if _can_be_tried(game, case):
            found[case.name] = partial(rescue, game, case)
    return found


def _can_be_tried(game, case):
    try:
        with_rescuer(game, case)
    except RefusalError as error:
        if "cannot rescue" not in str(error):
            raise
        return False
    return True
