"""Runs a script of steps against a watch, in simulated time."""

import math
from collections.abc import Iterable
from typing import BinaryIO

from scoreband_sim.errors import SimError
from scoreband_sim.watch import Watch

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def run_script(watch: Watch, lines: Iterable[bytes], replies: BinaryIO) -> None:
    for number, line in enumerate(lines, 1):
        line = line.removeprefix(_BYTE_ORDER_MARK).removesuffix(b"\n").removesuffix(b"\r")
        try:
            _step(watch, line.lstrip(), replies)
        except BrokenPipeError:
            raise
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else error
            raise SimError(f"line {number}: {cause}") from error


def _step(watch: Watch, line: bytes, replies: BinaryIO) -> None:
    if line[:5] in (b"send", b"send ", b"send\t"):
        if reply := watch.send(line[5:]):
            replies.write(reply.encode(errors="surrogateescape") + b"\n")
            replies.flush()
        return
    text = line.decode(errors="replace").partition(" #")[0].strip()
    if text.startswith("#"):
        return
    match text.split(maxsplit=1):
        case []:
            pass
        case ["tap", key]:
            watch.tap(key)
        case ["hold", key]:
            watch.hold(key)
        case ["wait", seconds]:
            watch.wait(_seconds(seconds))
        case ["cut"]:
            watch.cut()
        case ["shot", path]:
            watch.settle()
            watch.screen().save(path, "PNG")
        case _:
            steps = "tap KEY, hold KEY, wait SECONDS, send LINE, cut or shot FILE.png"
            raise SimError(f"{text!r} is not a step; use {steps}")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 1e9:
        raise SimError(f"wait takes a number of seconds, not {text!r}")
    return seconds
