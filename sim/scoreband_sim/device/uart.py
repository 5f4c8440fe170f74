"""The receiving side of the ESP32's serial port."""

from scoreband_sim.device.protocol import NEVER, SERIAL_BYTE_US

_RING_BYTES = 259
_CTRL_C = 3


class Uart:
    def __init__(self) -> None:
        self.ring = b""
        self.next_byte_at = NEVER
        self.interrupt_byte = _CTRL_C
        self.bytes_taken = 0
        self._wire = b""

    def expect(self, data: bytes, now: int) -> None:
        if not self._wire:
            self.next_byte_at = now + SERIAL_BYTE_US
        self._wire += data

    def receive(self, now: int, deaf: bool) -> bool:
        """Take in what has arrived by `now`. True if that includes Ctrl-C."""
        count = (now - self.next_byte_at) // SERIAL_BYTE_US + 1
        arrived, self._wire = self._wire[:count], self._wire[count:]
        self.next_byte_at = self.next_byte_at + count * SERIAL_BYTE_US if self._wire else NEVER
        if deaf:
            return False
        kept = arrived
        if self.interrupt_byte >= 0:
            kept = arrived.replace(bytes([self.interrupt_byte]), b"")
        self.ring = (self.ring + kept)[:_RING_BYTES]
        return len(kept) < len(arrived)

    def take(self) -> bytes:
        byte, self.ring = self.ring[:1], self.ring[1:]
        self.bytes_taken += 1
        return byte
