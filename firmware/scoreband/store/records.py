"""The one framing of everything on flash: a kind, a time, data and a checksum."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from scoreband.rules.game import Event

FORMAT = 1
MOST_DATA = 2047
MOST_SECONDS = (1 << 26) - 1
# The store's own kinds; the rules have those below HEAD.
HEAD, ANCHOR, CAST, TALLY, FOLLOWER, SEAL, VALUE = range(24, 31)


def pack(kind: int, seconds: int, data: bytes) -> bytes:
    body = struct.pack("<HI", len(data) << 5 | kind, seconds) + data
    return body + struct.pack("<H", crc32(body) & 0xFFFF)


def scan(stream: "BinaryIO", damage: list[int]) -> "Iterator[Event]":
    """Every whole record. Where each run of other bytes starts is added to `damage`."""
    at, in_step = stream.tell(), True
    read, fill = stream.read, stream.readinto
    head, check = bytearray(6), bytearray(2)  # Used again, since garbage means collections.
    while got := fill(head):
        low, high, first, second, third, fourth = head
        if got == 6 and fourth < 4 and low & 31 and (high < 64 or _holds(stream, head)):
            data = read(high << 3 | low >> 5)
            if fill(check) == 2 and crc32(data, crc32(head)) & 0xFFFF == check[0] | check[1] << 8:
                at, in_step = at + 8 + len(data), True
                yield low & 31, first | second << 8 | third << 16 | fourth << 24, data
                continue
        if in_step:
            damage.append(at)
        at, in_step = at + 1, False
        stream.seek(at)


def _holds(stream: "BinaryIO", head: bytearray) -> bool:
    """Checks a long record in pieces, since damage can claim more than the heap has in one."""
    start, size, checksum = stream.tell(), (head[0] | head[1] << 8) >> 5, crc32(head)
    for at in range(0, size, 256):
        checksum = crc32(stream.read(min(256, size - at)), checksum)
    holds = stream.read(2) == struct.pack("<H", checksum & 0xFFFF)
    stream.seek(start)
    return holds


def pack_anchor(now: int, anchor: int, started: int) -> bytes:
    return pack(ANCHOR, now, struct.pack("<II", anchor, started))


def pack_seal(seconds: int, note: bytes) -> bytes:
    """The last record of a filed game. It ends with its size, to be found from the file's end."""
    return pack(SEAL, seconds, note + struct.pack("<H", len(note) + 10))


def seal(stream: bytes) -> bytes:
    """The note of the seal that ends `stream`, if one does."""
    last = stream[-int.from_bytes(stream[-4:-2], "little") :]
    if (
        10 < len(last) <= MOST_DATA
        and last[0] & 31 == SEAL
        and last == pack_seal(int.from_bytes(last[2:6], "little"), last[6:-4])
    ):
        return last[6:-4]
    return b""
