"""A conversation with a watch, real or simulated: one line of JSON each way."""

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from scoreband.link.reader import LINE_BYTES
from scoreband_tools.errors import Failure
from scoreband_tools.ports import find_port, open_transport
from scoreband_tools.wire import PROMPT, Wire

Reply = dict[str, Any]
OnBytes = Callable[[bytes], object]

_SILENCE_S = 30
_LONGEST_ERROR_BYTES = 4096
_PROBE = b"state"
_PROBE_WAIT_S = 0.3
# Enough for a board that was reset by the opening of its port...
_USUAL_PROBES = 3
# ...and for one that crashes its way to safe mode.
_PROBES_AFTER_RESTART = 14
_ANY_REPLY = rb'"ok": ?(true|false)'
_STOPPED = PROMPT + rb"|Scoreband cannot start"
_RESTARTED = re.compile(rb"rst:0x|soft reboot|" + _STOPPED)


class Refusal(Failure):
    """The watch said no. The connection is still good."""


class Connection:
    def __init__(self, wire: Wire, restart: bool = False) -> None:
        """Reach the watch, whatever state it was left in."""
        self._wire = wire
        self.time_zone_set = False
        if restart or not _answers(wire, _USUAL_PROBES):
            _restart(wire)
        wire.send_line(b"info")
        # Replies come in order, so all those before this one answer stale lines and probes.
        line = b""
        while b'"freeBytes":' not in line:
            line = self._next_reply()
        self.info = _parse(line)

    def request(self, command: dict[str, Any], busy_s: float = 0) -> Reply:
        """`busy_s` is how much longer than usual the watch may stay silent."""
        self._wire.send_line(encode(command))
        return _parse(self._next_reply(silence_s=_SILENCE_S + busy_s))

    def request_line(self, command: dict[str, Any], on_bytes: OnBytes | None = None) -> bytes:
        """The reply as it came, without its line end. `on_bytes` is given each piece."""
        self._wire.send_line(encode(command))
        line = self._next_reply(on_bytes)
        if len(line) <= _LONGEST_ERROR_BYTES:
            _parse(line)
        return line

    def set_clock(self) -> None:
        now = datetime.now().astimezone()
        unix = round(now.timestamp())
        offset = now.utcoffset()
        offset_min = round(offset.total_seconds() / 60) if offset else 0
        try:
            self.request({"cmd": "clock", "unix": unix, "utcOffsetMin": offset_min})
            self.info["unix"] = unix
            self.time_zone_set = True
        except Refusal as refusal:
            # A full flash or this computer's wrong date must not stand in the way of a dump.
            print(f"scoreband: the watch's clock was not set: {refusal}", file=sys.stderr)

    def _next_reply(self, on_bytes: OnBytes | None = None, silence_s: float = _SILENCE_S) -> bytes:
        while True:
            line = self._next_line(on_bytes, silence_s)
            if line.startswith(b"{"):
                if not line.endswith(b"}"):
                    raise Failure("the watch restarted in mid-reply: `scoreband info` may say why")
                return line
            if _RESTARTED.search(line):
                raise Failure(
                    "the watch restarted before it replied: `scoreband info` may say why"
                )

    def _next_line(self, on_bytes: OnBytes | None, silence_s: float) -> bytes:
        pieces = []
        while True:
            data = self._wire.receive(silence_s)
            if not data:
                raise Failure("the watch stopped answering: check its cable, and try again")
            piece, line_end, rest = data.partition(b"\n")
            pieces.append(piece)
            if on_bytes:
                on_bytes(piece + line_end)
            if line_end:
                self._wire.heard += rest
                return b"".join(pieces).rstrip(b"\r")


def add_port_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    add_port_argument(where)
    where.add_argument("--sim", action="store_true", help="use the simulator's watch")
    parser.add_argument("--flash", type=Path, metavar="DIR", help="with --sim: its flash folder")


def add_port_argument(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--port", help="a serial port or a pyserial URL (default: find the watch)")


@contextmanager
def connect(arguments: argparse.Namespace, create: bool = False) -> Iterator[Connection]:
    """`create` lets `--sim` start a new flash where there is none."""
    if arguments.sim:
        from scoreband_sim.port import SimPort

        with SimPort(arguments.flash, create, arguments.watch) as port:
            yield Connection(Wire(port))
    elif arguments.flash:
        raise Failure("--flash goes with --sim")
    else:
        with open_transport(arguments.port or find_port()) as transport:
            connection = Connection(Wire(transport.serial))
            connection.set_clock()
            yield connection


def encode(command: dict[str, Any]) -> bytes:
    """The command's line, without its end."""
    try:
        # MicroPython's json would turn escaped surrogate pairs into invalid UTF-8.
        line = json.dumps(command, ensure_ascii=False, separators=(",", ":")).encode()
    except UnicodeEncodeError:
        raise Failure("cannot send text that is not valid Unicode")
    if len(line) > LINE_BYTES:
        raise Failure(f"a command of {len(line)} bytes is over the watch's {LINE_BYTES}")
    return line


def _parse(line: bytes) -> Reply:
    try:
        reply: Reply = json.loads(line)
    except ValueError:
        raise Failure("the watch's reply was garbled: check its cable, and try again")
    if not reply.get("ok"):
        raise Refusal(str(reply.get("error", "the watch refused")))
    return reply


def _answers(wire: Wire, probes: int) -> bool:
    for _ in range(probes):
        # With no newline first, this spoils a stale half line where that would complete it.
        wire.write(_PROBE + b"\n")
        wire.wait_for(_ANY_REPLY + b"|" + _STOPPED, _PROBE_WAIT_S)
        if re.search(_ANY_REPLY, wire.heard):
            # Boot text may share the reply's line, and must not pass for a restart later.
            del wire.heard[: wire.heard.rindex(b'"ok"')]
            return True
        # Only the REPL echoes.
        if re.search(_STOPPED + b"|^" + _PROBE, wire.heard):
            return False
        wire.knock()
    return False


def _restart(wire: Wire) -> None:
    if wire.interrupt():
        wire.soft_reset()
    else:
        wire.hard_reset()
    if _answers(wire, _PROBES_AFTER_RESTART):
        return
    errors = re.findall(rb"^\w*(?:Error|Exception)\b[ -~]*", wire.heard, re.MULTILINE)
    if errors:
        raise Failure(f"Scoreband cannot start ({errors[-1].decode()}): run `scoreband install`")
    if PROMPT in wire.heard:
        raise Failure("this board has MicroPython but no Scoreband: run `scoreband install`")
    raise Failure(
        "the board does not answer: switch it on, or run `scoreband install` if it is new"
    )
