"""The most that the heap holds, with everything done in one boot."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from scoreband.sports import SPORTS, TITLES
from scoreband_sim.watch import Watch
from scoreband_tools.bench import workloads
from scoreband_tools.bench.figures import Case, Figure
from scoreband_tools.bench.rig import Brisk
from scoreband_tools.bench.runs import Runs
from scoreband_tools.bench.tour import Tourist
from scoreband_tools.errors import Failure

_ROOMY_HEAP_BYTES = 600_000  # So that a peak over the budget is a figure and not a crash.
_PROBE = Path(__file__).with_name("heap_probe.py")
_TRANSFERS = ("push", "pull", "dump")
_ACCEPTED = '{"ok":true'

Act = Callable[[Watch], object]


class Gauged(Brisk):
    def __init__(self, **options: Any) -> None:
        probe = _PROBE.read_text()
        super().__init__(micropython=True, probe=probe, heap_bytes=_ROOMY_HEAP_BYTES, **options)

    def heap(self) -> tuple[int, int]:
        """What it holds now, and its peak since `restart_peak`."""
        live, peak = self.execute("gauge.look(), gauge.peak")
        return live, peak

    def restart_peak(self) -> None:
        self.execute("gauge.restart()")


class _Rehearsal(Tourist):
    """Reading the screen keeps code alive, so a second watch does that and notes each step."""

    def __init__(self, flash: Path) -> None:
        self.acts: list[Act] = []
        super().__init__(flash=flash, micropython=True, heap_bytes=_ROOMY_HEAP_BYTES)

    def tap(self, key: str) -> None:
        self.acts.append(lambda watch: watch.tap(key))
        super().tap(key)

    def hold(self, key: str) -> None:
        self.acts.append(lambda watch: watch.hold(key))
        super().hold(key)

    def send(self, line: str | bytes) -> str:
        reply = super().send(line)
        self.acts.append(partial(_expect, line, reply[: len(_ACCEPTED)]))
        return reply


def heap_peak_bytes(runs: Runs) -> Figure:
    """After every step, and all through a transfer. The worst case is inside any step."""
    stages: dict[str, Case] = {}
    with _Rehearsal(runs.season()) as rehearsal, Gauged(flash=runs.season()) as watch:
        for stage, detail in _steps(rehearsal):
            if stages and stage not in stages:
                watch.restart_peak()
            for act in rehearsal.acts:
                act(watch)
            rehearsal.acts.clear()
            live, peak = watch.heap()
            held = peak if stage.startswith(_TRANSFERS) else live
            known = stages.get(stage)
            if known and known.value >= held:
                held, detail = int(known.value), known.where
            stages[stage] = Case(stage, held, peak, detail)
    top = max(stages.values(), key=lambda case: case.value)
    worst = max(case.worst or 0 for case in stages.values())
    label = f"heap after a collection, at its largest: {top.label}"
    return Figure(label, top.value, worst, 160_000, modelled=False, cases=[*stages.values()])


def _steps(watch: _Rehearsal) -> Iterator[tuple[str, str]]:
    yield "start-up", ""
    workloads.push_roster(watch, entries=workloads.HISTORY_ENTRIES)
    yield f"push of 40 players, {workloads.HISTORY_ENTRIES} history entries", ""
    watch.roster()
    yield "pull of those", ""
    for sport, title in zip(SPORTS, TITLES):
        workloads.open_long_game(watch, sport)
        yield workloads.LONG_GAMES[sport], ""
        for step in watch.tour():
            yield f"{title}, its screens", f"{step.screen}: {step.action}"
        if sport == SPORTS[0]:
            watch.acts.append(partial(_expect, '{"cmd":"dump","last":2}', _ACCEPTED))
            yield "dump beside that game", ""
    watch.acts.append(partial(_expect, "dump", _ACCEPTED))
    yield f"dump of {workloads.SEASON_GAMES} games", ""


def _expect(line: str | bytes, start: str, watch: Watch) -> None:
    if not (reply := watch.send(line)).startswith(start):
        raise Failure(f"the watch gave an unexpected reply: {reply[:100]}")
