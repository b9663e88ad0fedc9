"""The two people of the game's own example, and ways to read a swimmer's rolls."""

from rules.age_of_magic import formulas
from tests.rules.stage import Stage

ROGER = {
    "st": "1/2",
    "co": "1/2",
    "swimming": 5,
    "swimming_strength": 3,
    "staying_afloat": 2,
    "load": 1,
    "limit": 18,
}
CHARLES = {"body_weight": 88, "load": 17}


def swimmer(water=None, house=None, **sheet):
    """Ann, far out. With no options she has a limit of 12, CO +2 for her load, and nothing else."""
    stage = Stage("aom", house=house, **{"distance": 100, **(water or {})})
    stage.join("Ann", **sheet)
    return stage


def figures(stage, name="Ann"):
    return formulas.figures(stage.step, stage[name])


def basic_values(stage, kind, name="Ann"):
    return [event.roll.bonus + 3 * len(event.roll.faces) for event in stage.told(kind, name)]


def difficulties(stage, kind, name="Ann"):
    return [event.amounts[0] for event in stage.told(kind, name)]
