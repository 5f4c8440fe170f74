"""The budgets that are counted, and so come out the same on every computer."""

import pytest

from scoreband_tools.bench.runs import Runs
from scoreband_tools.commands.bench import MEASURES


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    return Runs(tmp_path_factory.mktemp("bench"))


@pytest.mark.parametrize("key", ["goalBusBytes", "erasesPerEvent", "heapPeakBytes"])
def test_the_budget_holds(runs, key):
    figure = MEASURES[key](runs)
    assert 0 < figure.value <= figure.budget, figure.cases
