"""Bytes to and from a board that may be asleep, busy, at its REPL or switched off."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from serial import SerialException

from scoreband_tools.errors import Failure

PROMPT = b">>> "

# Every wait is a number of reads that last this long, so it holds in simulated time too.
_TICK_S = 0.005
_READ_BYTES = 65536
# The watch sleeps for up to a second and then listens for 20 ms; a byte keeps it up for 10 s.
_KNOCK_S = 1.2
_SURELY_AWAKE_S = 5
# Its input holds 259 bytes, and is not emptied while it draws or saves.
BURST_BYTES = 250
_PIECE_BYTES = 100
_PIECE_GAP_S = 0.05

_CTRL_B, _CTRL_C, _CTRL_D = b"\x02", b"\x03", b"\x04"
_INTERRUPT_TRIES = 3
_RESET_PULSE_S = 0.1


class Port(Protocol):
    timeout: float | None

    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...


class Wire:
    def __init__(self, port: Port) -> None:
        self._port = port
        port.timeout = _TICK_S
        self.heard = bytearray()
        self._written_at = float("-inf")
        self._ticks_since_write = 0

    def send_line(self, line: bytes) -> None:
        quiet_s = max(time.monotonic() - self._written_at, self._ticks_since_write * _TICK_S)
        if quiet_s > _SURELY_AWAKE_S:
            self.knock()
        line += b"\n"
        piece_bytes = BURST_BYTES if len(line) <= BURST_BYTES else _PIECE_BYTES
        for start in range(0, len(line), piece_bytes):
            if start:
                self.pause(_PIECE_GAP_S)
            self.write(line[start : start + piece_bytes])

    def knock(self) -> None:
        """Send blank lines for as long as the watch could stay asleep."""
        for _ in _ticks(_KNOCK_S):
            self.write(b"\n")
            self._listen()

    def pause(self, seconds: float) -> None:
        for _ in _ticks(seconds):
            self._listen()

    def wait_for(self, pattern: bytes, seconds: float) -> bool:
        """Listen until the regular expression is in what has been heard."""
        for _ in _ticks(seconds):
            if self._listen() and re.search(pattern, self.heard):
                return True
        return bool(re.search(pattern, self.heard))

    def receive(self, silence_s: float) -> bytes:
        """Take what has been heard, or the next bytes; none if the board stays silent."""
        for _ in _ticks(silence_s):
            if self.heard or self._listen():
                break
        data = bytes(self.heard)
        self.heard.clear()
        return data

    def interrupt(self) -> bool:
        """Stop whatever runs, and leave the raw REPL too. True at MicroPython's prompt."""
        for attempt in range(_INTERRUPT_TRIES):
            if attempt:
                self.knock()
            self.heard.clear()
            self.write(_CTRL_C)
            self.pause(0.1)
            self.write(_CTRL_B)
            if self.wait_for(PROMPT, 1):
                # Both keys can bring a prompt, and a late one would look like a failed restart.
                self.pause(0.2)
                return True
        return False

    def soft_reset(self) -> None:
        """From the prompt, run boot.py and main.py."""
        self.heard.clear()
        self.write(_CTRL_D)

    def hard_reset(self) -> None:
        """Pulse the reset line of a USB board: only that ends deep sleep or the bootloader."""
        self.heard.clear()
        try:
            self._set_lines(reset=True)
            self.pause(_RESET_PULSE_S)
            self._set_lines(reset=False)
        except OSError:
            pass  # Not every port has such lines.

    def write(self, data: bytes) -> None:
        with _unplugging():
            self._port.write(data)
        self._written_at = time.monotonic()
        self._ticks_since_write = 0

    def _set_lines(self, reset: bool) -> None:
        # RTS without DTR resets. Windows sends a change of RTS only along with DTR.
        for line, level in (("dtr", False), ("rts", reset), ("dtr", False)):
            setattr(self._port, line, level)

    def _listen(self) -> bool:
        with _unplugging():
            data = self._port.read(_READ_BYTES)
        self._ticks_since_write += 1
        self.heard += data
        return bool(data)


def _ticks(seconds: float) -> range:
    return range(round(seconds / _TICK_S))


@contextmanager
def _unplugging() -> Iterator[None]:
    try:
        yield
    except SerialException:
        raise Failure("lost the watch: check its cable, and run the command again")
