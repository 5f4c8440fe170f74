"""The parent's end of the process that runs the firmware."""

import contextlib
import json
import os
import struct
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from scoreband_sim.device import protocol
from scoreband_sim.errors import SimError
from scoreband_sim.interpreter import micropython_path

_EMULATOR_HEAP_BYTES = 141_500  # No more than it needs, since each collection sweeps it too.
_BYTES_FOR_A_TABLE_BYTE = 64  # The collector's tables come out of the heap.
_START = (
    f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})\n"
    "from scoreband_sim.device.boot import main; sys.path.pop(); main()"
)
_HEADER = struct.Struct(protocol.HEADER)


class Child:
    def __init__(self, settings: Mapping[str, object], heap_bytes: int | None) -> None:
        """With a heap size it is MicroPython; without, CPython."""
        if heap_bytes is None:
            command = [sys.executable, "-P", "-S", "-X", "utf8"]
        else:
            size = heap_bytes + heap_bytes // _BYTES_FOR_A_TABLE_BYTE + _EMULATOR_HEAP_BYTES
            command = [str(micropython_path()), "-X", f"heapsize={size}"]
        self._process = subprocess.Popen(
            [*command, "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_environment(),
            start_new_session=True,  # Ctrl-C in the terminal is for the parent.
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self.send(json.dumps(settings, ensure_ascii=False).encode())

    def command(self, name: str, *arguments: object) -> None:
        self.send(json.dumps([name, arguments], ensure_ascii=False).encode())

    def send(self, frame: bytes) -> None:
        with contextlib.suppress(OSError):  # `receive` reports a child that has died.
            self._input.write(struct.pack(protocol.FRAME, len(frame)) + frame)
            self._input.flush()

    def receive(self) -> tuple[int, int, int, bytes]:
        """A record's kind, time, number and payload."""
        header = self._output.read(protocol.HEADER_BYTES)
        if len(header) < protocol.HEADER_BYTES or header[0] > protocol.TRACE:
            self._process.kill()
            last_words = " ".join((header + self._output.read()).decode(errors="replace").split())
            raise SimError(f"the firmware's interpreter died {last_words}".strip())
        kind, time_us, number, size = _HEADER.unpack(header)
        return kind, time_us, number, self._output.read(size) if size else b""

    def end(self) -> None:
        self._process.kill()
        with contextlib.suppress(OSError):
            self._input.close()
        self._output.close()
        self._process.wait()


def _environment() -> dict[str, str]:
    """No modules of the user's reach the firmware, and sets keep one order on every run."""
    return {
        **os.environ,
        "PYTHONPATH": "",
        "MICROPYPATH": "",
        "PYTHONHASHSEED": "0",
        # The firmware loads its modules again and again: compiling each time doubles its work.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(platformdirs.user_cache_path("scoreband") / "bytecode"),
    }
