"""Reads the open game's stream of records from flash, and replaces it with another."""

import os

from scoreband.store import files
from scoreband.store.journal import FIRST, FOLDER, segment_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreband.store.files import Source
    from scoreband.store.journal import Journal

_FOLLOWER = FOLDER + "/next"  # Once this has content, it replaces the stream.


def load(journal: "Journal") -> "tuple[list[Source], bool]":
    """The stream's parts, and whether a part of it is missing."""
    first, gap = files.source(FIRST), False
    names = files.names(FOLDER)
    # A sealed game must be filed first, and it names its own follower.
    if "next" in names and not files.seal(first) and files.read(_FOLLOWER):
        _promote()
        return load(journal)
    size = joined = _size(first)
    segments, tail = [], []
    for start in sorted(int(name) for name in names if name.isdigit() and name != "0"):
        segment = files.read(segment_path(start))
        if segment == (files.read(FIRST, start, len(segment)) if start < joined else b""):
            files.remove(segment_path(start))  # Empty, or joined just before the power went.
        else:
            gap = gap or start != size
            segments.append(start)
            tail.append(segment)
            size = start + len(segment)
    journal.take(size, segments, tail)
    return _with_tail(journal, first), gap


def sources(journal: "Journal") -> "list[Source]":
    return _with_tail(journal, files.source(FIRST))


def restart(journal: "Journal", stream: "Source", filed_as: str = "") -> None:
    """Replaces the stream. The first file, joined beforehand, can move to `filed_as`."""
    journal.close()
    size = _size(stream)
    if isinstance(stream, str):
        files.replace(_FOLLOWER, files.pieces(stream))
    elif stream:
        files.write(_FOLLOWER, (stream,))
    if filed_as:
        os.rename(FIRST, filed_as)
    if stream:
        _promote()
    else:
        _remove_segments()
        files.remove(FIRST)
    journal.take(size, [], [])


def repair(journal: "Journal", records: "Iterable[bytes]") -> None:
    """Replaces the stream with records that are still being read from it."""
    journal.close()
    files.replace(_FOLLOWER, records)
    _promote()
    journal.take(_size(FIRST), [], [])


def _size(content: "Source") -> int:
    return os.stat(content)[6] if isinstance(content, str) else len(content)


def _with_tail(journal: "Journal", first: "Source") -> "list[Source]":
    return [first] + [segment for segment in journal.tail if segment]


def _promote() -> None:
    _remove_segments()
    os.rename(_FOLLOWER, FIRST)


def _remove_segments() -> None:
    # The newest goes first, so that what a power cut leaves is the start of a game.
    for start in reversed(files.numbers(FOLDER)):
        if start:
            files.remove(segment_path(start))
