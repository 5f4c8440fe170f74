"""Single key presses from the terminal, without waiting."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Arrow and function keys send letters too, which must not count as presses.
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O?.)|[\x00\xe0].")

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def typed_keys() -> Iterator[Callable[[], str]]:
        def read() -> str:
            text = ""
            while msvcrt.kbhit():
                text += msvcrt.getwch()
            return _ESCAPE_SEQUENCE.sub("", text)

        os.system("")  # This makes a Windows console obey escape sequences.
        yield read

else:
    import select
    import termios
    import tty

    @contextmanager
    def typed_keys() -> Iterator[Callable[[], str]]:
        def read() -> str:
            if not select.select([sys.stdin], [], [], 0)[0]:
                return ""
            data = os.read(sys.stdin.fileno(), 256) or b"q"  # The terminal has gone.
            return _ESCAPE_SEQUENCE.sub("", data.decode(errors="ignore"))

        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin)
        try:
            yield read
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)
