"""`scoreband bench`: measure speed, flash wear, memory and battery life."""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from scoreband_sim.errors import FirmwareCrash
from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_sim.image import BOARDS
from scoreband_sim.meter import cpu_factor
from scoreband_tools.bench import action_table, commands, endurance, heap, presses, speed, table
from scoreband_tools.bench.actions import time_actions
from scoreband_tools.bench.cricket_games import read_games
from scoreband_tools.bench.figures import Figure
from scoreband_tools.bench.runs import Runs
from scoreband_tools.errors import Failure
from scoreband_tools.output import say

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
    add("--actions", action="store_true", help="instead, time every key action and command")
    add("--commands", action="store_true", help="instead, time the other scoreband commands")
    add("--board", choices=BOARDS, help="with --actions: only this board")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--markdown", action="store_true", help="print the figures as a Markdown table")


def run(arguments: argparse.Namespace) -> None:
    if arguments.actions and (arguments.only or arguments.games or arguments.markdown):
        raise Failure("--actions takes only --board and --json")
    if arguments.commands and (
        arguments.actions or arguments.only or arguments.games or arguments.markdown
    ):
        raise Failure("--commands takes only --json")
    if arguments.board and not arguments.actions:
        raise Failure(f"--board needs --actions: the budgets are for {DEFAULT_BOARD}")
    league = read_games(arguments.games) if arguments.games else None
    with tempfile.TemporaryDirectory() as scratch:
        report = _time_actions if arguments.actions else _measure_figures
        report = _time_commands if arguments.commands else report
        print(report(Runs(Path(scratch), league), arguments))


def _measure_figures(runs: Runs, arguments: argparse.Namespace) -> str:
    figures = {}
    for key in _chosen(arguments.only):
        with _measuring(key):
            figures[key] = MEASURES[key](runs)
    if arguments.json:
        host = {"board": DEFAULT_BOARD, "cpuFactor": cpu_factor()}
        return json.dumps(table.as_json(figures) | host, indent=1)
    return (table.as_markdown if arguments.markdown else table.as_text)(figures)


def _time_actions(runs: Runs, arguments: argparse.Namespace) -> str:
    timings = []
    for board in [arguments.board] if arguments.board else BOARDS:
        with _measuring(f"the actions of {board}"):
            timings += time_actions(runs, board, False) + time_actions(runs, board, True)
    if arguments.json:
        return json.dumps(action_table.as_json(timings), indent=1)
    return action_table.as_text(timings)


def _time_commands(runs: Runs, arguments: argparse.Namespace) -> str:
    with _measuring("the commands"):
        times = commands.time_commands(runs)
    return json.dumps({"seconds": times}, indent=1) if arguments.json else commands.as_text(times)


@contextmanager
def _measuring(what: str) -> Iterator[None]:
    # With no spinner, whose thread would compete with the firmware for the processor.
    if sys.stderr.isatty():
        say(f"Measuring {what}")
    try:
        yield
    except FirmwareCrash as crash:
        raise Failure(f"the firmware crashed, measuring {what}: {' '.join(str(crash).split())}")


def _chosen(only: str | None) -> list[str]:
    keys = list(MEASURES) if only is None else [key.strip() for key in only.split(",")]
    for key in keys:
        if key not in MEASURES:
            raise Failure(f"there is no figure {key!r}; choose from {', '.join(MEASURES)}")
    return keys
