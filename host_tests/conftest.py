from contextlib import ExitStack, suppress

import pytest

from scoreband_sim.errors import SimError
from scoreband_sim.image import BOARDS
from scoreband_sim.interpreter import micropython_path
from scoreband_sim.watch import Watch
from wearer import Wearer

# The stress tests keep their assertions in helper modules.
pytest.register_assert_rewrite("stress")


def pytest_sessionstart():
    """Fetches MicroPython now, or the first test to need it would find that on its stderr."""
    with suppress(SimError):  # Offline, the tests that need only CPython can still run.
        micropython_path()


@pytest.fixture(autouse=True)
def private_default_flash(tmp_path_factory, monkeypatch):
    """No test may touch the flash that `make sim` keeps."""
    folder = tmp_path_factory.getbasetemp() / "user-data"
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: folder / name)


def maker(kind):
    """Makes watches as `kind` does, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(kind(*arguments, **options))


@pytest.fixture
def make_watch():
    yield from maker(Watch)


@pytest.fixture
def wear():
    yield from maker(Wearer)


@pytest.fixture
def wearer(wear):
    return wear()


@pytest.fixture
def watch(make_watch):
    return make_watch()


@pytest.fixture(params=BOARDS)
def board(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["cpython", "micropython"])
def micropython(request):
    return request.param
