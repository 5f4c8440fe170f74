"""A simulated watch in place of a serial port, for the commands' `--sim`."""

import math
import os
import sys
from pathlib import Path
from typing import Self

from scoreband_sim.errors import SimError
from scoreband_sim.flash import DEFAULT_BOARD, FlashInUse, default_folder, read_label
from scoreband_sim.listen import join_running_watch
from scoreband_sim.watch import Watch

_LONGEST_WAIT_S = 3600


def show_crash(traceback: str) -> None:
    print(f"The firmware crashed:\n{traceback}", end="", file=sys.stderr)


def _usual_flash() -> Path:
    """The default board's, or if that has never run, the one that was used last."""
    usual = default_folder()
    used = [*usual.parent.glob("*/")]
    chosen = usual if usual in used else max(used, key=os.path.getmtime, default=usual)
    if others := " or ".join(sorted(str(path) for path in used if path != chosen)):
        print(f"Using the simulated {chosen.name}; --flash also takes {others}", file=sys.stderr)
    return chosen


class SimPort:
    """Like pyserial's port. Simulated time passes only while `read` waits.

    If a window or terminal has the flash open, this talks to that watch, in real time.
    """

    def __init__(
        self, flash: Path | None = None, create: bool = False, lent: Watch | None = None
    ) -> None:
        """A watch that is `lent` is used in place of a flash, and left running."""
        self.timeout: float | None = None
        self._received = bytearray()
        self._watch, self._lent = lent, lent is not None
        self._remote = None
        if lent:
            return
        folder = flash or _usual_flash()
        label = read_label(folder)
        if not (label or create):
            raise SimError(f"there is no simulated watch in {folder}; run `scoreband sim` first")
        board, micropython = (label.board, label.micropython) if label else (DEFAULT_BOARD, False)
        try:
            self._watch = Watch(board, folder, micropython, usb=True, on_crash=show_crash)
        except FlashInUse:
            self._remote = join_running_watch(folder)
            if not self._remote:
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def in_waiting(self) -> int:
        self._receive(0)
        return len(self._received)

    def read(self, size: int = 1) -> bytes:
        left_s = _LONGEST_WAIT_S if self.timeout is None else self.timeout
        while self.in_waiting < size and left_s > 0:
            left_s -= self._receive(left_s)
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def write(self, data: bytes) -> int:
        if self._watch:
            self._watch.write(data)
        elif self._remote:
            self._remote.write(data)
        return len(data)

    def close(self) -> None:
        if not self._lent and (source := self._watch or self._remote):
            source.close()

    def _receive(self, seconds: float) -> float:
        """Wait up to that long for some bytes, and say how long it took."""
        if self._remote:
            data = self._remote.receive(seconds)
            self._received += data
            return 0 if data else seconds
        assert self._watch
        before_ms = self._watch.now_ms
        self._watch.run(math.ceil(seconds * 1000), stop_at_output=True)
        self._received += self._watch.read()
        return (self._watch.now_ms - before_ms) / 1000
