"""Writes the pack that `scoreband.pack` mounts, and finds the members of one."""

import struct
from collections.abc import Mapping
from itertools import accumulate, pairwise

from scoreband.pack import key

_SIZE = struct.Struct(">H")
_ENTRY = struct.Struct(">4sI")
MOST_HEAD_BYTES = 2048


def join(files: Mapping[str, bytes]) -> bytes:
    """Paths start with "/". A folder is a member with no content, whose path ends with "/"."""
    members = {path[: path.rindex("/") + 1]: b"" for path in files} | dict(files)
    keys = [*map(key, members), b"end."]
    index_bytes = len(keys) * _ENTRY.size
    starts = accumulate(map(len, members.values()), initial=_SIZE.size + index_bytes)
    index = b"".join(_ENTRY.pack(*entry) for entry in zip(keys, starts))
    if any(index.count(one) > 1 for one in keys):
        raise ValueError("two paths in the pack have the same key: rename one")
    return _SIZE.pack(index_bytes) + index + b"".join(members.values())


def spans(head: bytes) -> list[tuple[int, int]]:
    """Where the index and each member start and end, from the first bytes of a pack."""
    index = head[_SIZE.size : _SIZE.size + int.from_bytes(head[: _SIZE.size], "big")]
    index = index[: len(index) - len(index) % _ENTRY.size]
    starts = [0] + [start for _, start in _ENTRY.iter_unpack(index)]
    return [(start, end) for start, end in pairwise(starts) if start < end]
