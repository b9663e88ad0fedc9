"""Each swimmer's state, position, order and next threat."""

from collections.abc import Container
from dataclasses import dataclass

from bot.markup import escape, shorten
from bot.storage.scenes import SceneRecord
from rules.scene import outlook
from rules.scene.state import State, Swimmer
from rules.scene.step import Step
from rules.texts import Gauge

_BAR = 5
_ICONS: dict[State, str] = {"sinking": "⬇️", "drowning": "🆘", "unconscious": "💤", "dead": "💀"}


@dataclass(frozen=True)
class Entry:
    """One swimmer in markdown, in parts that a crowded card can leave out."""

    name: str
    state: str
    position: str
    activity: str
    gauges: list[str]
    advice: str
    in_trouble: bool

    def text(self, detail: int) -> str:
        """From 3, which has everything, down to 0."""
        head = self.name + (f": {self.state}" if self.state else "")
        if detail == 0:
            return f"{head} · {self.position}"
        place = " · ".join(filter(None, (self.position, self.activity if detail > 1 else "")))
        more = [*self.gauges, self.advice] if detail == 3 else self.gauges[:1]
        return "\n> ".join(filter(None, (head, place, *more)))


def entry(step: Step, me: Swimmer, *, hidden: bool, decided: bool = False) -> Entry:
    state = step.state(me)
    status = step.game.status(step, me)
    details = () if state == "dead" else status.words if hidden else status.figures
    words = details if state == "fit" else (state, *details)
    activity = outlook.activity(step, me)
    advice = outlook.advice(step, me)
    position = outlook.position(step, me) + (", losing ground" if me.losing_ground else "")
    return Entry(
        name=f"{_icon(step, me, state)} **{escape(me.name)}**",
        state=escape(shorten(", ".join(words), 80)),
        position=position.capitalize(),
        activity=escape(shorten(activity, 150)) + (" ✓" if decided and activity else ""),
        gauges=[] if hidden else [_gauge(gauge) for gauge in status.gauges],
        advice=f"💡 To help: {escape(shorten(advice, 150))}." if advice else "",
        in_trouble=not me.ashore and (state != "fit" or bool(me.held and step.submerged(me))),
    )


def entries(record: SceneRecord, step: Step, hidden: Container[int]) -> list[Entry]:
    return [
        entry(step, me, hidden=me.id in hidden, decided=me.id in record.snapshot.decided)
        for me in record.scene.swimmers
    ]


def text(everyone: list[Entry], room: int) -> str:
    """Everyone, in as much detail as fits."""
    for detail in (3, 2, 1):
        if len(whole := "\n\n".join(each.text(detail) for each in everyone)) <= room:
            return whole
    return "\n".join(shorten(each.text(0), room // len(everyone) - 1) for each in everyone)


def _icon(step: Step, me: Swimmer, state: State) -> str:
    if state != "fit":
        return _ICONS[state]
    return "🧍" if me.ashore else "🛟" if me.held else "🫧" if step.submerged(me) else "🏊"


def _gauge(gauge: Gauge) -> str:
    # Rounded up, so that the bar is empty only when nothing is left.
    filled = min(_BAR, -(-_BAR * gauge.left // max(1, gauge.full)))
    return f"{'▰' * filled}{'▱' * (_BAR - filled)} {gauge.text}"
