"""Ann, far out in a deep lake. Unless a test says otherwise her characteristics are all 15."""

from rules.dice.source import Dice
from tests.rules.stage import Stage

FAR = 10_000
PASS, FAIL = 1, 100


class Lucky(Dice):
    def roll(self, count, sides):
        return (PASS,) * count


LUCKY = Lucky()


def lake(*house_rules, **sheet):
    stage = Stage("dq", house=dict.fromkeys(house_rules, "on"), distance=FAR, depth=1000)
    stage.join("Ann", **sheet)
    return stage


def act(stage, action, *args, faces=()):
    with stage.acting(*faces) as step:
        action(step, stage["Ann"], *args)


def targets(stage, kind):
    """The highest passing d100 of each such roll in the last step, by pulse."""
    return {event.tick: event.roll.passing[1] for event in stage.told(kind)}


def points(stage):
    """Ann's FT and EN, on a sheet that has 20 and 15."""
    return 20 - stage["Ann"].harm.ft_lost, 15 - stage["Ann"].harm.en_lost


def gauges(stage):
    return [gauge.text for gauge in stage.game.status(stage.step, stage["Ann"]).gauges]
