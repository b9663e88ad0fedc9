"""What happened: on a card, in reply to a check, and as the whole log."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import partial

from bot.markup import escape, shorten
from bot.replies import Later
from bot.services import log_text, permissions, scene_store
from bot.services.call import Call
from bot.storage.scenes import SceneRecord
from cogs.cards import files
from rules.scene.digest import worth_showing
from rules.scene.events import Event
from rules.scene.story import Line, clock, kind_of, narrate
from rules.units import counted

_LONGEST_LINE = 250
_MOST_LINES = 10


def recent(record: SceneRecord, hidden: Container[int], room: int, since: Sequence[Event]) -> str:
    """What just happened, and `since` in a tick that waits. If need be, early rolls go first."""
    game, snapshot = record.game, record.snapshot
    unfinished = (e for e in since if worth_showing(e) and kind_of(game, e).on_cards)
    events = (*snapshot.story, *unfinished)
    lines, untold = list(narrate(game, events, scene_store.names(record), hidden)), snapshot.untold
    text = "\n".join(_told(record, lines, untold))
    while lines and (len(text) > room or len(lines) > _MOST_LINES):
        lines.remove(next((line for line in lines[:-3] if not line.notable), lines[0]))
        untold += 1
        text = "\n".join(_told(record, lines, untold))
    return text


def plain(lines: Iterable[Line]) -> str:
    """With each roll's arithmetic behind a spoiler, where it is one tap away."""
    return "\n".join(
        _styled(line) + (f" ||{escape(line.sums)}||" if line.sums else "") for line in lines
    )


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
        yield f"*{counted(untold, 'more line')} under Sums*"
    stamped = snapshot.scene.tick if snapshot.scene.tick - snapshot.story_from <= 1 else None
    for line in lines:
        stamp = "" if line.tick == stamped else f"`{clock(game, line.tick)}` "
        stamped = line.tick
        yield stamp + _styled(line)
    if not lines and snapshot.scene.tick > snapshot.story_from:
        yield f"{record.view().time(snapshot.scene.tick - snapshot.story_from)} go by."
