"""`scoreband bench`: measure speed, flash wear, memory and battery life."""

import argparse
import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from rich.console import Console

from scoreband_sim.errors import FirmwareCrash
from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_sim.meter import cpu_factor
from scoreband_tools.bench import endurance, heap, presses, speed, table
from scoreband_tools.bench.cricket_games import read_games
from scoreband_tools.bench.figures import Figure
from scoreband_tools.bench.runs import Runs
from scoreband_tools.errors import Failure

MEASURES: dict[str, Callable[[Runs], Figure]] = {
    "goalMs": speed.goal_ms,
    "rosterGoalMs": speed.roster_goal_ms,
    "nextLineMs": speed.next_line_ms,
    "dartMs": speed.dart_ms,
    "goalBusBytes": speed.goal_bus_bytes,
    "erasesPerEvent": speed.erases_per_event,
    "pressesPerDart": presses.presses_per_dart,
    "heapPeakBytes": heap.heap_peak_bytes,
    "resumeMs": endurance.resume_ms,
    "dumpMsPerEvent": endurance.dump_ms_per_event,
    "playHours": endurance.play_hours,
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=Path, metavar="FILE", help="Cricket games to enter, a line of JSON each")
    add("--only", metavar="KEY,...", help=f"measure only these, of: {', '.join(MEASURES)}")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--markdown", action="store_true", help="print the table of docs/figures.md")


def run(arguments: argparse.Namespace) -> None:
    keys = _chosen(arguments.only)
    league = read_games(arguments.games) if arguments.games else None
    figures = {}
    with tempfile.TemporaryDirectory() as scratch, Console(stderr=True).status("") as status:
        runs = Runs(Path(scratch), league)
        for key in keys:
            status.update(f"Measuring {key}")
            try:
                figures[key] = MEASURES[key](runs)
            except FirmwareCrash as crash:
                raise Failure(f"the firmware crashed in {key}: {' '.join(str(crash).split())}")
    if arguments.json:
        host = {"board": DEFAULT_BOARD, "cpuFactor": cpu_factor()}
        print(json.dumps(table.as_json(figures) | host, indent=1))
    else:
        print((table.as_markdown if arguments.markdown else table.as_text)(figures))


def _chosen(only: str | None) -> list[str]:
    keys = list(MEASURES) if only is None else [key.strip() for key in only.split(",")]
    for key in keys:
        if key not in MEASURES:
            raise Failure(f"there is no figure {key!r}; choose from {', '.join(MEASURES)}")
    return keys
