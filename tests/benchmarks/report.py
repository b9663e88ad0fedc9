"""Figures beside their goals, and the machine that they came from."""

import platform
from pathlib import Path
from typing import NamedTuple

import psutil


class Row(NamedTuple):
    measure: str
    figure: str
    goal: str
    met: bool


def duration(seconds):
    if seconds >= 1:
        return f"{seconds:.3g} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.3g} µs"


def ratio_at_most(limit, measure, ours, theirs, unit=duration):
    figure = _comparison(ours, theirs, unit)
    return Row(measure, figure, f"at most {limit} x", ours / theirs <= limit)


def ratio_at_least(limit, measure, ours, theirs):
    figure = _comparison(ours, theirs, "{:,.0f}/s".format)
    return Row(measure, figure, f"at least {limit} x", ours / theirs >= limit)


def time_under(limit, measure, seconds, detail=None):
    figure = duration(seconds) + (f" ({detail})" if detail else "")
    return Row(measure, figure, f"under {duration(limit)}", seconds < limit)


def table(rows):
    lines = ["| Measure | Figure | Goal | Met |", "|---|---|---|---|"]
    lines += (
        f"| {row.measure} | {row.figure} | {row.goal} | {'yes' if row.met else '**no**'} |"
        for row in rows
    )
    return "\n".join(lines)


def machine():
    return (
        f"{_processor()}, {psutil.cpu_count()} logical cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB; {platform.system()} "
        f"{platform.machine()}; {platform.python_implementation()} {platform.python_version()}."
    )


def _comparison(ours, theirs, unit):
    return f"{ours / theirs:.2f} x ({unit(ours)} against {unit(theirs)})"


def _processor():
    """On Linux, `platform` does not know the model."""
    cpuinfo = Path("/proc/cpuinfo")
    for line in cpuinfo.read_text().splitlines() if cpuinfo.exists() else ():
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or "An unknown processor"
