"""A character's limits, as they are or as they would be."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.services import characters, lookup, permissions
from bot.services.call import Call
from bot.services.lookup import Subject
from rules.errors import RefusalError
from rules.games import GAMES
from rules.house import House
from rules.scene.game import Game
from rules.scene.state import Scene
from rules.scene.step import Step
from rules.stored import replace
from rules.texts import Limits
from rules.units import duration
from rules.values import parse_ticks

AVERAGE_PERSON = "An average person"


@dataclass(frozen=True)
class Finding:
    subject: Subject
    step: Step
    limits: Limits
    typed: frozenset[str] | None  # None where nothing was assumed
    supposing: tuple[str, ...]
    secret: bool


def average(call: Call, game: Game) -> Subject:
    return lookup.of_character(characters.blank(call, game, AVERAGE_PERSON), key=-1)


def games_that_take(options: Mapping[str, str], house: House) -> tuple[list[Game], list[str]]:
    """The games in which these what-ifs mean something, and why each other one is left out."""
    fitting, refusals = [], []
    for game in GAMES.values():
        try:
            game.sheet_type().edited(options, game.context(house))
            fitting.append(game)
        except RefusalError as refusal:
            refusals.append(f"{game.title}: {refusal}")
    if not fitting:
        raise RefusalError("No game can make sense of that. " + " ".join(refusals))
    return fitting, refusals


async def work_out(
    call: Call,
    subject: Subject,
    options: Mapping[str, str] | None = None,
    supporting: Subject | None = None,
    time: str | None = None,
) -> Finding:
    lookup.require_sight(call, subject)
    game, options = subject.game, options or {}
    house = await lookup.house_for(call, subject)
    alone: Scene = Scene(game.default_water, (subject.swimmer,), house=house)
    step = Step(game, subject.record.scene if subject.record else alone)
    me = step.change(subject.swimmer, sheet=subject.swimmer.sheet.edited(options, step.context))
    scores = me.sheet.scores(step.context)
    supposing = [" ".join(scores[option]) for option in options if option in scores]
    if not me.conscious:
        me = step.change(me, harm=game.harm_type())
        supposing.append("alive and rested" if subject.swimmer.dead else "awake and rested")
    if supporting:
        _take_hold(call, step, subject, supporting)
        supposing.append(f"holding {supporting.name}")
    if time:
        ticks = parse_ticks(time, game.tick_seconds)
        me = step.change(me, ticks_in_water=ticks)
        supposing.append(f"after {duration(ticks * game.tick_seconds)} in the water")
    secret = subject.npc or bool(supporting and supporting.npc)
    if subject.record:
        secret |= _lets_go_of_secrets(call, step, subject, supposing)
    typed = subject.character.typed | options.keys() if subject.character else None
    return Finding(subject, step, game.limits(step, me), typed, tuple(supposing), secret)


def _take_hold(call: Call, step: Step, rescuer: Subject, victim: Subject) -> None:
    lookup.require_sight(call, victim)
    characters.require_game(victim.name, victim.game, rescuer.game)
    if victim.swimmer.id == rescuer.swimmer.id:
        raise RefusalError(f"{rescuer.name} cannot support themselves. Name someone else.")
    if step.game.most_held == 1:
        step.let_go(rescuer.swimmer)
    step.swimmers[victim.swimmer.id] = replace(victim.swimmer, held_by=rescuer.swimmer.id)


def _lets_go_of_secrets(call: Call, step: Step, subject: Subject, supposing: list[str]) -> bool:
    """Leave out an NPC in tow whose weight the member may not see. True if any NPC stays."""
    assert subject.record
    stays = False
    for held in step.holding(subject.swimmer):
        if held.id in permissions.hidden(subject.record, call.member_id):
            step.change(held, held_by=None)
            supposing.append(f"not counting {held.name}")
        else:
            stays |= held.id in permissions.hidden(subject.record)
    return stays
