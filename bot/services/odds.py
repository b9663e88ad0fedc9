"""Setting the stage for a question about the odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.services import lifecycle, subjects, tables
from bot.services.call import Call
from bot.services.subjects import Subject
from bot.storage.scenes import Table
from rules.errors import RefusalError
from rules.games import AnyGame
from rules.odds import questions
from rules.odds.questions import Question
from rules.scene import cast, orders
from rules.scene.advance import parse_span
from rules.scene.state import Order, Scene, Verb
from rules.scene.turn import Turn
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
    subjects.require_sight(call, me)
    if reach.time and not (me.table or "distance" in water):
        water = {**water, "distance": "open"}
    turn = await _stage(call, me, water, keep=())
    swimmer = turn.swimmers[me.swimmer.id]
    swimmer = turn.change(swimmer, sheet=me.game.sheets.edit(swimmer.sheet, options, turn.house))
    if verb:
        orders.give(turn, swimmer, Order(verb))
    else:
        questions.strike_out(turn, swimmer)
    return _question(call, me.game, turn.scene(), reach)


async def rescue(
    call: Call, rescuer: Subject, victim: Subject, water: Mapping[str, str], reach: Reach
) -> Question:
    subjects.require_sight(call, rescuer)
    if rescuer is victim:
        raise RefusalError(
            f"{victim.name} cannot rescue themselves. /odds swim is for one swimmer."
        )
    if water or not victim.table or victim.swimmer.ashore:  # an NPC only as the table sees them
        subjects.require_sight(call, victim)
    turn = await _stage(call, victim, water, keep=(rescuer.swimmer.id,))
    if rescuer.swimmer.id not in turn.swimmers:
        cast.join(turn, _fresh(rescuer), ashore=True)
    questions.strike_out(turn, turn.swimmers[victim.swimmer.id])
    orders.give(turn, turn.swimmers[rescuer.swimmer.id], Order(Verb.RESCUE, victim.swimmer.id))
    veiled = frozenset([victim.swimmer.id] if victim.hidden_from(call) else [])
    return _question(call, victim.game, turn.scene(), reach, veiled)


def scene(call: Call, table: Table, time: str | None) -> Question:
    veiled = frozenset(tables.veiled(table, call.member_id))
    if all(each.id in veiled for each in table.play.scene.swimmers):
        raise RefusalError("Nobody whose odds you may see is in this scene. Press Join to go in.")
    return _question(call, table.game, table.play.scene, Reach(time, thorough=True), veiled)


async def _stage(
    call: Call, me: Subject, water: Mapping[str, str], keep: tuple[int, ...]
) -> Turn[Any]:
    """Where they are now, if that is in the water and no other is given. Else a fresh start."""
    game = me.game
    if me.table and not me.swimmer.ashore and not water:
        return Turn(game, questions.only(game, me.table.play.scene, {me.swimmer.id, *keep}))
    start = me.table.play.scene.water if me.table else game.default_water
    turn = lifecycle.new_water(game, await subjects.house_for(call, me), water, start)
    cast.join(turn, _fresh(me), ashore=False)
    return turn


def _fresh(subject: Subject) -> Any:
    now = subject.swimmer
    return subject.game.swimmer_type(id=now.id, name=now.name, sheet=now.sheet, harm=now.harm)


def _question(
    call: Call, game: AnyGame, stage: Scene[Any], reach: Reach, veiled: frozenset[int] = frozenset()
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
    return Question(game.key, replace(stage, tick=0), ticks, budget, veiled)
