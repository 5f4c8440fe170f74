"""Each stress test runs a seeded sample, or with `--full` all of its cases."""

from collections import Counter
from functools import partial

import pytest


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the stress tests in full")


def pytest_generate_tests(metafunc):
    """A test that takes `case` is given each of its module's `cases(full)`."""
    if "case" in metafunc.fixturenames:
        cases = metafunc.module.cases(metafunc.config.getoption("full", False))
        metafunc.parametrize("case", cases, ids=lambda case: "-".join(map(str, case)))


def pytest_terminal_summary(terminalreporter):
    totals = Counter()
    for report in terminalreporter.getreports(""):
        if report.when == "teardown":
            totals.update(dict(report.user_properties))
    totals["cuts"] = sum(totals[name] for name in totals if name.startswith("cuts: "))
    if totals := +totals:
        terminalreporter.section("stress")
        for name, amount in sorted(totals.items()):
            terminalreporter.line(f"{amount:9,} {name}")


@pytest.fixture
def full(request):
    return request.config.getoption("full", False)


@pytest.fixture
def tally(record_property):
    """Counts what the test has tried, for the totals at the end of the run."""
    counts = Counter()
    yield counts
    for name, amount in counts.items():
        record_property(name, amount)


@pytest.fixture
def wear(wear):
    """Here every watch runs real MicroPython on littlefs."""
    return partial(wear, micropython=True)
