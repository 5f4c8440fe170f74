"""The ESP32 as the board sees it: starts the child process, and passes on what it does."""

import hashlib
import json
import struct
from collections.abc import Mapping
from typing import Any

from scoreband_sim import image
from scoreband_sim.child import Child
from scoreband_sim.chips.keys import Edge
from scoreband_sim.chips.ssd1681 import Ssd1681
from scoreband_sim.circuit import Circuit
from scoreband_sim.device import protocol
from scoreband_sim.errors import HardwareFault, SimError
from scoreband_sim.flash import Flash
from scoreband_sim.meter import Counters, Event, cpu_factor
from scoreband_sim.options import Options

_PINS = 40
_STORE_CHUNK_BYTES = 4096


class Processor:
    def __init__(
        self, circuit: Circuit, flash: Flash, options: Options, trace: list[Event]
    ) -> None:
        self._circuit, self._flash, self._options, self._trace = circuit, flash, options, trace
        self._sources = options.sources or image.sources(flash.label.board)
        self._child: Child | None = None
        self._result: list[Any] = []
        self._items: list[Any] = []
        self._retained: dict[str, object] = {}
        self.now = 0
        self.counts = Counters()  # Time asleep, and the flash's work.
        self.output = bytearray()
        self.serial_bytes_read = 0
        self.crashes: list[str] = []  # Not yet handled.
        self.listening = self.at_repl = False
        self.halted: list[Any] | None = None  # Why the child has stopped, and the details.

    @property
    def running(self) -> bool:
        return self._child is not None

    def install(self) -> None:
        """Format a new littlefs, and bring the firmware on it up to date."""
        label = self._flash.label
        files = {} if label.empty else image.compile_files(self._sources)
        hashes = {path: hashlib.sha256(data).hexdigest()[:16] for path, data in files.items()}
        if label.formatted and hashes == label.installed:
            return
        child = self._spawn({"format": not label.formatted, "cpu_factor": 0, "timed": False}, {})
        self.command("limit_heap")
        for path in sorted(label.installed.keys() | hashes.keys()):
            if label.installed.get(path) != hashes.get(path):
                child.command("store", path, path in files)
                if path in files:
                    for at in range(0, len(files[path]), _STORE_CHUNK_BYTES):
                        child.send(files[path][at : at + _STORE_CHUNK_BYTES])
                    child.send(b"")
                self._follow()
        self.stop()
        self.counts = Counters()
        label.formatted, label.installed = True, hashes

    def start(self, cause: int, raw_repl: bool, key_levels: Mapping[int, int]) -> None:
        """Leave the ESP32 paused just before boot.py."""
        if cause == protocol.PWRON_RESET:
            self._retained = {"wall_offset_us": -self.now, "rtc_memory": ""}
        if cause != protocol.SOFT_RESET:
            self._retained["ticks_offset_us"] = self._options.ticks_ms * 1000 - self.now
        self._flash.label.boots += 1
        self._spawn({"reset_cause": cause, "raw_repl": raw_repl}, key_levels)
        if self._flash.label.micropython:
            self.command("limit_heap")
        if self._options.probe:
            self.execute(self._options.probe)

    def stop(self) -> None:
        if self._child:
            self._child.end()
        self._child = self.halted = None
        self.listening = self.at_repl = False

    def run(self, until: int, stop_at_output: bool, edges: list[Edge], serial: bytes) -> None:
        self.command("run", until, stop_at_output, edges, serial.hex())

    def execute(self, source: str) -> Any:
        self._result, self._items = [None, "the watch stopped"], []
        self.command("execute", source)
        value, traceback = self._result
        if traceback:
            raise SimError(traceback)
        return self._items or json.loads(value)

    def command(self, name: str, *arguments: object) -> None:
        if not self._child or self.halted:
            raise SimError("the watch is off")
        self._child.command(name, *arguments)
        self._follow()

    def _spawn(self, overrides: Mapping[str, object], key_levels: Mapping[int, int]) -> Child:
        wiring, label, options = self._circuit.wiring, self._flash.label, self._options
        levels = {**self._circuit.levels, **key_levels}
        key_pins = list(wiring.keys.values())
        settings = {
            "now": self.now,
            "levels": [levels.get(pin, 0) for pin in range(_PINS)],
            "chip_pin": wiring.busy,
            "needs_pull_up": key_pins if wiring.keys_need_pull_up else [],
            "has_pull_down": key_pins if wiring.pressed_level else [],
            "unique_id": wiring.unique_id,
            "seed": label.boots << 32,
            "flash": str(self._flash.storage),
            "format": False,
            "heap_bytes": options.heap_bytes,
            "timed": options.timed or options.meter,
            "cpu_factor": cpu_factor() if options.meter else 0,
            **{"ticks_offset_us": 0, "wall_offset_us": 0, **self._retained},
            **overrides,
        }
        if not label.micropython:
            settings["flash_blocks"] = wiring.flash_blocks
            settings["sources"] = {name: str(path) for name, path in self._sources.items()}
        self._child = child = Child(settings, options.heap_bytes if label.micropython else None)
        self._follow()
        return child

    def _follow(self) -> None:
        """Act on the child's records until it pauses. After a failure it cannot go on."""
        assert self._child
        child, circuit = self._child, self._circuit
        try:
            while True:
                kind, now, number, payload = child.receive()
                self.now = now
                if kind == protocol.PIN_WRITE:
                    circuit.write_pin(now, number >> 1, number & 1)
                elif kind == protocol.SPI_WRITE:
                    circuit.write_spi(now, payload)
                elif kind == protocol.PAUSE:
                    self._count(payload)
                    return
                else:
                    self._act(child, kind, number, payload)
        except BaseException:
            self.stop()
            raise

    def _act(self, child: Child, kind: int, number: int, payload: bytes) -> None:
        circuit, now = self._circuit, self.now
        match kind:
            case protocol.I2C_TRANSFER:
                reply = circuit.transfer_i2c(now, number & 0xFF, payload, number >> 8)
                child.send(b"" if reply is None else b"\1" + reply)
            case protocol.PIN_ASK:
                assert isinstance(circuit.panel, Ssd1681)
                child.send(struct.pack(protocol.PIN_ANSWER, *circuit.panel.busy(now)))
            case protocol.SERIAL_WRITE:
                self.output += payload
                if self._options.meter:
                    self._trace.append(Event(now / 1000, "serial out", payload))
            case protocol.TRACE:
                value, what = divmod(number, 8)
                self._trace.append(Event(now / 1000, protocol.TRACED[what], _traced(what, value)))
            case protocol.CALL:
                name, arguments = json.loads(payload.decode(errors="replace"))
                self._answer(child, name, arguments)

    def _answer(self, child: Child, name: str, arguments: list[Any]) -> None:
        circuit = self._circuit
        match name:
            case "pin":
                circuit.set_up_pin(self.now, *arguments)
            case "pwm":
                circuit.set_pwm(self.now, *arguments)
            case "spi":
                circuit.set_up_spi(*arguments)
            case "i2c":
                circuit.set_up_i2c(*arguments)
            case "adc":
                child.send(b"%d" % circuit.read_adc(*arguments))
            case "retain":
                self._retained[arguments[0]] = arguments[1]
            case "result":
                self._result, self._items = arguments, []
            case "item":
                self._items.append(json.loads(arguments[0]))
            case "crash":
                self.crashes += arguments
            case "listening":
                self.listening = True
            case "repl":
                self.at_repl = True
            case "fault":
                raise HardwareFault(*arguments)
            case _:
                self.halted = [name, *arguments]

    def _count(self, payload: bytes) -> None:
        asleep_us, bytes_read, reads, programs, erases = struct.unpack(protocol.COUNTS, payload)
        self.serial_bytes_read += bytes_read
        self.counts.asleep_ms += asleep_us / 1000
        self.counts.flash_reads += reads
        self.counts.flash_programs += programs
        self.counts.flash_erases += erases


def _traced(what: int, value: int) -> int | bytes | tuple[int, int]:
    if what == protocol.PIN_READ:
        return divmod(value, 2)
    return bytes([value]) if what == protocol.SERIAL_READ else value
