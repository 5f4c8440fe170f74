"""The figures for goals and darts, and what they do to the flash."""

from statistics import fmean

from scoreband_tools.bench.figures import Case, Figure, mean_case
from scoreband_tools.bench.play import DART_PRESSES, GAMES, Sample
from scoreband_tools.bench.runs import Runs
from scoreband_tools.bench.workloads import LONG_GAME_DARTS

_GOAL_BUDGET_MS = 20
PRESS_BUDGET_MS = 100
_PLAYED = {
    "ultimate": ("ultimate", "rolling"),
    "ultimate, roster lines": ("ultimate", "roster"),
    "line caller": ("lines", ""),
    "Cricket": ("cricket", ""),
}


def goal_ms(runs: Runs) -> Figure:
    samples = runs.games("ultimate", "rolling").samples
    cases = [
        _whole_frame("the whole frame", samples),
        mean_case("held from rest", (one.shown.ms for one in runs.timed_game().goals)),
    ]
    return _goal("goal saved and its digit drawn", samples, runs, cases)


def roster_goal_ms(runs: Runs) -> Figure:
    samples = runs.games("ultimate", "roster").samples
    return _goal("the same, with lines from 40 players", samples, runs, [])


def _goal(label: str, samples: list[Sample], runs: Runs, cases: list[Case]) -> Figure:
    times = [one.shown.ms for one in samples]
    own = mean_case("erases and housekeeping aside", (one.shown.own_ms for one in samples))
    baseline = fmean(one.frame.ms for one in runs.baseline_games().samples)
    return Figure(label, fmean(times), max(times), _GOAL_BUDGET_MS, True, baseline, [own, *cases])


def next_line_ms(runs: Runs) -> Figure:
    costs = [one.frame for one in runs.games("ultimate", "roster").samples]
    times = [cost.ms for cost in costs]
    own = mean_case("erases and housekeeping aside", (cost.own_ms for cost in costs))
    label = "goal to the next line of those on screen"
    return Figure(label, fmean(times), max(times), PRESS_BUDGET_MS, cases=[own])


def dart_ms(runs: Runs) -> Figure:
    early, late, crowd = (
        runs.darts(throwers, opening)
        for throwers, opening in ((2, 0), (2, LONG_GAME_DARTS), (8, LONG_GAME_DARTS))
    )
    cases = [
        mean_case("early in a game", (one.shown.ms for one in early)),
        mean_case(f"at dart {LONG_GAME_DARTS}", (one.shown.ms for one in late)),
        mean_case("both, erases and housekeeping aside", (s.shown.own_ms for s in early + late)),
        _whole_frame("both, the whole frame", early + late),
        mean_case(f"8 throwers, at dart {LONG_GAME_DARTS}", (one.shown.ms for one in crowd)),
    ]
    return Figure(
        f"dart or undo saved and its marks drawn, mean of {DART_PRESSES}",
        max(cases[0].value, cases[1].value),
        max(one.shown.ms for one in early + late),
        budget=28,
        baseline=fmean(one.frame.ms for one in runs.baseline_darts().samples),
        cases=cases,
    )


def _whole_frame(label: str, samples: list[Sample]) -> Case:
    return mean_case(label, (one.frame.ms for one in samples))


def goal_bus_bytes(runs: Runs) -> Figure:
    sent = [one.bus_bytes for one in runs.games("ultimate", "rolling").samples]
    roster = (one.bus_bytes for one in runs.games("ultimate", "roster").samples)
    return Figure(
        "bytes sent to the display for a goal",
        fmean(sent),
        max(sent),
        budget=21_000,
        modelled=False,
        baseline=fmean(one.bus_bytes for one in runs.baseline_games().samples),
        cases=[mean_case("with lines from 40 players", roster)],
    )


def erases_per_event(runs: Runs) -> Figure:
    played = {name: runs.games(*kind) for name, kind in _PLAYED.items()}
    cases = [Case(name, run.erases / len(run.samples)) for name, run in played.items()]
    worst = max(case.value for case in cases)
    costs = [one.frame for run in played.values() for one in run.samples]
    housekeeping = [cost.housekeeping_ms for cost in costs if cost.erases]
    cases += [
        Case("% of presses that wait for an erase", 100 * fmean(c.erases > 0 for c in costs)),
        mean_case("their housekeeping, modelled ms", housekeeping or [0]),
        Case("% of presses followed by an erase", 100 * fmean(c.later_erases > 0 for c in costs)),
    ]
    baseline = runs.baseline_games()
    label = f"sector erases an event, worst sport, {GAMES} games filed"
    return Figure(label, worst, worst, 0.10, False, baseline.erases / len(baseline.samples), cases)
