"""Long replies from the watch and uploads to it, each under a checksum."""

import base64
import json
import zlib
from typing import Any

from scoreband_tools.connection import Connection, OnBytes, Reply, encode
from scoreband_tools.errors import Failure
from scoreband_tools.progress import Advance, progress
from scoreband_tools.reading import checksum_holds
from scoreband_tools.wire import BURST_BYTES

# The watch says nothing while it checks an upload and stores it.
_DIGESTS_BYTES_A_S = 1000


def fetch_line(
    watch: Connection, command: dict[str, Any], on_bytes: OnBytes | None = None
) -> bytes:
    line = watch.request_line(command, on_bytes)
    if not checksum_holds(line):
        raise Failure("the watch's reply was damaged on its way: check its cable, and try again")
    return line


def fetch(watch: Connection, command: dict[str, Any]) -> Reply:
    with progress("Reading the watch"):
        reply: Reply = json.loads(fetch_line(watch, command))
    return reply


def upload(watch: Connection, content: bytes, command: dict[str, Any], advance: Advance) -> None:
    """Nothing changes on the watch until `command`, which is sent last, takes the content."""
    offset = 0
    while offset < len(content):
        line = {"cmd": "upload", "size": len(content), "offset": offset, "data": ""}
        # A line that fits the watch's input needs no pacing, and cannot be overrun.
        room = (BURST_BYTES - len(encode(line)) - 1) // 4 * 3
        piece = content[offset : offset + room]
        watch.request(line | {"data": base64.b64encode(piece).decode()})
        offset += len(piece)
        advance(len(piece))
    watch.request(
        command | {"crc32": zlib.crc32(content)}, busy_s=len(content) / _DIGESTS_BYTES_A_S
    )
