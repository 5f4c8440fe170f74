"""The figures for a full watch and a long day: start-up, the dump and the battery."""

import json
from statistics import median

from scoreband.sports import SPORTS
from scoreband_sim.watch import Watch
from scoreband_tools.bench import workloads
from scoreband_tools.bench.baseline import baseline_watch
from scoreband_tools.bench.battery import hours
from scoreband_tools.bench.figures import Case, Figure
from scoreband_tools.bench.rig import Metered, Rig, wire_ms
from scoreband_tools.bench.runs import Runs
from scoreband_tools.errors import Failure

_STARTS = 5


def resume_ms(runs: Runs) -> Figure:
    cases, slowest = [], 0.0
    for sport in SPORTS:
        flash = runs.season()
        with Rig(flash=flash, micropython=True) as watch:
            workloads.open_long_game(watch, sport)
            state = watch.state()
        # With no probe, which would load some of the firmware ahead of time.
        with Watch(flash=flash, micropython=True, meter=True) as bare:
            times = [start_up_ms(bare) for _ in range(_STARTS)]
            if json.loads(bare.send("state"))["state"] != state:
                raise Failure(f"the watch did not come back in its game of {sport}")
        cases.append(Case(workloads.LONG_GAMES[sport], median(times), max(times)))
        slowest = max(slowest, *times)
    label = f"main.py to the game on screen, {workloads.SEASON_GAMES} games stored"
    return Figure(label, max(case.value for case in cases), slowest, 1500, cases=cases)


def start_up_ms(watch: Watch) -> float:
    """Cuts the power. The game is on screen once it is drawn and the backlight is on."""
    watch.trace.clear()
    before = watch.counters
    watch.cut()
    lit_at = watch.now_ms - (watch.counters - before).lit_ms
    shown_at = lit_at
    for event in watch.trace:
        if event.kind == "pin" and event.ms > lit_at:
            break
        if event.kind == "pixels":
            shown_at = max(shown_at, event.ms)
    return shown_at - next(event.ms for event in watch.trace if event.kind == "main")


def dump_ms_per_event(runs: Runs) -> Figure:
    with Metered(flash=runs.season()) as watch:
        reply = watch.send("dump")
        ms = watch.cost.ms
    games = json.loads(reply)["games"]
    events = sum(len(game.get("points", game.get("darts"))) for game in games)
    on_wire_ms = wire_ms(reply.encode())
    cases = [Case("events", events), Case("seconds in all", ms / 1000)]
    cases.append(Case("seconds on the wire", on_wire_ms / 1000))
    beyond = (ms - on_wire_ms) / events
    label = f"dump of {len(games)} games, an event, beyond the wire"
    return Figure(label, beyond, beyond, 1.5, cases=cases)


def play_hours(runs: Runs) -> Figure:
    game = runs.timed_game()
    whole_ms = game.whole.awake_ms + game.whole.asleep_ms
    with baseline_watch(runs.scratch) as watch:
        before = watch.counters
        watch.wait(10)
        baseline = hours(watch.counters - before)
    cases = [
        Case("minutes played", whole_ms / 60_000),
        Case("share awake", game.whole.awake_ms / whole_ms),
        Case("share lit", game.whole.lit_ms / whole_ms),
    ]
    label = "hours of a wfdf game on 200 mAh"
    worst = min(map(hours, game.points))
    return Figure(label, hours(game.whole), worst, 16, True, baseline, cases, more_is_better=True)
