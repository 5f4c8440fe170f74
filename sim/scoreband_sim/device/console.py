"""The serial line as the firmware sees it: `sys.stdin`, `sys.stdout`, `print` and `select`."""

from scoreband_sim.device import protocol
from scoreband_sim.device.link import settings
from scoreband_sim.device.soc import soc
from scoreband_sim.device.stopwatch import emulated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband_sim.device.link import Bytes

POLLIN = 1
_SEND_QUEUE_US = 128 * protocol.SERIAL_BYTE_US
_WAIT_STEP_US = 1000


class _Raw:
    def __init__(self) -> None:
        self._all_sent_at = 0

    @emulated
    def read(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            soc.glance()
            while not soc.uart.ring:
                soc.sleep(_WAIT_STEP_US)
            data += soc.uart.take()
            soc.trace(protocol.SERIAL_READ, data[-1])
        return data

    @emulated
    def write(self, data: "Bytes | str") -> int:
        data = data.encode() if isinstance(data, str) else data
        if settings["timed"]:
            start = max(self._all_sent_at, soc.now)
            self._all_sent_at = start + len(data) * protocol.SERIAL_BYTE_US
            soc.now = max(soc.now, self._all_sent_at - _SEND_QUEUE_US)
        soc.write_serial(data)
        return len(data)


class _Text:
    def __init__(self) -> None:
        self.buffer = _Raw()

    def read(self, count: int) -> str:
        return self.buffer.read(count).replace(b"\r", b"\n").decode()

    def write(self, text: "Bytes | str") -> int:
        data = text.encode() if isinstance(text, str) else bytes(text)
        self.buffer.write(data.replace(b"\n", b"\r\n"))
        return len(text)


stdio = _Text()


def print(*values: object, sep: str = " ", end: str = "\n", file: "Any" = stdio) -> None:
    file.write(sep.join([str(value) for value in values]) + end)


class poll:
    """`select.poll`, for the one stream that there is."""

    def __init__(self) -> None:
        self._ready: list[tuple[object, int]] = []
        self._nothing: list[tuple[object, int]] = []
        self._polled = False

    def register(self, stream: object, events: int = POLLIN) -> None:
        if stream not in (stdio, stdio.buffer):
            raise OSError("stream operation not supported")
        self._ready = [(stream, POLLIN)]

    @emulated
    def poll(self, timeout_ms: int = -1) -> list[tuple[object, int]]:
        if not self._polled:
            self._polled = True
            soc.call("listening")
        soc.glance()
        if timeout_ms:
            until = soc.now + timeout_ms * 1000 if timeout_ms > 0 else protocol.NEVER
            while not soc.uart.ring and soc.now < until:
                soc.sleep(_WAIT_STEP_US)
        return self._ready if soc.uart.ring else self._nothing

    ipoll = poll
