"""Runs inside the firmware's interpreter before it boots, and keeps the heap's peak.

It holds nothing of the firmware's, so whatever that unloads is freed.
"""

import gc

from micropython import mem_current  # type: ignore[import-not-found]

from scoreband_sim.device import protocol
from scoreband_sim.device.link import link
from scoreband_sim.device.soc import soc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SAMPLE_EVERY_BYTES = 2048
_FIRMWARE_OUTPUT = (protocol.SPI_WRITE, protocol.SERIAL_WRITE)


class Gauge:
    """Looks at each flash operation, bus transfer and serial write, if the heap may have grown."""

    def __init__(self) -> None:
        self._gc: Any = gc
        self._trace, self._send = soc.trace, link.send
        soc.trace, link.send = self.trace, self.send  # type: ignore[method-assign]
        self._own = self.peak = self._next_at = 0

    def live(self) -> int:
        gc.collect()
        return int(self._gc.mem_alloc()) - self._own

    def restart(self) -> None:
        self.peak = self._next_at = 0

    def trace(self, what: int, value: int = 0) -> None:
        self._sample()
        self._trace(what, value)

    def send(self, kind: int, time_us: int, number: int, payload: "Any" = b"") -> None:
        if kind in _FIRMWARE_OUTPUT:
            self._sample()
        self._send(kind, time_us, number, payload)

    def _sample(self) -> None:
        if mem_current() >= self._next_at:
            self.look()

    def look(self) -> int:
        if not self._own:  # As the watch starts, when this probe's source has been let go.
            self._own = self.live()
        live = self.live()
        self.peak = max(self.peak, live)
        # Half of the way to the peak, as rounding to whole blocks can double what is asked for.
        self._next_at = mem_current() + max(_SAMPLE_EVERY_BYTES, (self.peak - live) // 2)
        return live


gauge = Gauge()
