"""What happened: on a card, in reply to a check, and as the whole log."""

import asyncio
from collections.abc import Container, Iterable, Iterator, Sequence

from bot.markup import escape, shorten
from bot.replies import Later, Reply
from bot.services import permissions, scene_store
from bot.storage import scenes
from bot.storage.scenes import SceneRecord
from cogs.cards.panel import attachment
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


def log_file(record: SceneRecord, entries: Iterable[bytes], viewer_id: int) -> Later:
    hidden = permissions.hidden(record, viewer_id)
    private = hidden != permissions.hidden(record)

    def write() -> Reply:
        events = (event for entry in entries for event in scenes.unpack(entry))
        lines = narrate(record.game, events, scene_store.names(record), hidden)
        text = "".join(f"{clock(record.game, line.tick):>7}  {line.text}\n" for line in lines)
        data = f"Scene: {record.title} ({record.game.title})\n\n{text}".encode()
        note = " It has NPCs' figures, so only you can see it." if private else ""
        content = f"The whole story of **{escape(record.title)}**.{note}"
        return Reply(content, file=attachment("scene-log.txt", data), private=private)

    return Later(lambda: asyncio.to_thread(write), private)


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
