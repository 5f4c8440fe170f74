"""The child's end of the pipes. Records are batched, and sending one allocates next to nothing."""

import json
import struct
import sys

from scoreband_sim.device import protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    Bytes = bytes | bytearray | memoryview

ON_MICROPYTHON = sys.implementation.name == "micropython"

if ON_MICROPYTHON:
    import ffi  # type: ignore[import-not-found]

    libc = ffi.open(None)
    _exit_at_once = libc.func("v", "_exit", "i")
else:
    from os import _exit as _exit_at_once

_BATCH_BYTES = 4096


class Link:
    def __init__(self) -> None:
        self._input = sys.stdin.buffer
        self._output: Any = sys.stdout.buffer
        self._batch = bytearray(_BATCH_BYTES)
        self._view = memoryview(self._batch)
        self._used = 0

    def send(self, kind: int, time_us: int, number: int, payload: "Bytes" = b"") -> None:
        size = len(payload)
        if self._used + protocol.HEADER_BYTES + size > _BATCH_BYTES:
            self._flush()
        struct.pack_into(protocol.HEADER, self._batch, self._used, kind, time_us, number, size)
        self._used += protocol.HEADER_BYTES
        if self._used + size > _BATCH_BYTES:
            self._flush(payload)
        elif size:
            self._view[self._used : self._used + size] = payload
            self._used += size

    def receive(self) -> bytes:
        self._flush()
        prefix = self._input.read(protocol.FRAME_BYTES)
        if not prefix:
            self._vanish()
        size = struct.unpack(protocol.FRAME, prefix)[0]
        return self._input.read(size) if size else b""

    def _flush(self, tail: "Bytes" = b"") -> None:
        try:
            self._output.write(self._view[: self._used])
            if len(tail):
                self._output.write(tail)
            if not ON_MICROPYTHON:
                self._output.flush()
        except OSError:
            self._vanish()
        self._used = 0

    def _vanish(self) -> "NoReturn":
        """The parent has gone. An exception would let the firmware run on and touch its flash."""
        _exit_at_once(0)
        raise SystemExit


link = Link()
settings: "dict[str, Any]" = json.loads(link.receive())
# Set aside before the emulator loads, so that the firmware gets it in one piece.
firmware_heap = [bytearray(settings["heap_bytes"])] if ON_MICROPYTHON else []
