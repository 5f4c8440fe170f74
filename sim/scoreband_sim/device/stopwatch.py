"""Charges the firmware's own CPU time to the simulated clock, when the watch is metered."""

import sys

from scoreband_sim.device.link import settings
from scoreband_sim.device.protocol import NEVER
from scoreband_sim.device.soc import soc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])

_ABSENT = object()
_WALL_CLOCK, _THREAD_CPU_CLOCK = (4, 16) if sys.platform == "darwin" else (1, 3)
# Only a stretch this long can hide a garbage collection, or another process's turn on the core.
_LONG_NS = 20_000
_PACE_EVERY_NS = 2_000_000
_PACE_SMOOTHING = 12
_TRIAL_CALLS = 32
_LEAST_GARBAGE_BYTES = 1024


class _Stopwatch:
    """It times by the wall clock, because asking for CPU time is a system call that takes longer
    than most of the firmware's stretches. Long stretches are then corrected."""

    def __init__(self) -> None:
        import gc
        from array import array

        import micropython  # type: ignore[import-not-found]

        from scoreband_sim.device.link import libc
        from scoreband_sim.device.pace import slowdown_percent

        self._gc: Any = gc
        self._micropython: Any = micropython
        self._slowdown_percent = slowdown_percent
        self._read_clock = libc.func("i", "clock_gettime", "ip")
        self._timespec = array("l", [0, 0])  # Reading a "q" would allocate.
        self._clock_ns = self._wall_ns  # Bound once, as binding allocates.
        self._percent = int(settings["cpu_factor"] * 100)
        self._started_ns = self._stopped_ns = self._paced_ns = self._away_ns = self._heap_mark = 0
        # These are in modelled time.
        self._owed_ns = self._emulator_collection_ns = 0
        self._call_ns = 40_000  # A first guess.
        self._depth = 1  # Of calls into the emulator; at 0 the firmware is running.

    def stop(self) -> None:
        self._depth += 1
        if self._depth > 1:
            return
        self._stopped_ns = self._wall_ns()
        spent_ns = self._stopped_ns - self._started_ns
        if spent_ns > _LONG_NS:
            charge_ns = self._modelled(spent_ns - self._newly_away_ns(self._stopped_ns))
            if self._newly_collected():
                charge_ns -= self._emulator_collection_ns
            self._owed_ns += max(charge_ns, 0)
        else:
            # Rounding a stretch up to nothing would turn the clock's jitter into a charge.
            self._owed_ns += self._modelled(spent_ns) - self._call_ns
        if self._owed_ns > 0:
            soc.now += self._owed_ns // 1000
            self._owed_ns %= 1000
        else:
            self._owed_ns = max(self._owed_ns, -self._call_ns)

    def start(self) -> None:
        self._depth -= 1
        if self._depth:
            return
        now_ns = self._wall_ns()
        if now_ns - self._stopped_ns > _LONG_NS:
            if now_ns - self._paced_ns > _PACE_EVERY_NS:
                self._keep_pace()
            self._newly_collected()
            now_ns = self._wall_ns()
            for _ in range(3):  # The system call is where the core is often lost.
                asked_ns = now_ns
                self._newly_away_ns(asked_ns)
                now_ns = self._wall_ns()
                if now_ns - asked_ns < _LONG_NS:
                    break
        self._started_ns = now_ns

    def calibrate(self) -> None:
        """Also finds the part of a collection that goes on the emulator's own objects."""
        self._nothing: Callable[[int], object] = emulated(lambda _: None)
        collections = []
        for _ in range(4 * _PACE_SMOOTHING):
            self._keep_pace()
            started_ns = self._wall_ns()
            self._gc.collect()
            collections.append(self._modelled(self._wall_ns() - started_ns))
        self._emulator_collection_ns = sorted(collections)[len(collections) // 2]

    def _keep_pace(self) -> None:
        """Follows the host's speed, which changes with its load, and with it what a call into
        the emulator costs beyond one to a built-in. That is not the firmware's to pay."""
        now, owed_ns, call_ns, depth = soc.now, self._owed_ns, self._call_ns, self._depth
        percent = self._slowdown_percent(self._clock_ns)
        self._percent += (percent - self._percent) // _PACE_SMOOTHING
        self._paced_ns, self._call_ns, self._depth = NEVER, 0, 1
        trial_ns = self._charge_ns(self._nothing) - self._charge_ns(abs)
        trial_ns = min(max(trial_ns, call_ns // 2), call_ns * 2)  # An interrupt may fall in it.
        self._call_ns = call_ns + (trial_ns - call_ns) // _PACE_SMOOTHING
        soc.now, self._owed_ns, self._depth = now, owed_ns, depth
        self._paced_ns = self._wall_ns()

    def _charge_ns(self, function: "Callable[[int], object]") -> int:
        before = soc.now
        self.start()
        for _ in range(_TRIAL_CALLS):
            function(0)
        self.stop()
        return (soc.now - before) * 1000 // _TRIAL_CALLS

    def _modelled(self, host_ns: int) -> int:
        return host_ns * self._percent // 100

    def _wall_ns(self, clock: int = _WALL_CLOCK) -> int:
        self._read_clock(clock, self._timespec)
        return self._timespec[0] * 1_000_000_000 + self._timespec[1]

    def _newly_away_ns(self, now_ns: int) -> int:
        """How long the process has been off the core since this was last asked."""
        before = self._away_ns
        self._away_ns = now_ns - self._wall_ns(_THREAD_CPU_CLOCK)
        return self._away_ns - before

    def _newly_collected(self) -> bool:
        """`mem_current` follows every allocation and explicit free, but no collection."""
        before = self._heap_mark
        self._heap_mark = int(self._gc.mem_alloc() - self._micropython.mem_current())
        return self._heap_mark < before - _LEAST_GARBAGE_BYTES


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
