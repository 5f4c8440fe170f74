"""Simulated time, and all that happens as it passes: edges, interrupts, serial input, pauses.

Time moves only when the firmware sleeps or uses a bus. The firmware runs up to a deadline, and
at its first sleep past that it pauses and takes the parent's commands.
"""

import json
import struct
from binascii import unhexlify

from scoreband_sim.device import protocol
from scoreband_sim.device.link import link, settings
from scoreband_sim.device.protocol import NEVER
from scoreband_sim.device.uart import Uart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from scoreband_sim.device.link import Bytes

RISING, FALLING = 1, 2
_IRQ_QUEUE_LENGTH = 8
# A loop that waits without sleeping would stop time, so past this many looks each one costs some.
_FREE_GLANCES = 20_000
_GLANCE_US = 50


class Soc:
    def __init__(self) -> None:
        self.now: int = settings["now"]
        self.levels: list[int] = settings["levels"]
        self.uart = Uart()
        self.irqs: dict[int, tuple[int, Callable[[Any], object], object]] = {}
        self.edge_counts = [0] * len(self.levels)
        self.wake_sources: dict[str, tuple[list[int], int, bool]] = {}  # Pins, level, all at once.
        self.flash_counts = [0, 0, 0]
        self.flash_trap: list[Any] | None = None  # Writes still to go, and what then.
        self.interrupted = False
        self.stalled = False  # Time has passed in a flash operation.
        self.commands: dict[str, Callable[..., object]] = {"trap": self._set_trap}
        self.metered: bool = settings["cpu_factor"] > 0
        self._deadline = self.now
        self._alarm = 0  # Until this time nothing can happen.
        self._stop_at_output = False
        self._edges: list[list[int]] = []  # Time, pin, level.
        self._irq_queue: list[int] = []
        self._in_handler = False
        self._glances = 0
        self._asleep_us = 0

    def call(self, name: str, *arguments: object) -> None:
        link.send(protocol.CALL, self.now, 0, json.dumps([name, arguments]).encode())

    def trace(self, what: int, value: int = 0) -> None:
        if self.metered:
            link.send(protocol.TRACE, self.now, what + 8 * value)

    def halt(self, name: str, *arguments: object) -> "NoReturn":
        """Stop for good, with no exception that the firmware could see. The parent ends us."""
        self.call(name, *arguments)
        self._report()
        while True:
            link.receive()

    def glance(self) -> None:
        """Bring the inputs up to date before the firmware looks at one."""
        self._glances += 1
        if self._glances > _FREE_GLANCES:
            self._sleep_until(self.now + _GLANCE_US, False)
        elif self.now >= self._alarm:
            self._catch_up(False)

    def sleep(self, us: int) -> None:
        until = self.now + us
        if us > 0:
            self._glances = 0
        if until < self._alarm:
            self.now = until
        else:
            self._sleep_until(until, False)

    def light_sleep(self, us: int) -> None:
        self._catch_up(False)
        self._sleep_until(self.now + us, True)

    def write_serial(self, data: "Bytes") -> None:
        link.send(protocol.SERIAL_WRITE, self.now, 0, data)
        self._glances = 0
        if self._stop_at_output:
            self._deadline = self._alarm = 0

    def raise_irq(self, pin: int, edge: int) -> None:
        if pin in self.irqs and self.irqs[pin][0] & edge:
            # The interrupt waits for the flash, so many edges in one operation count as one.
            merged = self.stalled and pin in self._irq_queue
            if not merged and len(self._irq_queue) < _IRQ_QUEUE_LENGTH:
                self._irq_queue.append(pin)
                self._alarm = 0

    def interrupt(self) -> None:
        self.interrupted = True
        self._alarm = 0

    def raise_if_interrupted(self) -> None:
        if self.interrupted:
            self.interrupted = False
            raise KeyboardInterrupt

    def _sleep_until(self, until: int, light: bool) -> None:
        while True:
            self._catch_up(light)
            if self.now >= self._deadline:
                self.pause()
            elif self.now >= until or (light and self._woken()):
                return
            else:
                stop = min(until, self._deadline, self._next_edge_at())
                if light:
                    self._asleep_us += stop - self.now
                self.now = stop

    def _woken(self) -> bool:
        for pins, level, all_at_once in self.wake_sources.values():
            matches = [self.levels[pin] == level for pin in pins]
            if all(matches) if all_at_once else any(matches):
                return True
        return False

    def _next_edge_at(self) -> int:
        return self._edges[0][0] if self._edges else NEVER

    def _catch_up(self, asleep: bool) -> None:
        while self._next_edge_at() <= self.now:
            _, pin, level = self._edges.pop(0)
            if level != self.levels[pin] and not asleep:
                self.edge_counts[pin] += 1
                self.raise_irq(pin, RISING if level else FALLING)
            self.levels[pin] = level
        self.stalled = False
        if self.uart.next_byte_at <= self.now and self.uart.receive(self.now, asleep):
            self.interrupted = True
        self._alarm = min(self._deadline, self._next_edge_at(), self.uart.next_byte_at)
        self._run_handlers()
        self.raise_if_interrupted()

    def _run_handlers(self) -> None:
        while self._irq_queue and not self._in_handler:
            irq = self.irqs.get(self._irq_queue.pop(0))
            if irq:
                self._in_handler = True
                try:
                    irq[1](irq[2])
                finally:
                    self._in_handler = False

    def _report(self) -> None:
        counts = struct.pack(
            protocol.COUNTS, self._asleep_us, self.uart.bytes_taken, *self.flash_counts
        )
        self._asleep_us = self.uart.bytes_taken = 0
        self.flash_counts = [0, 0, 0]
        link.send(protocol.PAUSE, self.now, 0, counts)

    def pause(self) -> None:
        """Carry out the parent's commands until it says to run on."""
        self._deadline = NEVER  # A command may run firmware that sleeps.
        self._stop_at_output = False
        while True:
            self._report()
            name, arguments = json.loads(link.receive())
            if name == "run":
                break
            self.commands[name](*arguments)
        self._deadline, self._stop_at_output, edges, serial = arguments
        if edges:
            self._edges = sorted(self._edges + edges)
        if serial:
            self.uart.expect(unhexlify(serial), self.now)
        self._alarm = 0

    def _set_trap(self, trap: "list[Any] | None") -> None:
        self.flash_trap = trap


soc = Soc()
