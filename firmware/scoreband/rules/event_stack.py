"""Events, packed in pieces small enough for a fragmented heap."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.rules.game import Event

_PIECE_BYTES = 112


class EventStack:
    def __init__(self) -> None:
        self._pieces: list[bytes] = []  # Each event is its kind, time, data and length.
        self.count = 0

    def push(self, kind: int, now: int, data: bytes) -> None:
        pieces = self._pieces
        start = pieces.pop() if pieces and len(pieces[-1]) < _PIECE_BYTES else b""
        pieces.append(start + (struct.pack("<BI", kind, now) + data + bytes((len(data) + 6,))))
        self.count += 1

    def pop(self) -> "Event":
        piece = self._pieces.pop()
        if len(piece) > piece[-1]:
            self._pieces.append(piece[: -piece[-1]])
        self.count -= 1
        return next(_backwards(piece))

    def newest_first(self) -> "Iterator[Event]":
        for piece in self._pieces[::-1]:
            yield from _backwards(piece)

    def oldest_first(self) -> "Iterator[Event]":
        for piece in self._pieces:
            yield from list(_backwards(piece))[::-1]


def _backwards(piece: bytes) -> "Iterator[Event]":
    end = len(piece)
    while end:
        start = end - piece[end - 1]
        now = int.from_bytes(piece[start + 1 : start + 5], "little")
        yield piece[start], now, piece[start + 5 : end - 1]
        end = start
