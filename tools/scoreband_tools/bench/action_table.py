"""Lays out the timings of actions, slowest first."""

from dataclasses import asdict

from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_sim.wearer import Json
from scoreband_tools.bench.actions import SERIAL, Timing
from scoreband_tools.bench.speed import PRESS_BUDGET_MS
from scoreband_tools.bench.table import Row, aligned

_SHOWN = 25
_SCREEN_CHARS = 48
_NOTE = (
    "All are modelled milliseconds. Worst and Median leave out erases, littlefs's housekeeping\n"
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
        slow = sum(one.ms > PRESS_BUDGET_MS for one in timings)
        usually = sum(one.median_ms > PRESS_BUDGET_MS for one in timings)
        heading += f"\nOver {PRESS_BUDGET_MS} ms: {slow} at their worst, {usually} at their median"
    wire = ("Wire",) if group == SERIAL else ()
    rows: list[Row] = [("Worst", "Median", "Erases", "Housekeeping", *wire, "Input", "Action")]
    for one in _slowest_first(timings)[:_SHOWN]:
        spent = (one.ms, one.median_ms, one.erase_ms, one.housekeeping_ms, one.wire_ms)
        numbers = [f"{ms:,.0f}" for ms in spent[: 4 + len(wire)]]
        rows.append((*numbers, one.size, f"{_shortened(one.screen)}: {one.action}"))
    return f"{heading}\n{aligned(rows, range(4 + len(wire)))}"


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
