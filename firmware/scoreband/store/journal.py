"""The open game on flash: one stream of records, in files named by where in it they start.

File `0` holds the older part. New records go to small segments, which littlefs keeps in the
folder's own log at a thirtieth of the erases, and which are appended to `0` now and then.
An append needs nothing of `files`, so that is imported only where it is used.
"""

import os

from scoreband.store.files import INLINE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from scoreband.store.files import Source

MOST_BYTES = 32000
FOLDER = "live"
FIRST = FOLDER + "/0"
_FOLLOWER = FOLDER + "/next"  # Once this has content, it replaces the stream.
# More files in the folder make littlefs's compaction slow, but each join costs an erase. So an
# ultimate game needs none, and a long game joins sooner.
_MOST_SEGMENTS, _MOST_LATER_SEGMENTS = 6, 3
_LONG_BYTES = 800


class Journal:
    def __init__(self) -> None:
        self.size = 0
        self._segments: list[int] = []
        self._tail: list[bytes] = []  # What each segment holds.
        self._file: BinaryIO | None = None
        self._last_size = 0
        self._appended = False

    def load(self) -> "tuple[list[Source], bool]":
        """The stream's parts, and whether a part of it is missing."""
        from scoreband.store import files

        first, gap = files.source(FIRST), False
        names = files.names(FOLDER)
        # A sealed game must be filed first, and it names its own follower.
        if "next" in names and not files.seal(first) and files.read(_FOLLOWER):
            self._promote()
            return self.load()
        self.size = joined = os.stat(FIRST)[6] if isinstance(first, str) else len(first)
        self._segments, self._tail = [], []
        for start in sorted(int(name) for name in names if name.isdigit() and name != "0"):
            segment = files.read(_path(start))
            if segment == (files.read(FIRST, start, len(segment)) if start < joined else b""):
                files.remove(_path(start))  # Empty, or joined just before the power went.
            else:
                gap = gap or start != self.size
                self._segments.append(start)
                self._tail.append(segment)
                self.size = start + len(segment)
        return self._with_tail(first), gap

    def sources(self) -> "list[Source]":
        from scoreband.store import files

        return self._with_tail(files.source(FIRST))

    def _with_tail(self, first: "Source") -> "list[Source]":
        return [first] + [segment for segment in self._tail if segment]

    def append(self, record: bytes) -> None:
        try:
            file = self._segment_for(len(record))
            file.write(record)
            file.flush()
        except OSError:
            self.close()
            raise
        self.size += len(record)
        self._tail[-1] += record
        self._last_size, self._appended = len(record), True

    def _segment_for(self, size: int) -> "BinaryIO":
        segments = self._segments
        used = self.size - segments[-1] if segments else 0
        if not segments or (used and used + size > INLINE_BYTES):
            self.close()
            segments.append(self.size)
            self._tail.append(b"")
        if not self._file:
            self._file = open(_path(segments[-1]), "ab")
        return self._file

    def tidy(self) -> None:
        """Does ahead of time what the next press would otherwise wait for."""
        if len(self._segments) > (
            _MOST_LATER_SEGMENTS if self.size > _LONG_BYTES else _MOST_SEGMENTS
        ):
            self.join()
        # A file that was opened when its folder's log was just full would erase at every write.
        if self._appended:
            self.close()
        if self.size:
            self._segment_for(self._last_size)

    def join(self, *last: bytes) -> None:
        """Appends the segments and `last` to the first file."""
        from scoreband.store import files

        self.close()
        files.write(FIRST, self._tail + list(last), "ab")
        self.size += sum(map(len, last))
        segments, self._segments, self._tail = self._segments, [], []
        for start in segments:
            files.remove(_path(start))

    def restart(self, stream: "Source", filed_as: str = "") -> None:
        """Replaces the stream. The first file, joined beforehand, can move to `filed_as`."""
        from scoreband.store import files

        self.close()
        size = os.stat(stream)[6] if isinstance(stream, str) else len(stream)
        if isinstance(stream, str):
            files.replace(_FOLLOWER, files.pieces(stream))
        elif stream:
            files.write(_FOLLOWER, (stream,))
        if filed_as:
            os.rename(FIRST, filed_as)
        if stream:
            self._promote()
        else:
            self._remove_segments()
            files.remove(FIRST)
        self.size, self._segments, self._tail = size, [], []

    def _promote(self) -> None:
        self._remove_segments()
        os.rename(_FOLLOWER, FIRST)

    def _remove_segments(self) -> None:
        from scoreband.store import files

        # The newest goes first, so that what a power cut leaves is the start of a game.
        for start in reversed(files.numbers(FOLDER)):
            if start:
                files.remove(_path(start))

    def close(self) -> None:
        file, self._file, self._appended = self._file, None, False
        if file:
            file.close()


def _path(start: int) -> str:
    return f"{FOLDER}/{start}"
