"""A board's files and interpreter, through mpremote's raw REPL."""

import io
from ast import literal_eval
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from hashlib import sha256
from typing import Any, NamedTuple

from mpremote.transport import TransportError, TransportExecError  # type: ignore[import-untyped]

from scoreband_sim import packing
from scoreband_tools.errors import Failure
from scoreband_tools.wire import PROMPT, Wire

Span = tuple[int, int]
OnBytes = Callable[[int], object]

NEEDS_MICROPYTHON = (
    "get the ESP32_GENERIC .bin, version 1.29 or later, from "
    "https://micropython.org/download/ESP32_GENERIC/ and run this again with --image FILE"
)
UNFINISHED_FILE = "/install.part"

_REPLY_S = 10
_FIRST_BOOT_S = 30
_BOOT_S = 3
_CHUNK_BYTES = 1536

# These run on the board, even on a MicroPython that will turn out too old.
_HELPERS = """
import binascii, hashlib, os, sys
def pour(path, start, end, into):
    with open(path, "rb") as f:
        f.seek(start)
        for at in range(start, min(end, os.stat(path)[6]), 1024):
            into(f.read(min(1024, end - at)))
def digest(path, start=0, end=1 << 28):
    h = hashlib.sha256()
    pour(path, start, end, h.update)
    return binascii.hexlify(h.digest()).decode()
def survey(path):
    try:
        s = os.stat(path)
    except OSError:
        return
    folder = s[0] & 0x4000
    print(repr((path, 0, "") if folder else (path, s[6], digest(path))))
    for name in os.listdir(path) if folder else ():
        survey(path + "/" + name)
"""


class Entry(NamedTuple):
    size: int
    digest: str  # Empty for a folder.

    @classmethod
    def of(cls, content: bytes) -> "Entry":
        return cls(len(content), sha256(content).hexdigest())


FOLDER = Entry(0, "")


class Remote:
    def __init__(self, transport: Any) -> None:
        self._transport = transport

    def evaluate(self, expression: str) -> Any:
        return self._transport.eval(expression)

    def survey(self, paths: list[str]) -> dict[str, Entry]:
        """Those of `paths` that exist, and everything under them."""
        output = self._transport.exec(f"for p in {paths!r}: survey(p)")
        rows = map(literal_eval, output.decode().splitlines())
        return {path: Entry(size, digest) for path, size, digest in rows}

    def read(self, path: str) -> bytes:
        return bytes(self._transport.fs_readfile(path))

    def members(self, path: str) -> dict[str, Span]:
        """Where a pack on the board has each of its members, by digest."""
        show = "lambda data: print(binascii.hexlify(data).decode())"
        head = self._transport.exec(f"pour({path!r}, 0, {packing.MOST_HEAD_BYTES}, {show})")
        spans = packing.spans(bytes.fromhex(head.decode()))
        output = self._transport.exec(f"for s in {spans}: print(digest({path!r}, *s))")
        return dict(zip(output.decode().split(), spans))

    def write(
        self, path: str, pieces: Sequence[bytes | Span], digest: str, on_bytes: OnBytes = int
    ) -> None:
        """Whole or not at all. A span stands for that part of the file as it is now."""
        self._transport.exec(f"f = open({UNFINISHED_FILE!r}, 'wb')")
        for piece in pieces:
            if isinstance(piece, tuple):
                self._transport.exec(f"pour({path!r}, *{piece}, f.write)")
                continue
            for start in range(0, len(piece), _CHUNK_BYTES):
                chunk = piece[start : start + _CHUNK_BYTES]
                # Base64 is twice as fast as mpremote's own escapes.
                self._transport.exec(f"f.write(binascii.a2b_base64({b64encode(chunk)!r}))")
                on_bytes(len(chunk))
        if self.evaluate(f"f.close() or digest({UNFINISHED_FILE!r})") != digest:
            raise Failure(f"{path} was garbled on its way: check the cable, and install again")
        self.rename(UNFINISHED_FILE, path)

    def rename(self, path: str, new_path: str) -> None:
        self._transport.exec(f"os.rename({path!r}, {new_path!r})")

    def remove(self, path: str, entry: Entry) -> None:
        (self._transport.fs_rmdir if entry == FOLDER else self._transport.fs_rmfile)(path)

    def make_folder(self, path: str) -> None:
        self._transport.fs_mkdir(path)


@contextmanager
def stop_at_repl(transport: Any, just_flashed: bool) -> Iterator[Remote]:
    """Stop whatever the board runs. It is left at the raw REPL."""
    wire = Wire(transport.serial)
    if just_flashed:
        # The first start formats the flash, and must not be interrupted.
        wire.hard_reset()
        wire.wait_for(PROMPT, _FIRST_BOOT_S)
    if not wire.interrupt():
        wire.hard_reset()
        wire.wait_for(PROMPT, _BOOT_S)
        if not wire.interrupt():
            raise Failure(f"no MicroPython answers on this board: {NEEDS_MICROPYTHON}")
    transport.serial.timeout = _REPLY_S
    try:
        # mpremote prints what it did not expect.
        with redirect_stdout(io.StringIO()):
            transport.enter_raw_repl()
            transport.exec(_HELPERS)
            yield Remote(transport)
    except Failure:
        # A refusal leaves the board running what it ran before.
        transport.exit_raw_repl()
        wire.soft_reset()
        raise
    except TransportExecError as error:
        cause = error.error_output.strip().splitlines()[-1]
        raise Failure(f"the board reports {cause}: install again")
    except (TransportError, OSError):
        raise Failure("lost the board: check its cable, and install again to finish")
