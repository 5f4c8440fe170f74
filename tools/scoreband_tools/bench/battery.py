"""How long a charge lasts, from the time that a real game spends in each state."""

from dataclasses import dataclass

from scoreband.rules.formats import format_values
from scoreband_sim.meter import Counters
from scoreband_tools.bench import workloads
from scoreband_tools.bench.play import Sample, saved_sample
from scoreband_tools.bench.rig import Metered

_BATTERY_MAH = 200
_AWAKE_MA, _ASLEEP_MA, _LIT_MA = 45, 2, 20
_POINT_S = 4 * 60


@dataclass(frozen=True)
class TimedGame:
    goals: list[Sample]
    points: list[Counters]  # From each goal to the next.
    whole: Counters


def hours(spent: Counters) -> float:
    charge = _AWAKE_MA * spent.awake_ms + _ASLEEP_MA * spent.asleep_ms + _LIT_MA * spent.lit_ms
    return _BATTERY_MAH * (spent.awake_ms + spent.asleep_ms) / charge


def play_timed_game() -> TimedGame:
    """By keys alone once it has begun, since the serial line keeps the watch awake."""
    goals, points = [], []
    with Metered() as watch:
        watch.new(teams=workloads.TEAMS, format="wfdf")
        start = watch.counters
        for team in workloads.goals(0):
            before = watch.counters
            watch.wait(_POINT_S)
            goals.append(saved_sample(watch, team.upper()))
            points.append(watch.counters - before)
            text = " ".join(cell[5] for cell in watch.cells())
            if "Winner" in text:
                break
            if "Halftime" in text:
                watch.wait(60 * format_values("wfdf")["halftimeMin"])
                watch.hold("a")
        return TimedGame(goals, points, watch.counters - start)
