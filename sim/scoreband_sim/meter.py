"""What a watch counts and traces, and the pace of its modelled CPU."""

import inspect
import subprocess
from dataclasses import astuple, dataclass
from functools import cache
from typing import NamedTuple

from scoreband_sim.chips.panel import Rectangle
from scoreband_sim.device import pace
from scoreband_sim.interpreter import micropython_path

_CALIBRATION = """
import time
print(sorted(slowdown_percent(time.time_ns) for _ in range(200))[100])
"""


@dataclass
class Counters:
    """Totals since the watch was made. Subtract two readings for the cost of what lay between."""

    bus_bytes: int = 0  # Sent to the display.
    awake_ms: float = 0
    asleep_ms: float = 0
    lit_ms: float = 0
    flash_reads: int = 0
    flash_programs: int = 0
    flash_erases: int = 0

    @property
    def flash_writes(self) -> int:
        """The operations that `cut_at` and `interrupt_at` count."""
        return self.flash_programs + self.flash_erases

    def __sub__(self, earlier: "Counters") -> "Counters":
        return Counters(*(now - then for now, then in zip(astuple(self), astuple(earlier))))


class Event(NamedTuple):
    """Something that a metered watch did, stamped with the modelled time at which it was done.

    | kind                       | value                                      |
    |----------------------------|--------------------------------------------|
    | "main"                     | 0: main.py is about to be read             |
    | "wake"                     | 0: a `sleep_ms` or a light sleep has ended |
    | "pin"                      | the pin that was read, and its level       |
    | "read", "program", "erase" | bytes of flash                             |
    | "pixels"                   | the x, y, width and height now on the panel |
    | "serial in", "serial out"  | the bytes                                  |
    """

    ms: float
    kind: str
    value: int | bytes | tuple[int, int] | Rectangle


@cache
def cpu_factor() -> float:
    """How many times slower than this computer an ESP32 is. A metered watch starts from this."""
    command = [str(micropython_path()), "-c", inspect.getsource(pace) + _CALIBRATION]
    return int(subprocess.run(command, capture_output=True, check=True).stdout) / 100
