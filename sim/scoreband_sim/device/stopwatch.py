"""Charges the firmware's own CPU time to the simulated clock, when the watch is metered."""

import sys

from scoreband_sim.device.link import settings
from scoreband_sim.device.soc import soc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])

_ABSENT = object()
_THREAD_CPU_CLOCK = 16 if sys.platform == "darwin" else 3


class _Stopwatch:
    def __init__(self) -> None:
        from array import array

        from scoreband_sim.device.link import libc

        self._read_clock = libc.func("i", "clock_gettime", "ip")
        self._timespec = array("q", [0, 0])
        self._percent = int(settings["cpu_factor"] * 100)
        self._started_ns = self._owed_ns = 0
        self.overhead_ns = 0
        self.depth = 1  # Of calls into the emulator; at 0 the firmware is running.

    def _cpu_ns(self) -> int:
        self._read_clock(_THREAD_CPU_CLOCK, self._timespec)
        return self._timespec[0] * 1_000_000_000 + self._timespec[1]

    def stop(self) -> None:
        self.depth += 1
        if self.depth == 1:
            spent_ns = self._cpu_ns() - self._started_ns - self.overhead_ns
            self._owed_ns += max(spent_ns, 0) * self._percent // 100
            soc.now += self._owed_ns // 1000
            self._owed_ns %= 1000

    def start(self) -> None:
        self.depth -= 1
        if not self.depth:
            self._started_ns = self._cpu_ns()

    def calibrate(self) -> None:
        """Find what stopping and starting cost, which is not the firmware's to pay."""
        nothing: Callable[[int], None] = emulated(lambda _: None)
        now, costs = soc.now, []
        for _ in range(9):
            before = soc.now
            self.start()
            for _ in range(100):
                nothing(0)
            self.stop()
            costs.append((soc.now - before) * 1000 // self._percent)
        self.overhead_ns = min(costs)
        soc.now = now


def emulated(function: "Function") -> "Function":
    """Keep a function's CPU time out of the firmware's. It takes up to four plain arguments."""
    if not _stopwatch:
        return function
    stop, start = _stopwatch.stop, _stopwatch.start

    # With *arguments, each call would leave garbage for the firmware to collect.
    def unmetered(
        a: object = _ABSENT, b: object = _ABSENT, c: object = _ABSENT, d: object = _ABSENT
    ) -> object:
        stop()
        try:
            if b is _ABSENT:
                return function() if a is _ABSENT else function(a)
            if d is _ABSENT:
                return function(a, b) if c is _ABSENT else function(a, b, c)
            return function(a, b, c, d)
        finally:
            start()

    return unmetered  # type: ignore[return-value]


def start() -> None:
    if _stopwatch:
        _stopwatch.calibrate()
        _stopwatch.start()


_stopwatch = _Stopwatch() if soc.metered else None
