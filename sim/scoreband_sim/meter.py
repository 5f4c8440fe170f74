"""What a watch counts and traces, and the pace of its modelled CPU."""

import subprocess
from dataclasses import astuple, dataclass
from functools import cache
from typing import NamedTuple

from scoreband_sim.chips.panel import Rectangle
from scoreband_sim.interpreter import micropython_path

# An ESP32 at 240 MHz is 45 times slower than a host that runs 116,000 pystones a second,
# and such a host takes this long over the loop below.
_REFERENCE_SLOWDOWN = 45
_REFERENCE_LOOP_US = 1325
_CALIBRATION = """
import time

class Tally:
    def __init__(self):
        self.counts = [0] * 8
        self.last = ""

    def add(self, index, name):
        if name != self.last:
            self.counts[index % 8] += len(name)
        self.last = name

def loop():
    tally, names = Tally(), {0: "a", 1: "bb", 2: "ccc"}
    start = time.ticks_us()
    for index in range(2000):
        tally.add(index * 3 // 2, names[index % 3])
    return time.ticks_diff(time.ticks_us(), start)

print(sorted(loop() for _ in range(60))[15])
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
    """How many times slower than this computer an ESP32 at 240 MHz runs MicroPython."""
    command = [str(micropython_path()), "-c", _CALIBRATION]
    loop_us = int(subprocess.run(command, capture_output=True, check=True).stdout)
    return _REFERENCE_SLOWDOWN * _REFERENCE_LOOP_US / loop_us
