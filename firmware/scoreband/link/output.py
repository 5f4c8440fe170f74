"""A long reply, written piece by piece so that its size is not bound by memory.

The port's own queue holds 11 ms of text. More waits in a ring, to go out during the next replay.
"""

from binascii import crc32
from time import ticks_diff, ticks_us

from micropython import RingIO

from scoreband import chores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreband.hardware import Serial

_QUEUE_BYTES = 128
_BYTE_US = 86  # A little fast, to keep the queue full.
_LEAST_TOP_UP_BYTES = 32


class Output:
    def __init__(self, serial: "Serial", buffer: memoryview) -> None:
        self._write = serial.write
        self._ring, self._size = RingIO(buffer), len(buffer) - 1
        self._checksum = self._queued = 0
        self._sent_at = ticks_us()

    def __enter__(self) -> "Output":
        chores.append(self.feed)
        return self

    def __exit__(self, *_: object) -> None:
        chores.clear()

    def write(self, text: str) -> None:
        data, ring = text.encode(), self._ring
        self._checksum = crc32(data, self._checksum)
        if len(data) > self._size:
            self._drain(0)
            self._write(data)
        else:
            self._drain(self._size - len(data))
            ring.write(data)
            self.feed()

    def write_list(self, items: "Iterable[str]", comma: str = "") -> str:
        """Returns the comma that a further item would need."""
        for item in items:
            self.write(comma)
            self.write(item)
            comma = ","
        return comma

    def feed(self, _: int = 0) -> None:
        """Tops up the port's queue, without waiting for the line."""
        gone = ticks_diff(ticks_us(), self._sent_at) // _BYTE_US
        queued = self._queued - gone if 0 <= gone < self._queued else 0
        if queued <= _QUEUE_BYTES - _LEAST_TOP_UP_BYTES and self._ring.any():
            self._queued = queued + self._send(_QUEUE_BYTES - queued)

    def end(self) -> None:
        self._drain(0)
        self._write((',"crc32":%d}\n' % self._checksum).encode())

    def _drain(self, most_left: int) -> None:
        while self._ring.any() > most_left:
            self._send(_QUEUE_BYTES - 1)  # With its closing zero, that fills whole heap blocks.
            self._queued = _QUEUE_BYTES  # The write has waited for room.

    def _send(self, most: int) -> int:
        data = self._ring.read(most)
        self._write(data)
        self._sent_at = ticks_us()
        return len(data)
