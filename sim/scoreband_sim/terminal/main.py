"""The terminal's loop: typed keys in, a picture out."""

import shutil
import sys
import time
from itertools import zip_longest

from scoreband_sim.live import Live
from scoreband_sim.terminal import braille, lettering
from scoreband_sim.terminal.keyboard import typed_keys

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # A spare screen, with no cursor and no wrapping.
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_FRAME_S = 1 / 15


class Terminal:
    def __init__(self, live: Live) -> None:
        self._live, self._watch = live, live.watch
        self._shown: object = None

    def run(self) -> None:
        with typed_keys() as read:
            _write(_ENTER)
            try:
                drawn_at = 0.0
                while all(self._obey(key) for key in read()):
                    self._live.step()
                    if time.monotonic() - drawn_at >= _FRAME_S:
                        drawn_at = time.monotonic()
                        self._draw()
            finally:
                _write(_LEAVE)

    def _obey(self, key: str) -> bool:
        """False to quit."""
        name = key.lower()
        if name in tuple(self._watch.keys):
            self._live.push(name, hold=key.isupper())
        elif name == "x":
            self._live.push("ab", hold=True)
        elif name == "p":
            self._live.cut()
        return name != "q"

    def _draw(self) -> None:
        columns, rows = shutil.get_terminal_size()
        (picture, texts), status = lettering.look(self._watch), self._live.status
        frame = (columns, rows, picture.tobytes(), texts, status)
        if frame == self._shown:
            return
        self._shown = frame
        corners = self._watch.simulation.wiring.corners[:: -1 if self._watch.upside_down else 1]
        keys = " ".join(map("".join, zip_longest(self._watch.keys, corners, fillvalue="")))
        grid = lettering.lettered(picture, texts, columns, max(1, rows - 2))
        lines = [braille.ansi(row) for row in grid]
        lines.append(f"{keys}: tap   capitals: hold   x: hold a+b   p: cut the power   q: quit")
        lines.append(status)
        _write("\x1b[H" + "\x1b[K\r\n".join(lines) + "\x1b[J")


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
