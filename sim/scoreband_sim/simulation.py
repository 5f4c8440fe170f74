"""A whole watch as time passes: its power, its resets, and what reaches its keys and cable."""

import time
from dataclasses import replace

from scoreband_sim.chips.keys import Keys
from scoreband_sim.chips.panel import Rectangle
from scoreband_sim.chips.pcf8563 import Pcf8563
from scoreband_sim.circuit import Circuit
from scoreband_sim.device import protocol
from scoreband_sim.device.protocol import NEVER
from scoreband_sim.errors import HardwareFault, PowerLost
from scoreband_sim.flash import Flash
from scoreband_sim.meter import Counters, Event
from scoreband_sim.options import Options
from scoreband_sim.processor import Processor
from scoreband_sim.wiring import WIRINGS

_THUMB_LIFTS_US = 300_000
_SWITCH_ON_US = 2_000_000
_SWITCH_OFF_US = 6_000_000
_RESET_US = 1000
_SERIAL_CHUNK_BYTES = 256
_BOOT_TEXT = b"ets Jul 29 2019 12:21:46\r\n\r\nrst:0x1,boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n"


class Simulation:
    def __init__(self, flash: Flash, options: Options) -> None:
        self._flash, self._options = flash, options
        wiring = WIRINGS[flash.label.board]
        self.wiring = wiring if options.buzzer else replace(wiring, buzzer=None, motor=None)
        self.trace: list[Event] = []
        self.circuit = Circuit(self.wiring, self._clock_chip(), self._on_drawn)
        self.keys = Keys(self.wiring)
        self.processor = Processor(self.circuit, flash, options, self.trace)
        self.serial_backlog = bytearray()
        self.powered = False
        self.starts = self.draws = 0
        self._line_free_at = self._off_at = self._off_us = 0
        self._wake_at = NEVER
        self._wake_sources: list[tuple[list[int], int, bool]] = []
        self._trap: tuple[int, str] | None = None  # The flash write at which it springs, and how.
        self._hold_was_high = False

    @property
    def now(self) -> int:
        return self.processor.now

    def counters(self) -> Counters:
        counts = self.processor.counts
        return replace(
            counts,
            bus_bytes=self.circuit.bus_bytes,
            awake_ms=(self.now - self._off_us) / 1000 - counts.asleep_ms,
            lit_ms=self.circuit.lit_us(self.now) / 1000,
        )

    def save(self) -> None:
        self.note_date()
        self._flash.save()

    def note_date(self) -> None:
        if self.circuit.clock_chip:
            self._flash.label.clock = self.circuit.clock_chip.unix_seconds(self.now)

    def switch_on(self) -> None:
        """As the wearer does: a power key is still down when the firmware starts."""
        if key := self.wiring.power_key:
            self.keys.down_since[key] = self.now
            self.keys.move(key, False, self.now + _THUMB_LIFTS_US)
        self._power_up()

    def switch_off(self) -> None:
        self.processor.stop()
        self.circuit.power_down(self.now)
        self.serial_backlog.clear()
        self.powered, self._off_at, self._wake_at = False, self.now, NEVER

    def set_trap(self, writes: int, outcome: str) -> None:
        self._trap = (self.processor.counts.flash_writes + writes, outcome)
        if self.processor.running:
            self._send_trap()

    def run_until(self, until: int, stop_at_output: bool = False) -> None:
        processor = self.processor
        known_output = len(processor.output)
        self.follow_up()
        while self.now < until and not (stop_at_output and len(processor.output) > known_output):
            serial = self._next_serial_chunk()
            stop = min(until, self._next_stop())
            if processor.running:
                self._run_processor(stop, stop_at_output, serial)
            else:
                self._idle_until(stop)
            self.follow_up()

    def follow_up(self) -> None:
        """Deal with whatever the firmware or the keys have brought about."""
        self.keys.advance(self.now)
        if self.processor.halted:
            self._after_halt(*self.processor.halted)
        self._follow_power_switch()
        if self.powered and not self.processor.running and self._woken():
            self._start(protocol.DEEPSLEEP_RESET)
        while self.processor.crashes:
            self._options.on_crash(self.processor.crashes.pop(0))

    def _clock_chip(self) -> Pcf8563 | None:
        label, options = self._flash.label, self._options
        if not (self.wiring.clock_chip and options.clock_chip):
            return None
        date = label.clock if options.clock_valid else None
        if date is not None and options.real_date:
            date = date + max(0, time.time() - label.saved_at) if label.boots else time.time()
        return Pcf8563(date)

    def _on_drawn(self, now: int, area: Rectangle) -> None:
        self.draws += 1
        if self._options.meter:
            self.trace.append(Event(now / 1000, "pixels", area))

    def _next_serial_chunk(self) -> bytes:
        if self.now < self._line_free_at:
            return b""
        chunk = bytes(self.serial_backlog[:_SERIAL_CHUNK_BYTES])
        del self.serial_backlog[:_SERIAL_CHUNK_BYTES]
        self._line_free_at = self.now + len(chunk) * protocol.SERIAL_BYTE_US
        return chunk

    def _next_stop(self) -> int:
        times = [self._wake_at, self._line_free_at if self.serial_backlog else NEVER]
        if self.wiring.power_key or not self.processor.running:
            times.append(self.keys.next_move_at)
        if self.wiring.power_key in self.keys.down_since:
            since = self.keys.down_since[self.wiring.power_key]
            times += [since + _SWITCH_ON_US, since + _SWITCH_OFF_US]
        return min(at for at in [*times, NEVER] if at > self.now)

    def _run_processor(self, stop: int, stop_at_output: bool, serial: bytes) -> None:
        try:
            self.processor.run(stop, stop_at_output, self.keys.take_edges(), serial)
        except BaseException:
            self.switch_off()
            raise

    def _idle_until(self, stop: int) -> None:
        if self.powered:
            self.processor.counts.asleep_ms += (stop - self.now) / 1000
        else:
            self._off_us += stop - self.now
        self.processor.now = stop

    def _power_up(self) -> None:
        self.powered, self._hold_was_high = True, False
        self.circuit.power_up()
        self._start(protocol.PWRON_RESET)

    def _start(self, cause: int, raw_repl: bool = False) -> None:
        self.starts += 1
        self._wake_at = NEVER
        if cause != protocol.SOFT_RESET:
            self.processor.output += _BOOT_TEXT
        self.keys.repeat_edges()
        self.processor.start(cause, raw_repl, self.keys.levels())
        self._send_trap()

    def _send_trap(self) -> None:
        if self._trap:
            writes = self._trap[0] - self.processor.counts.flash_writes
            self.processor.command("trap", [writes, self._trap[1]] if writes > 0 else None)

    def _after_halt(self, reason: str, *details: object) -> None:
        if reason == "power_lost":
            self.switch_off()
            raise PowerLost("the power went in a flash operation")
        self._follow_power_switch()
        if not self.powered:
            return
        self.processor.stop()
        self.circuit.release(
            self.now, outputs=(reason, details[0]) != ("reset", protocol.SOFT_RESET)
        )
        if self._lacks_power():
            self._fail("a reset or deep sleep let go of the power-hold pin; it needs hold=True")
        match reason, details:
            case "reset", (int(cause), *raw):
                self.processor.now += _RESET_US
                self._start(cause, any(raw))
            case "deep_sleep", (int(ms), list(sources)):
                self._wake_at = self.now + ms * 1000 if ms else NEVER
                self._wake_sources = sources

    def _woken(self) -> bool:
        levels = self.keys.levels()
        return self.now >= self._wake_at or any(
            (all if all_at_once else any)(levels.get(pin) == level for pin in pins)
            for pins, level, all_at_once in self._wake_sources
        )

    def _lacks_power(self) -> bool:
        hold = self.wiring.power_hold
        if hold is None or self._options.usb or self.wiring.power_key in self.keys.down_since:
            return False
        return not self.circuit.levels.get(hold)

    def _follow_power_switch(self) -> None:
        key, hold = self.wiring.power_key, self.wiring.power_hold
        if key is None or hold is None:
            return
        since = self.keys.down_since.get(key, self.now)
        if not self.powered:
            if since >= self._off_at and self.now - since >= _SWITCH_ON_US:
                self._power_up()
        elif self.now - since >= _SWITCH_OFF_US and not self._options.usb:
            self.switch_off()
        elif not self._lacks_power():
            self._hold_was_high |= bool(self.circuit.levels.get(hold))
        elif self._hold_was_high:
            self.switch_off()
        else:
            self._fail(f"the power-hold pin GPIO{hold} was left low, so the watch died on battery")

    def _fail(self, cause: str) -> None:
        self.switch_off()
        raise HardwareFault(cause)
