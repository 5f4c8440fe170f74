"""Runs inside the firmware's interpreter before it boots, and keeps the heap's peak.

It holds nothing of the firmware's, so whatever that unloads is freed.
"""

import gc

from micropython import mem_total  # type: ignore[import-not-found]

from scoreband_sim.device import protocol
from scoreband_sim.device.link import link
from scoreband_sim.device.soc import soc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SAMPLE_EVERY_BYTES = 1024
_FIRMWARE_OUTPUT = (protocol.SPI_WRITE, protocol.SERIAL_WRITE)


class Gauge:
    """Looks at each flash operation, bus transfer and serial write, if the heap may have grown."""

    def __init__(self) -> None:
        self._gc: Any = gc
        self._trace, self._send = soc.trace, link.send
        soc.trace, link.send = self.trace, self.send  # type: ignore[method-assign]
        self._own = self._peak = self._next_at = 0

    def zero(self) -> None:
        self._own += self.live()

    def live(self) -> int:
        gc.collect()
        return int(self._gc.mem_alloc()) - self._own

    def take_peak(self) -> int:
        peak, self._peak = max(self._peak, self.live()), 0
        return peak

    def trace(self, what: int, value: int = 0) -> None:
        self._sample()
        self._trace(what, value)

    def send(self, kind: int, time_us: int, number: int, payload: "Any" = b"") -> None:
        if kind in _FIRMWARE_OUTPUT:
            self._sample()
        self._send(kind, time_us, number, payload)

    def _sample(self) -> None:
        if mem_total() >= self._next_at:
            self._peak = max(self._peak, self.live())
            self._next_at = mem_total() + _SAMPLE_EVERY_BYTES


gauge = Gauge()
