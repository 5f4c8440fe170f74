"""The budgets that are counted, and so come out the same on every computer."""

from statistics import fmean

import pytest

from scoreband_tools.bench.heap import heap_peak_bytes
from scoreband_tools.bench.play import GAMES, play_games
from scoreband_tools.bench.runs import Runs


def test_ultimate_keeps_to_its_erases_and_bus_bytes():
    run = play_games("ultimate", "rolling", GAMES)
    assert 0 < fmean(goal.bus_bytes for goal in run.samples) <= 21_000
    assert 0 < run.erases / len(run.samples) <= 0.10


@pytest.mark.parametrize(
    ("sport", "lines", "games"),
    [("ultimate", "roster", 10), ("lines", "", 10), ("cricket", "", 4)],
)
def test_the_other_sports_keep_to_their_erases(sport, lines, games):
    run = play_games(sport, lines, games)
    assert 0 < run.erases / len(run.samples) <= 0.10


def test_the_heap_keeps_to_its_budget(tmp_path):
    figure = heap_peak_bytes(Runs(tmp_path))
    assert 0 < figure.value <= figure.budget, [(case.label, case.worst) for case in figure.cases]
