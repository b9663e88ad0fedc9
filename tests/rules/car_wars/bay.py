"""Ann, far out in a deep bay. Unless a test says otherwise she has Swimming +0 and no load."""

from tests.rules.stage import Stage

FAR = 10_000
SCUBA = {"apparatus": "scuba", "scuba": 0, "swimming": 6}  # 7.5 mph
ARTICULATE = {"apparatus": "Articulate Armour", "scuba": 1}


def bay(house=None, **sheet):
    stage = Stage("carwars", house=house, distance=FAR, depth=2000)
    stage.join("Ann", **sheet)
    return stage


def staying_at(depth, house=None, **sheet):
    stage = bay(house, depth=depth, **sheet)
    stage.order("Ann", "dive", depth=depth)
    return stage


def holding(victim, house=None, depth=None, **sheet):
    """Ann has just taken hold of Bob, who has the sheet `victim`. It took one turn."""
    stage = bay(house, depth=depth, **sheet)
    stage.join("Bob", depth=depth)
    if depth:
        stage.order("Bob", "dive", depth=depth)
    else:
        stage.order("Bob", "tread")
    stage.order("Ann", "rescue", "Bob")
    stage.play()
    stage.patch("Bob", sheet=stage.sheet(**victim))
    return stage


def act(stage, action, *args, faces=(), **options):
    with stage.acting(*faces) as step:
        action(step, stage["Ann"], *args, **options)


def ticks(stage, kind):
    return [event.tick for event in stage.told(kind, "Ann")]


def gauges(stage):
    return [gauge.text for gauge in stage.game.status(stage.step, stage["Ann"]).gauges]
