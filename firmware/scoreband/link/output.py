"""A long reply, written piece by piece so that its size is not bound by memory."""

from binascii import crc32
from time import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreband.hardware import Serial

# The port's own queue holds 11 ms of text. More is held here, to go out during the next replay.
_HELD_BYTES = 900
_QUEUE_BYTES, _BYTES_A_MS = 120, 15  # A little above the line's rate, to keep the queue full.


class Output:
    def __init__(self, serial: "Serial") -> None:
        self._write = serial.write
        self._held: list[bytes] = []
        self._size = self._checksum = 0
        self._due = ticks_ms()

    def write(self, text: str) -> None:
        data = text.encode()
        self._checksum = crc32(data, self._checksum)
        self._held.append(data)
        self._size += len(data)
        while self._size > _HELD_BYTES:
            self._send(_HELD_BYTES)
        self.feed()

    def write_list(self, items: "Iterable[str]", comma: str = "") -> str:
        """Returns the comma that a further item would need."""
        for item in items:
            self.write(comma + item)
            comma = ","
        return comma

    def feed(self, _: object = None) -> None:
        """Keeps the line busy, without waiting for it."""
        if self._held and ticks_diff(ticks_ms(), self._due) >= 0:
            self._send(_QUEUE_BYTES)

    def end(self) -> None:
        while self._held:
            self._send(_HELD_BYTES)
        self._write((',"crc32":%d}\n' % self._checksum).encode())

    def _send(self, most: int) -> None:
        data = self._held.pop(0)
        if len(data) > most:
            self._held.insert(0, data[most:])
            data = data[:most]
        self._write(data)
        self._size -= len(data)
        self._due = ticks_add(ticks_ms(), min(len(data), _QUEUE_BYTES) // _BYTES_A_MS)
