"""What happened: on a card, in reply to a check, and as the whole log."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import partial

from bot.markup import escape, shorten
from bot.replies import Later
from bot.services import log_text, tables
from bot.services.call import Call
from bot.storage.scenes import Table
from cogs.cards import files
from rules.games import AnyGame
from rules.scene.story import Line, clock, narrate
from rules.units import counted

_LONGEST_LINE = 250


def recent(table: Table, veiled: Container[int], room: int) -> str:
    """What just happened. When it does not fit, the earliest rolls go first."""
    play = table.play
    lines = list(narrate(table.game, play.story, tables.names(table), veiled))
    untold = play.untold
    while len(text := "\n".join(_told(table, lines, untold))) > room and lines:
        lines.remove(next((line for line in lines[:-3] if not line.notable), lines[0]))
        untold += 1
    return text


def plain(lines: Iterable[Line]) -> str:
    return "\n".join(map(_styled, lines))


def log_file(call: Call, table: Table, entries: Sequence[bytes]) -> Later:
    veiled = tables.veiled(table, call.member_id)
    private = veiled != tables.veiled(table)
    note = " It has NPCs' figures, so only you can see it." if private else ""
    content = f"The whole story of **{escape(table.title)}**.{note}"
    names = tables.names(table)
    write = partial(log_text.write, table.game.key, table.title, entries, names, veiled)
    return files.from_worker(call, write, "scene-log.txt", content, private=private)


def _styled(line: Line) -> str:
    text = escape(shorten(line.text, _LONGEST_LINE))
    return f"**{text}**" if line.notable else text


def _told(table: Table, lines: Sequence[Line], untold: int) -> Iterator[str]:
    game, play = table.game, table.play
    if untold:
        yield f"*{counted(untold, 'more line')} in /scene log*"
    reached, stamped = play.story_from, None
    for line in lines:
        if line.tick > reached + 1 and not untold:
            yield _quiet(game, reached + 1, line.tick - 1)
        stamp = "" if line.tick == stamped else f"`{clock(game, line.tick)}` "
        reached = stamped = line.tick
        yield stamp + _styled(line)
    if play.scene.tick > reached and not untold:
        yield _quiet(game, reached + 1, play.scene.tick)


def _quiet(game: AnyGame, first: int, last: int) -> str:
    span = clock(game, last) if first == last else f"{clock(game, first)}–{clock(game, last)}"
    return f"`{span}` Time passes."
