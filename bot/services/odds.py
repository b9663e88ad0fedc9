"""Setting the stage for a question about the odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.services import lifecycle, lookup, permissions
from bot.services.call import Call
from bot.services.lookup import Subject
from bot.storage.scenes import SceneRecord
from rules.errors import RefusalError
from rules.games import AnyGame
from rules.odds import questions
from rules.odds.questions import Question
from rules.scene import cast, orders
from rules.scene.advance import parse_span
from rules.scene.state import Order, Scene, Verb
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
    verb: Verb | None,
) -> Question:
    lookup.require_sight(call, me)
    if reach.time and not (me.record or "distance" in water):
        water = {**water, "distance": "open"}
    step = await _stage(call, me, water, keep=())
    swimmer = step.swimmers[me.swimmer.id]
    swimmer = step.change(swimmer, sheet=me.game.sheets.edit(swimmer.sheet, options, step.house))
    if verb:
        orders.give(step, swimmer, Order(verb))
    else:
        questions.strike_out(step, swimmer)
    return _question(call, me.game, step.scene(), reach)


async def rescue(
    call: Call, rescuer: Subject, victim: Subject, water: Mapping[str, str], reach: Reach
) -> Question:
    lookup.require_sight(call, rescuer)
    if rescuer is victim:
        raise RefusalError(
            f"{victim.name} cannot rescue themselves. /odds swim is for one swimmer."
        )
    if water or not victim.record or victim.swimmer.ashore:  # an NPC only as the table sees them
        lookup.require_sight(call, victim)
    step = await _stage(call, victim, water, keep=(rescuer.swimmer.id,))
    if rescuer.swimmer.id not in step.swimmers:
        cast.join(step, _fresh(rescuer), ashore=True)
    questions.strike_out(step, step.swimmers[victim.swimmer.id])
    orders.give(step, step.swimmers[rescuer.swimmer.id], Order(Verb.RESCUE, victim.swimmer.id))
    hidden = frozenset([victim.swimmer.id] if victim.hidden_from(call) else [])
    return _question(call, victim.game, step.scene(), reach, hidden)


def scene(call: Call, record: SceneRecord, time: str | None) -> Question:
    hidden = frozenset(permissions.hidden(record, call.member_id))
    if all(each.id in hidden for each in record.snapshot.scene.swimmers):
        raise RefusalError("Nobody whose odds you may see is in this scene. Press Join to go in.")
    return _question(call, record.game, record.snapshot.scene, Reach(time, thorough=True), hidden)


async def _stage(
    call: Call, me: Subject, water: Mapping[str, str], keep: tuple[int, ...]
) -> Step[Any]:
    """Where they are now, if that is in the water and no other is given. Else a fresh start."""
    game = me.game
    if me.record and not me.swimmer.ashore and not water:
        return Step(game, questions.only(game, me.record.snapshot.scene, {me.swimmer.id, *keep}))
    start = me.record.snapshot.scene.water if me.record else game.default_water
    step = lifecycle.new_water(game, await lookup.house_for(call, me), water, start)
    cast.join(step, _fresh(me), ashore=False)
    return step


def _fresh(subject: Subject) -> Any:
    now = subject.swimmer
    return subject.game.swimmer_type(id=now.id, name=now.name, sheet=now.sheet, harm=now.harm)


def _question(
    call: Call, game: AnyGame, stage: Scene[Any], reach: Reach, hidden: frozenset[int] = frozenset()
) -> Question:
    usual = questions.USUAL_SECONDS // game.tick_seconds
    ticks, swimmers = parse_span(game, reach.time) if reach.time else usual, len(stage.swimmers)
    if ticks * swimmers > questions.MOST_SWIMMER_TICKS:
        longest = duration(questions.MOST_SWIMMER_TICKS // swimmers * game.tick_seconds)
        raise RefusalError(f"With {swimmers} swimmers the odds look {longest} ahead at most.")
    budget = (
        questions.FULL_BUDGET if reach.thorough else questions.quick_budget(game, swimmers, ticks)
    )
    if call.worker.busy:  # a rougher answer keeps the queue short
        budget = min(budget, questions.FULL_BUDGET // 5)
    return Question(game.key, replace(stage, tick=0), ticks, budget, hidden)
