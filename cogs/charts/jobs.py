"""What the worker does. Each job imports its libraries, so that the bot's process never does."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from random import Random

from msgspec import Struct

from bot.markup import escape, unmarked
from cogs.cards import odds as words
from cogs.charts.data import Band, DiceOdds, Marker, OddsBySwimmer, OddsOverTime, SceneMap, Tone
from rules.dice.tree import Expression
from rules.games import GAMES
from rules.odds import questions
from rules.odds.forecast import Fate, Forecast, Spread, forecast
from rules.odds.questions import Question
from rules.scene import outlook
from rules.scene.step import Step
from rules.units import counted, duration, figure, percent

_TONES: dict[Fate, Tone] = {"out": "good", "in": "open", "dead": "bad"}
_MOSTLY = 0.25
_RESCUE_BANDS: dict[Tone, str] = {
    "good": "Both out",
    "open": "Still in the water",
    "mixed": "One dead",
    "bad": "Both dead",
}


class Picture(Struct, frozen=True):
    heading: str
    lines: list[str]  # markdown, with every figure that the chart shows
    footer: str
    png: bytes = b""
    alt_text: str = ""


def swim_odds(question: Question) -> Picture:
    game = GAMES[question.game_key]
    odds = forecast(game, question.scene, question.ticks, question.budget, Random())
    return _one_swimmer(question, odds, 0)


def rescue_odds(question: Question) -> Picture:
    game = GAMES[question.game_key]
    step = Step(game, question.scene)
    rescuer, victim = (step.swimmers[key] for key in question.about)
    place, victim_id = question.scene.swimmers.index(rescuer), victim.id
    if question.hidden:
        odds = forecast(game, question.scene, question.ticks, question.budget, Random())
        saved = words.likelihood(odds.chance(1 - place, "out"))
        mine = words.likelihood(odds.chance(place, "out"))
        lines = [
            f"Getting {escape(victim.name)} out: **{saved}**",
            f"Getting out again: **{mine}**",
            *map(escape, question.notes),
        ]
        footer = "An NPC's figures are the GM's secret, so this answer has none."
        return Picture(f"{rescuer.name} goes in after {victim.name}", lines, footer)

    both = questions.rescue(
        game, question.scene, victim_id, question.ticks, question.budget, Random()
    )
    bands = [
        Band(label, tone, tuple(_share(spread, tone) for spread in both.together.by_tick))
        for tone, label in _RESCUE_BANDS.items()
    ]
    heading = f"{rescuer.name} goes in after {victim.name}"
    lines = [
        words.situation(step, victim),
        *map(escape, question.notes),
        _after(question),
        *words.rescue(step, both, rescuer, victim),
    ]
    footer = _footer(
        question, both.together, both.victim_alone, *(each.odds for each in both.advice)
    )
    return _picture(heading, lines, footer, _draw_over_time(question, heading, bands))


def scene_odds(question: Question) -> Picture:
    from cogs.charts.odds import draw_by_swimmer

    game = GAMES[question.game_key]
    answers = questions.everyone(game, question.scene, question.ticks, question.budget, Random())
    shown = [me for me in question.scene.swimmers if me.id not in question.hidden]
    bands = tuple(
        Band(label, _TONES[fate], tuple(_chance(*answers[me.id], fate) for me in shown))
        for fate, label in words.FATES.items()
    )
    heading = "If nobody's order changes"
    lines = [_after(question)]
    lines += (
        f"{number}. **{escape(me.name)}**: {words.fates_in_a_line(*answers[me.id])}"
        for number, me in enumerate(shown, start=1)
    )
    if len(shown) < len(answers):
        lines.append("\nNPCs are left out.")
    footer = _footer(question, *(answers[me.id][0] for me in shown))
    chart = OddsBySwimmer(f"After {_span(question)}", tuple(me.name for me in shown), bands)
    return _picture(heading, lines, footer, draw_by_swimmer(chart))


def dice_odds(expression: Expression, at_least: int | None) -> Picture:
    from cogs.charts.odds import draw_dice
    from rules.dice.distribution import distribution

    odds = distribution(expression)
    depth = odds.explosion_depth
    mean = figure(Decimal(odds.mean.numerator) / odds.mean.denominator)
    lowest, highest = min(odds.ways), max(odds.ways)
    lines = [f"Mean: **{mean}**", f"Range: **{lowest}** to **{highest}**"]
    if at_least is not None:
        reaches = odds.at_least(at_least)
        # Past the cut-off nothing is counted, which is not to say that it cannot happen.
        cut_off = depth is not None and not lowest <= at_least <= highest
        shown = percent(reaches) + (" within the cut-off" if cut_off else "")
        lines.insert(0, f"At least {at_least}: **{shown}**")
    footer = "Exact."
    if depth is not None:
        footer = (
            f"Each exploding die is cut off after {counted(depth, 'explosion')}; exact up to there."
        )
    chances = tuple((total, ways / odds.outcomes) for total, ways in odds.ways.items())
    chart = DiceOdds(str(expression), chances, float(odds.mean), at_least)
    return _picture(f"The odds of {expression}", lines, footer, draw_dice(chart))


def scene_map(drawing: SceneMap, positions: Sequence[str], water: str) -> Picture:
    from cogs.charts.scene_map import draw_map

    lines = [
        f"{number}. **{escape(marker.name)}**: {', '.join([position, *_troubles(marker)])}"
        for number, (marker, position) in enumerate(zip(drawing.markers, positions, strict=True), 1)
    ]
    nobody = ["Nobody is here yet. Press Join on the scene's card."]
    return _picture(drawing.title, lines or nobody, f"{water.capitalize()}.", draw_map(drawing))


def _troubles(marker: Marker) -> Iterator[str]:
    if marker.state != "fit":
        yield marker.state
    if marker.held_by is not None:
        yield f"held by {marker.held_by + 1}"
    if marker.on_rope:
        yield "on a rope"


def _one_swimmer(question: Question, odds: Forecast, place: int) -> Picture:
    step = Step(GAMES[question.game_key], question.scene)
    me = question.scene.swimmers[place]
    moments = range(len(odds.by_tick))
    bands = [
        Band(label, _TONES[fate], tuple(_chance(odds, place, fate, moment) for moment in moments))
        for fate, label in words.FATES.items()
    ]
    heading = f"{me.name}'s chances"
    lines = [words.situation(step, me), *map(escape, question.notes), _after(question)]
    lines += words.fates(odds, place)
    if step.water.distance is not None and odds.chance(place, "in") >= _MOSTLY:
        lines.append(f"{_span(question)} is too short to settle this: time looks further ahead.")
    footer = _footer(question, odds)
    return _picture(heading, lines, footer, _draw_over_time(question, heading, bands))


def _chance(odds: Forecast, place: int, fate: Fate, moment: int = -1) -> float:
    return float(odds.chance(place, fate, moment))


def _share(spread: Spread, tone: Tone) -> float:
    """The chance of one of a rescue's bands."""
    by_deaths: tuple[Tone, ...] = ("good", "mixed", "bad")
    tones = {f: "open" if "in" in f else by_deaths[f.count("dead")] for f in spread}
    return float(sum(chance for fates, chance in spread.items() if tones[fates] == tone))


def _draw_over_time(question: Question, title: str, bands: Sequence[Band]) -> bytes:
    from cogs.charts.odds import draw_over_time

    # Once all is settled the chart runs on a little, to show that nothing more changes.
    known = len(bands[0].chances)
    moments = min(question.ticks + 1, known + known // 4 + 1)
    padded = (Band(b.label, b.tone, b.chances + b.chances[-1:] * (moments - known)) for b in bands)
    seconds = tuple(n * GAMES[question.game_key].tick_seconds for n in range(moments))
    return draw_over_time(OddsOverTime(title, seconds, tuple(padded)))


def _span(question: Question) -> str:
    return duration(question.ticks * GAMES[question.game_key].tick_seconds)


def _after(question: Question) -> str:
    return f"After {_span(question)}:"


def _footer(question: Question, *forecasts: Forecast) -> str:
    game = GAMES[question.game_key]
    water = outlook.water(Step(game, question.scene))
    return f"{game.title}: {water}. {words.method(*forecasts)} Uses Rulings on {game.rulings}."


def _picture(heading: str, lines: list[str], footer: str, png: bytes) -> Picture:
    figures = " ".join(unmarked(line) for line in lines if line)
    return Picture(heading, lines, footer, png, f"Chart: {heading}. {figures}")
