"""The package's .mpy files and fonts, joined in one file and mounted as a read-only folder.

littlefs reads every folder on a path at each lookup, and an import looks four times: some 70 ms.
From the pack it takes one read. The pack starts with the size of its index, which holds each
member's key and start, and then the end of the last.
"""

import os
from binascii import crc32
from io import BytesIO

NAME = "modules.pack"
_MOUNT = "/pack"


def key(path: str) -> bytes:
    return crc32(path.encode()).to_bytes(4, "big")


class Pack:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")
        self._index = self._file.read(int.from_bytes(self._file.read(2), "big"))

    def mount(self, *_: object) -> None:
        pass

    def ilistdir(self, _: str) -> object:
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        if key(path) in self._index:
            return (0x8000,) * 10
        if key(path + "/") in self._index:
            return (0x4000,) * 10
        raise OSError(2)

    def open(self, path: str, _: str) -> BytesIO:
        index, at = self._index, self._index.index(key(path))
        start = self._file.seek(int.from_bytes(index[at + 4 : at + 8], "big"))
        return BytesIO(self._file.read(int.from_bytes(index[at + 12 : at + 16], "big") - start))


def mount(folder: str) -> str:
    os.mount(Pack(f"{folder}/{NAME}"), _MOUNT)  # type: ignore[attr-defined]
    return _MOUNT
