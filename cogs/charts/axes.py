"""Axes: scales, and ticks at round values whose labels do not overlap."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import count, pairwise
from math import floor, log10

from cogs.charts import look
from cogs.charts.canvas import Canvas
from cogs.charts.lettering import width_of

_MOST_TICKS = 12


@dataclass(frozen=True)
class Scale:
    """Maps the values from `low` to `high` onto the canvas, from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        # Subtracting first keeps huge integers exact.
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)


@dataclass(frozen=True)
class Tick:
    x: float
    label: str

    @property
    def label_span(self) -> tuple[float, float]:
        """Centred on the tick, unless that would run off the canvas."""
        width = width_of(self.label, look.SMALL)
        left = min(max(self.x - width / 2, 4), look.WIDTH - 4 - width)
        return left, left + width


def round_steps(at_least: float) -> Iterator[float]:
    """The series 1, 2, 5, 10, 20... from the given size up. Whole steps are exact integers."""
    powers = count(floor(log10(at_least)))
    steps = (digit * 10**power for power in powers for digit in (1, 2, 5))
    return (step for step in steps if step >= at_least)


def multiples(step: float, low: float, high: float) -> list[float]:
    first, last = -int(-low // step), int(high // step)
    return [index * step for index in range(first, last + 1)]


def fitting_ticks(scale: Scale, step: float, label: Callable[[float], str]) -> list[Tick] | None:
    """A tick at each multiple of the step, or None if their labels would crowd each other."""
    if scale.high - scale.low > step * _MOST_TICKS:
        return None
    ticks = [Tick(scale(value), label(value)) for value in multiples(step, scale.low, scale.high)]
    return ticks if have_room(ticks) else None


def have_room(ticks: Iterable[Tick], gap: float = 12) -> bool:
    return all(right.label_span[0] - left.label_span[1] >= gap for left, right in pairwise(ticks))


def number_ticks(scale: Scale, unit: str = "", finest: float = 1) -> list[Tick]:
    def label(value: float) -> str:
        return f"{format_number(value)} {unit}".strip()

    steps = round_steps(max(finest, (scale.high - scale.low) // _MOST_TICKS))
    options = (fitting_ticks(scale, step, label) for step in steps)
    return next(ticks for ticks in options if ticks is not None)


def format_number(value: float) -> str:
    """In full, to two decimal places, unless a suffix or an exponent saves a lot of room."""
    size = abs(value)
    text = f"{Decimal(value):,.2f}".rstrip("0").rstrip(".") if round(size, 2) else "0"
    if size >= 10**18:
        text = f"{Decimal(value):.3g}"
    elif 10**6 <= size < 10**9 and size % 10**4 == 0:
        text = f"{value / 10**6:g}M"
    elif 10**4 <= size < 10**6 and size % 10**3 == 0:
        text = f"{value / 10**3:g}k"
    return text.replace("-", "−")


def draw_ticks(canvas: Canvas, ticks: Iterable[Tick], top: float, colour: str) -> None:
    for tick in ticks:
        canvas.line([(tick.x, top), (tick.x, top + 4)], colour)
        canvas.text((tick.label_span[0], top + 13), tick.label, look.SMALL, colour)
