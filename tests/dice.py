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


class Always(Dice):
    """Every check that can pass does, or every one fails. Other dice show their middle face."""

    def __init__(self, *, passing):
        self.passing = passing

    def roll(self, count, sides):
        return ((sides + 1) // 2,) * count

    def answer(self, request):
        if request.passing is None:
            return self.roll(request.count, request.sides)
        high_is_good = request.passing.stop > request.sides * (
            request.count if request.keep == "all" else 1
        )
        return (request.sides if high_is_good == self.passing else 1,) * request.count


PASSING, FAILING = Always(passing=True), Always(passing=False)
