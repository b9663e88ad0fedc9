"""Dice for tests."""

from random import Random

from rules.dice.source import Dice, RandomDice


class ScriptedDice(Dice):
    """Shows the given faces in order, and fails the test when asked for any more."""

    def __init__(self, *faces):
        self.left = list(faces)

    def roll(self, count, sides):
        faces, self.left = self.left[:count], self.left[count:]
        assert len(faces) == count, f"the script has no {count}d{sides} left"
        assert all(1 <= face <= sides for face in faces), f"{faces} are not faces of a d{sides}"
        return tuple(faces)


def seeded(seed):
    return RandomDice(Random(seed))
