"""Each swimmer's state, position, order and next threat; and the things in the water."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from bot.markup import escape, shorten
from bot.storage.scenes import SceneRecord
from cogs.cards.panel import fit
from rules.scene import outlook, placing
from rules.scene.choices import WORST_FIRST
from rules.scene.state import State, Swimmer
from rules.scene.step import Step
from rules.texts import Gauge

_BAR = 5
_ICONS: dict[State, str] = {
    "caught": "⛓️",
    "sinking": "⬇️",
    "drowning": "🆘",
    "unconscious": "💤",
    "dead": "💀",
}


@dataclass(frozen=True)
class Entry:
    """A swimmer, or several who are alike, in parts that a crowded card can leave out."""

    names: str
    icon: str
    state: str
    position: str
    activity: str
    clocks: tuple[str, ...]
    advice: str
    rank: tuple[object, ...]  # the worst off have the lowest
    in_trouble: bool

    def text(self, detail: int) -> str:
        """From 3, which has everything, down to 0."""
        place = " · ".join(filter(None, (self.position, self.activity if detail > 1 else "")))
        more = [*self.clocks, self.advice] if detail == 3 else self.clocks[:detail]
        head = f"{self.icon} {self.names}: "
        if detail == 0 or not self.state:
            first = [head + " · ".join(filter(None, (self.state, place)))]
        else:
            first = [head + self.state, place]
        return "\n> ".join(filter(None, (*first, *more)))


def entry(step: Step, me: Swimmer, *, hidden: bool, every_clock: bool = False) -> Entry:
    state, status = step.state(me), step.game.status(step, me)
    details = () if state == "dead" else status.words if hidden else status.figures
    out_cold = ("unconscious",) if state == "drowning" and not me.conscious else ()
    words = details if state == "fit" else (state, *out_cold, *details)
    gauges = [] if hidden else outlook.clocks(step, me, status)
    advice = outlook.advice(step, me, hidden=hidden)
    position = outlook.position(step, me) + (", losing ground" if me.losing_ground else "")
    beyond_help = me.swept or (me.dead and not me.in_the_balance)
    gravity = 1 if me.in_the_balance else WORST_FIRST.index(state)
    return Entry(
        names=f"**{escape(me.name)}**",
        icon=_icon(step, me, state),
        state=escape(shorten(", ".join(words), 80)),
        position=escape(position),
        activity=escape(shorten(outlook.activity(step, me, hidden=hidden), 150)),
        clocks=tuple(_gauge(each) for each in gauges if every_clock or each.kind != "far off"),
        advice=f"💡 {escape(shorten(advice[0].upper() + advice[1:], 150))}." if advice else "",
        rank=(beyond_help, me.ashore and not me.in_the_balance, gravity, step.has_air(me)),
        in_trouble=not me.ashore and (state != "fit" or bool(me.held and step.submerged(me))),
    )


def entries(
    record: SceneRecord, step: Step, hidden: Container[int], *, every_clock: bool = False
) -> list[Entry]:
    """The worst off first. Those of whom there is the same to say share an entry."""
    snapshot = record.snapshot
    queued = {e.swimmer: e.words for e in snapshot.waiting.queued} if snapshot.waiting else {}
    alike: defaultdict[Entry, list[str]] = defaultdict(list)
    for me in step.everyone():
        own = entry(step, me, hidden=me.id in hidden, every_clock=every_clock)
        then = f", and then will {escape(queued[me.id])}" if me.id in queued else ""
        shared = replace(own, names="", activity=(own.activity + then).removeprefix(", and "))
        alike[shared].append(own.names + (" ✓" if me.id in snapshot.decided else ""))
    merged = (replace(each, names=", ".join(names)) for each, names in alike.items())
    return sorted(merged, key=lambda each: each.rank)


def text(everyone: Sequence[Entry], room: int) -> str:
    """Everyone, in as much detail as fits."""
    for detail in (3, 2, 1, 0):
        if len(whole := "\n".join(each.text(detail) for each in everyone)) <= room:
            return whole
    return fit((f"{each.icon} {each.names}" for each in everyone), room)


def things(step: Step, room: int, *, secrets: bool) -> str:
    lines = (
        f"{thing.icon} {escape(placing.describe(step, thing))}{' (hidden)' * thing.hidden}"
        for thing in placing.by_name(step, secrets=secrets).values()
    )
    return fit(lines, room)


def _icon(step: Step, me: Swimmer, state: State) -> str:
    if me.swept:
        return "🌊"
    if state != "fit":
        return _ICONS[state]
    return "🧍" if me.ashore else "🛟" if me.held else "🫧" if step.submerged(me) else "🏊"


def _gauge(gauge: Gauge) -> str:
    """Only breath has a bar, since a full one looks healthy."""
    if gauge.kind != "breath":
        return f"**{gauge.text}**" if gauge.kind == "death" else gauge.text
    # Rounded up, so that the bar is empty only when nothing is left.
    filled = min(_BAR, -(-_BAR * gauge.left // max(1, gauge.full)))
    return f"{'▰' * filled}{'▱' * (_BAR - filled)} {gauge.text}"
