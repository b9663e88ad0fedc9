"""People in the water, from the everyday to those whose fate stays open longest."""

from typing import NamedTuple


class Case(NamedTuple):
    """Options as they are typed. The swimmer is asked about alone, and as the one to rescue."""

    name: str
    water: dict
    swimmer: dict
    rescuer: dict


CASES = {
    "aom": (
        Case("calm water", {"distance": "10"}, {"swimming": "2"}, {"swimming": "5"}),
        Case(
            "a pack in waves",
            {"distance": "20", "water": "slight waves"},
            {"swimming": "3", "load": "10"},
            {"swimming": "6", "st": "+1"},
        ),
        Case(
            "chain in deep water",
            {"distance": "30", "depth": "10"},
            {"swimming": "3", "armour": "chain", "load": "10"},
            {"swimming": "6", "armour": "clothes"},
        ),
        # Left to choose, most swimmers risk no dice on their speed, and so have few futures.
        Case(
            "a long, rough swim, risking two dice",
            {"distance": "200", "depth": "20", "water": "rough", "current": "strong"},
            {"swimming": "7", "armour": "clothes", "risk": "2"},
            {"swimming": "9", "armour": "clothes", "risk": "2"},
        ),
    ),
    "dq": (
        Case("a moat", {"distance": "30"}, {"rank": "2"}, {"rank": "5"}),
        Case(
            "chain mail",
            {"distance": "60", "depth": "20"},
            {"rank": "5", "armour": "Chain Mail"},
            {"rank": "8", "ag": "20"},
        ),
        Case(
            "full plate",
            {"distance": "20"},
            {"armour": "Full Plate", "ps": "20", "en": "20"},
            {"rank": "8", "ag": "24"},
        ),
        Case(
            "a long swim in chain mail",
            {"distance": "600", "depth": "100"},
            {"rank": "6", "ag": "20", "en": "22", "armour": "Chain Mail"},
            {"rank": "8", "ag": "20", "armour": "Leather"},
        ),
    ),
    "carwars": (
        Case("off the dock", {"distance": "30"}, {"swimming": "0"}, {"swimming": "2"}),
        Case(
            "a laden non-swimmer",
            {"distance": "30"},
            {"swimming": "none", "load": "5 GE"},
            {"swimming": "4"},
        ),
        Case(
            "a long swim in armour",
            {"distance": "3000", "depth": "200"},
            {"swimming": "2", "armour": "Body armour", "load": "1 GE"},
            {"swimming": "4", "load": "1 GE"},
        ),
    ),
}
HARDEST = {key: cases[-1] for key, cases in CASES.items()}
