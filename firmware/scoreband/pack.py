"""The package's .mpy files and fonts, joined in one file and mounted as a read-only folder.

littlefs reads every folder on a path at each lookup, and an import looks four times: some 70 ms.
From the pack it takes one seek. The pack starts with the size of its index, which holds each
member's key and start, and then the end of the last.
"""

import gc
import os
from binascii import crc32
from io import IOBase

from scoreband import meanwhile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAME = "modules.pack"
MOUNT = "/p"
_MOST_GROWTH_BYTES = 50_000
_FILE, _FOLDER = (0x8000,) * 10, (0x4000,) * 10
_BUFFER_SIZE = 11  # The request by which an import asks how much to read at a time.
_COLLECTION_MS = 40
_since_collection = [0, 0]  # The members opened, and the heap that it left in use.


def key(path: str) -> bytes:
    return crc32(path.encode()).to_bytes(4, "big")  # type: ignore[no-any-return]


class _Member(IOBase):
    """One is open at a time, and its reader must know where to stop."""

    def __init__(self, file: "Any", start: int) -> None:
        self._file, self._start = file, file.seek(start)

    def seek(self, offset: int) -> None:
        self._file.seek(self._start + offset)

    def readinto(self, buffer: bytearray) -> "Any":
        meanwhile()
        return self._file.readinto(buffer)

    def ioctl(self, request: int, _: object) -> int:
        return 255 if request == _BUFFER_SIZE else 0

    def __enter__(self) -> "_Member":
        return self

    def __exit__(self, *_: object) -> None:
        pass


class Pack:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")
        self._index = self._file.read(int.from_bytes(self._file.read(2), "big"))

    def mount(self, *_: object) -> None:
        pass

    def ilistdir(self, _: str) -> object:
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        if path.endswith(".mpy"):
            if key(path) in self._index:
                return _FILE
        elif not path.endswith(".py") and key(path + "/") in self._index:
            return _FOLDER
        raise OSError(2)

    def open(self, path: str, _: str) -> _Member:
        opened, used = _since_collection
        _since_collection[0] += 1
        # Amid garbage, code would settle all over the heap, and leave no large piece free.
        # `gc.threshold` cannot see to this, since it also counts the frames of finished calls.
        # Even measuring the heap takes a while, so not every opening does.
        if opened % 4 == 3 and gc.mem_alloc() > used + _MOST_GROWTH_BYTES:
            collect()
        at = self._index.index(key(path))
        return _Member(self._file, int.from_bytes(self._index[at + 4 : at + 8], "big"))


def collect() -> None:
    meanwhile(_COLLECTION_MS)
    gc.collect()
    _since_collection[:] = [0, gc.mem_alloc()]


def mount(folder: str) -> str:
    os.mount(Pack(f"{folder}/{NAME}"), MOUNT)
    return MOUNT
