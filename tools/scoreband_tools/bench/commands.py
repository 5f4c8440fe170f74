"""Times the `scoreband` commands against a metered watch, on a small season and a large one."""

import io
import json
import time
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from scoreband.rules.roster import MOST_PLAYERS
from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_sim.watch import Watch
from scoreband_tools import cli
from scoreband_tools.bench import workloads
from scoreband_tools.bench.runs import Runs
from scoreband_tools.bench.table import Row, aligned
from scoreband_tools.errors import Failure

Seconds = dict[str, dict[str, float]]  # By command, then by size.

_SMALL_GAMES = 10
_NOTE = (
    f"Small is {_SMALL_GAMES} games, and a push of {workloads.SMALL_ROSTER} players. Large is "
    f"{workloads.SEASON_GAMES} games, and a push of\n{MOST_PLAYERS} players with "
    f"{workloads.HISTORY_ENTRIES} history entries. Times are modelled seconds with the wire, but "
    "for\nthe report's, which are this computer's own."
)


def time_commands(runs: Runs) -> Seconds:
    small = runs.scratch / "small"
    workloads.build_season(small, DEFAULT_BOARD, _SMALL_GAMES)
    times: Seconds = {}
    for size, flash, players, entries in (
        ("small", small, workloads.SMALL_ROSTER, 0),
        ("large", runs.season(), MOST_PLAYERS, workloads.HISTORY_ENTRIES),
    ):
        squad, roster = workloads.players(players), runs.scratch / "roster.json"
        roster.write_text(
            json.dumps({"players": squad, "history": workloads.history(squad, entries)})
        )
        for command, seconds in _time_each(flash, roster, runs.scratch / "dump.json"):
            times.setdefault(command, {})[size] = round(seconds, 1)
    return times


def as_text(times: Seconds) -> str:
    rows: list[Row] = [("Command", "Small", "Large")]
    rows += [(name, f"{one['small']:.1f}", f"{one['large']:.1f}") for name, one in times.items()]
    return f"{aligned(rows, range(1, 3))}\n\n{_NOTE}"


def _time_each(flash: Path, roster: Path, dump: Path) -> Iterator[tuple[str, float]]:
    with Watch(flash=flash, micropython=True, meter=True, usb=True) as watch:
        yield "info", seconds_on(watch, "info")
        yield "dump --last", seconds_on(watch, "dump", "--last", "-o", dump)
        yield "dump", seconds_on(watch, "dump", "-o", dump)
        yield "roster push", seconds_on(watch, "roster", "push", roster)
        yield "roster pull", seconds_on(watch, "roster", "pull", "-o", roster)
        yield "delete --all", seconds_on(watch, "delete", "--all", "--yes")
    _give_own_ids(dump)
    with Watch(micropython=True, meter=True, usb=True) as watch:
        yield "restore", seconds_on(watch, "restore", dump)
        yield "restore, none missing", seconds_on(watch, "restore", dump)
    for ending in (".html", ".csv"):
        began = time.perf_counter()
        _run(None, "report", dump, "-o", dump.with_suffix(ending))
        yield f"report to {ending}", time.perf_counter() - began


def _give_own_ids(path: Path) -> None:
    """The season's games are copies, and a restore would read every log to tell them apart."""
    dump = json.loads(path.read_bytes())
    for number, game in enumerate(dump["games"]):
        game["id"] = f"{number:08x}"
    path.write_text(json.dumps(dump))


def seconds_on(watch: Watch, *words: object) -> float:
    began_ms = watch.now_ms
    _run(watch, *words, "--sim")
    watch.trace.clear()
    return (watch.now_ms - began_ms) / 1000


def _run(watch: Watch | None, *words: object) -> None:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as messages:
        failed = cli.main([*map(str, words)], watch=watch)
    if failed:
        raise Failure(f"{words[0]} failed: {messages.getvalue().splitlines()[-1]}")
