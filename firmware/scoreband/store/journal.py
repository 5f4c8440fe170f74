"""The open game on flash: one stream of records, in files named by where in it they start.

File `0` holds the older part. New records go to small segments, which littlefs keeps in the
folder's own log at a thirtieth of the erases, and which are appended to `0` now and then.
What an append does not need is in `journal_files`, or imported where it is used.
"""

from scoreband.store.files import INLINE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

MOST_BYTES = 32000
FOLDER = "live"
FIRST = FOLDER + "/0"
# More files in the folder make littlefs's compaction slow, but each join costs an erase. So an
# ultimate game needs none, and a long game joins sooner.
_MOST_SEGMENTS, _MOST_LATER_SEGMENTS = 6, 3
_LONG_BYTES = 800


class Journal:
    def __init__(self) -> None:
        self.size = 0
        self._segments: list[int] = []
        self.tail: list[bytes] = []  # What each segment holds.
        self._file: BinaryIO | None = None
        self._last_size = 0
        self._appended = False

    def take(self, size: int, segments: list[int], tail: list[bytes]) -> None:
        """Goes on from a stream that `journal_files` has found or made."""
        self.size, self._segments, self.tail = size, segments, tail

    def append(self, record: bytes) -> None:
        try:
            file = self._segment_for(len(record))
            file.write(record)
            file.flush()
        except OSError:
            self.close()
            raise
        self.size += len(record)
        self.tail[-1] += record
        self._last_size, self._appended = len(record), True

    def _segment_for(self, size: int) -> "BinaryIO":
        segments = self._segments
        used = self.size - segments[-1] if segments else 0
        if not segments or (used and used + size > INLINE_BYTES):
            self.close()
            segments.append(self.size)
            self.tail.append(b"")
        if not self._file:
            self._file = open(segment_path(segments[-1]), "ab")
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
        files.write(FIRST, self.tail + list(last), "ab")
        self.size += sum(map(len, last))
        segments, self._segments, self.tail = self._segments, [], []
        for start in segments:
            files.remove(segment_path(start))

    def close(self) -> None:
        file, self._file, self._appended = self._file, None, False
        if file:
            file.close()


def segment_path(start: int) -> str:
    return f"{FOLDER}/{start}"
