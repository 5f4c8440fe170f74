"""Lays out the timings of actions, slowest first."""

from dataclasses import asdict
from statistics import median

from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_sim.wearer import Json
from scoreband_tools.bench.actions import SERIAL, Timing
from scoreband_tools.bench.speed import PRESS_BUDGET_MS
from scoreband_tools.bench.table import Row, aligned

_SHOWN = 25
_SCREEN_CHARS = 48
_NOTE = (
    "All are modelled milliseconds. Shown is the longest wait for the first pixels. Worst and\n"
    "Median run to the last pixel or byte. All three leave out erases, littlefs's housekeeping\n"
    "and the wire, which stand beside the worst. Add --json for every action."
)


def as_json(timings: list[Timing]) -> Json:
    actions = [
        {
            _camel(key): round(value, 1) if isinstance(value, float) else value
            for key, value in asdict(timing).items()
        }
        for timing in _slowest_first(timings)
    ]
    return {"modelled": True, "budgetMs": PRESS_BUDGET_MS, "actions": actions}


def as_text(timings: list[Timing]) -> str:
    groups = sorted({one.group: None for one in timings}, key=lambda group: group == SERIAL)
    tables = [_table(group, [one for one in timings if one.group == group]) for group in groups]
    return "\n\n".join([*tables, _NOTE])


def _table(group: str, timings: list[Timing]) -> str:
    times, erased = sum(t.times for t in timings), sum(t.times_with_erase for t in timings)
    heading = f"{group}: {len(timings):,} actions, made {times:,} times; {erased:,} met an erase"
    if group == DEFAULT_BOARD:
        heading += "\n" + _against_the_budget(timings)
    last = "Wire" if group == SERIAL else "Shown"
    rows: list[Row] = [("Worst", "Median", "Erases", "Housekeeping", last, "Input", "Action")]
    for one in _slowest_first(timings)[:_SHOWN]:
        spent = (one.ms, one.median_ms, one.erase_ms, one.housekeeping_ms)
        numbers = [
            f"{ms:,.0f}" for ms in (*spent, one.wire_ms if group == SERIAL else one.shown_ms)
        ]
        rows.append((*numbers, one.size, f"{_shortened(one.screen)}: {one.action}"))
    return f"{heading}\n{aligned(rows, range(5))}"


def _against_the_budget(timings: list[Timing]) -> str:
    lines = []
    for what, times in (
        ("First pixels", [one.shown_ms for one in timings]),
        ("Last pixel", [one.ms for one in timings]),
    ):
        over = sum(ms > PRESS_BUDGET_MS for ms in times)
        spread = f"median {median(times):,.0f} ms, worst {max(times):,.0f}"
        lines.append(f"{what}: {spread}; {over} actions over {PRESS_BUDGET_MS}")
    waits = sum(one.times_with_moment > 0 for one in timings)
    return "\n".join([*lines, f'{waits} actions first said "One moment"'])


def _slowest_first(timings: list[Timing]) -> list[Timing]:
    return sorted(timings, key=lambda one: -one.ms)


def _shortened(screen: str) -> str:
    """The sport and the last screens matter most."""
    sport, _, path = screen.partition(": ")
    names = path.split(" > ")
    while len(names) > 1 and len(" > ".join(names)) > _SCREEN_CHARS - len(sport):
        del names[0]
    return f"{sport}, {' > '.join(names)}" if path else sport


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
