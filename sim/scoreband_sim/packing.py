"""Writes the pack that `scoreband.pack` mounts, and finds the members of one."""

import struct
from collections.abc import Mapping
from io import BytesIO
from itertools import accumulate, pairwise

from scoreband.pack import MOUNT, key

_SIZE = struct.Struct(">H")
_ENTRY = struct.Struct(">4sI")
_MPY_HEAD_BYTES = 4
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


def with_names(mpy: bytes, members: Mapping[str, bytes]) -> bytes:
    """A .mpy file that also interns the members' names, and the paths that importing them will."""
    modules = {path: content for path, content in members.items() if path.endswith(".mpy")}
    names = {name for content in modules.values() for name in _names(content)[0]}
    names |= {_with_length(f"{MOUNT}{path}".encode()) for path in modules}
    own, rest = _names(mpy)
    table = own + sorted(names - set(own))
    return mpy[:_MPY_HEAD_BYTES] + _pack_number(len(table)) + b"\0" + b"".join(table) + rest


def _names(mpy: bytes) -> tuple[list[bytes], bytes]:
    """The entries of a .mpy file's table of names, and what follows it."""
    stream, entries = BytesIO(mpy[_MPY_HEAD_BYTES:]), []
    count, _ = _read_number(stream), _read_number(stream)
    for _ in range(count):
        length = _read_number(stream)
        built_in = length & 1
        entries.append(_pack_number(length) + stream.read(0 if built_in else length // 2 + 1))
    return entries, stream.read()


def _with_length(name: bytes) -> bytes:
    return _pack_number(2 * len(name)) + name + b"\0"


def _read_number(stream: BytesIO) -> int:
    number = 0
    while (byte := stream.read(1)[0]) & 128:
        number = (number | byte & 127) << 7
    return number | byte


def _pack_number(number: int, more: int = 0) -> bytes:
    return (_pack_number(number >> 7, 128) if number > 127 else b"") + bytes([number & 127 | more])


def spans(head: bytes) -> list[tuple[int, int]]:
    """Where the index and each member start and end, from the first bytes of a pack."""
    index = head[_SIZE.size : _SIZE.size + int.from_bytes(head[: _SIZE.size], "big")]
    index = index[: len(index) - len(index) % _ENTRY.size]
    starts = [0] + [start for _, start in _ENTRY.iter_unpack(index)]
    return [(start, end) for start, end in pairwise(starts) if start < end]
