"""Watches that run the shipped start-up files and drivers under a bare stand-in for the core."""

from pathlib import Path

import pytest

from scoreband_sim import image
from scoreband_sim.watch import Watch

DRIVER_FILES = tuple(
    "/lib/scoreband/" + name for name in ("drivers/", "crash", "pack", "__init__")
)


class BareWatch(Watch):
    def __init__(self, board, files=(), **options):
        sources = {
            name: path
            for name, path in image.sources(board).items()
            if name.startswith(DRIVER_FILES) or not name.startswith("/lib/")
        }
        sources["/lib/scoreband/app.py"] = Path(__file__).with_name("bare_app.py")
        self.crashes = []
        options.setdefault("on_crash", self.crashes.append)
        super().__init__(board, sources={**sources, **dict(files)}, **options)

    def ask(self, expression):
        self.execute("from scoreband.app import app\nboard = app.board")
        return self.execute(expression)

    def order(self, source, then_ms=20):
        """Have the firmware's own loop run `source`, at its next turn."""
        self.ask(f"app.orders.append({source!r})")
        self.run(then_ms)

    def presses(self):
        """The edges so far, such as "Aa" for a going down and up."""
        return "".join(key.upper() if down else key for key, down, _ in self.ask("app.edges"))


@pytest.fixture
def bare_watch():
    watches = []

    def start(board="m5stickc-plus2", expect_crashes=False, **options):
        watches.append((BareWatch(board, **options), expect_crashes))
        return watches[-1][0]

    yield start
    for watch, expect_crashes in watches:
        watch.close()
        assert expect_crashes or not watch.crashes
