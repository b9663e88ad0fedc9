"""What happened: on a card, in reply to a check, and as the whole log."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import partial

from bot.markup import escape, shorten
from bot.replies import Later
from bot.services import log_text, permissions, scene_store
from bot.services.call import Call
from bot.storage.scenes import SceneRecord
from cogs.cards import files
from rules.scene.game import Game
from rules.scene.story import Line, clock, narrate
from rules.units import counted

_LONGEST_LINE = 250


def recent(record: SceneRecord, hidden: Container[int], room: int) -> str:
    """What just happened. When it does not fit, the earliest rolls go first."""
    snapshot = record.snapshot
    lines = list(narrate(record.game, snapshot.story, scene_store.names(record), hidden))
    untold = snapshot.untold
    while len(text := "\n".join(_told(record, lines, untold))) > room and lines:
        lines.remove(next((line for line in lines[:-3] if not line.notable), lines[0]))
        untold += 1
    return text


def plain(lines: Iterable[Line]) -> str:
    return "\n".join(map(_styled, lines))


def log_file(call: Call, record: SceneRecord, entries: Sequence[bytes]) -> Later:
    hidden = permissions.hidden(record, call.member_id)
    private = hidden != permissions.hidden(record)
    note = " It has NPCs' figures, so only you can see it." if private else ""
    content = f"The whole story of **{escape(record.title)}**.{note}"
    names = scene_store.names(record)
    write = partial(log_text.write, record.game.key, record.title, entries, names, hidden)
    return files.from_worker(call, write, "scene-log.txt", content, private=private)


def _styled(line: Line) -> str:
    text = escape(shorten(line.text, _LONGEST_LINE))
    return f"**{text}**" if line.notable else text


def _told(record: SceneRecord, lines: Sequence[Line], untold: int) -> Iterator[str]:
    game, snapshot = record.game, record.snapshot
    if untold:
        yield f"*{counted(untold, 'more line')} in /scene log*"
    reached, stamped = snapshot.story_from, None
    for line in lines:
        if line.tick > reached + 1 and not untold:
            yield _quiet(game, reached + 1, line.tick - 1)
        stamp = "" if line.tick == stamped else f"`{clock(game, line.tick)}` "
        reached = stamped = line.tick
        yield stamp + _styled(line)
    if snapshot.scene.tick > reached and not untold:
        yield _quiet(game, reached + 1, snapshot.scene.tick)


def _quiet(game: Game, first: int, last: int) -> str:
    span = clock(game, last) if first == last else f"{clock(game, first)}–{clock(game, last)}"
    return f"`{span}` Time passes."
