"""Building the scene about which the odds are asked."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.services import lifecycle, lookup, permissions
from bot.services.call import Call
from bot.services.lookup import Subject
from bot.storage.scenes import SceneRecord
from rules.errors import RefusalError
from rules.odds import questions
from rules.odds.questions import Question
from rules.scene import cast, orders
from rules.scene.advance import parse_span
from rules.scene.game import Game
from rules.scene.state import Scene, Swimmer
from rules.scene.step import Step
from rules.stored import replace
from rules.units import duration


@dataclass(frozen=True)
class Reach:
    """How far ahead to look, and whether to spend seconds on narrowing a sampled answer."""

    time: str | None
    thorough: bool


async def swim(
    call: Call,
    me: Subject,
    water: Mapping[str, str],
    options: Mapping[str, str],
    reach: Reach,
    verb: str | None,
) -> Question:
    lookup.require_sight(call, me)
    if reach.time and not (me.record or "distance" in water):
        water = {**water, "distance": "open"}
    step = await _starting_point(call, me, water, keep=())
    swimmer = step.swimmers[me.swimmer.id]
    swimmer = step.change(swimmer, sheet=swimmer.sheet.edited(options, step.context))
    if verb:
        orders.give(step, swimmer, orders.KINDS[verb]())
    else:
        questions.swim_if_able(step, swimmer)
    return _question(call, me.game, step.scene(), reach)


async def rescue(
    call: Call, rescuer: Subject, victim: Subject, water: Mapping[str, str], reach: Reach
) -> Question:
    lookup.require_sight(call, rescuer)
    if rescuer is victim:
        raise RefusalError(
            f"{victim.name} cannot rescue themselves. /odds swim is for one swimmer."
        )
    # A hidden NPC may be asked about only where they are now.
    if water or not victim.record or victim.swimmer.ashore:
        lookup.require_sight(call, victim)
    step = await _starting_point(call, victim, water, keep=(rescuer.swimmer.id,))
    if rescuer.swimmer.id not in step.swimmers:
        cast.join(step, _fresh(rescuer), cast.Spot(ashore=True))
    questions.swim_if_able(step, step.swimmers[victim.swimmer.id])
    orders.give(step, step.swimmers[rescuer.swimmer.id], orders.Rescue(victim.swimmer.id))
    hidden = frozenset([victim.swimmer.id] if victim.hidden_from(call) else [])
    return _question(call, victim.game, step.scene(), reach, hidden)


def scene(call: Call, record: SceneRecord, time: str | None) -> Question:
    hidden = frozenset(permissions.hidden(record, call.member_id))
    if all(each.id in hidden for each in record.scene.swimmers):
        raise RefusalError("Nobody whose odds you may see is in this scene. Press Join to go in.")
    return _question(call, record.game, record.scene, Reach(time, thorough=True), hidden)


async def _starting_point(
    call: Call, me: Subject, water: Mapping[str, str], keep: tuple[int, ...]
) -> Step:
    """Start from where they are in their scene, unless they are ashore or other water is typed."""
    game = me.game
    if me.record and not me.swimmer.ashore and not water:
        return Step(game, questions.with_only(game, me.record.scene, {me.swimmer.id, *keep}))
    start = me.record.scene.water if me.record else game.default_water
    step = lifecycle.new_water(game, await lookup.house_for(call, me), water, start)
    cast.join(step, _fresh(me), cast.Spot())
    return step


def _fresh(subject: Subject) -> Swimmer:
    now = subject.swimmer
    return subject.game.swimmer(now.id, now.name, now.sheet, now.harm)


def _question(
    call: Call, game: Game, start: Scene, reach: Reach, hidden: frozenset[int] = frozenset()
) -> Question:
    usual = questions.USUAL_SECONDS // game.tick_seconds
    ticks, swimmers = parse_span(game, reach.time) if reach.time else usual, len(start.swimmers)
    if ticks * swimmers > questions.MOST_SWIMMER_TICKS:
        longest = duration(questions.MOST_SWIMMER_TICKS // swimmers * game.tick_seconds)
        raise RefusalError(f"With {swimmers} swimmers the odds look {longest} ahead at most.")
    budget = (
        questions.FULL_BUDGET if reach.thorough else questions.quick_budget(game, swimmers, ticks)
    )
    if call.worker.busy:  # a rougher answer keeps the queue short
        budget = min(budget, questions.FULL_BUDGET // 5)
    return Question(game.key, replace(start, tick=0), ticks, budget, hidden)
