"""Files that are whole or absent, whenever the power goes. Paths start at the flash's root."""

import os
from errno import ENOENT
from io import BytesIO

from scoreband import meanwhile
from scoreband.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator
    from typing import BinaryIO

    from scoreband.rules.game import Event

    Source = bytes | str  # A file's content, or its path.

# A larger file leaves its folder's log and takes a sector, which costs an erase on each write.
INLINE_BYTES = 128
DAMAGED = "damaged"
DATA = "data"
GAMES = "games"
UPLOAD = DATA + "/upload"
_SMALL_BYTES = 640
DRAFT = DATA + "/draft"
# littlefs reads the log of every folder on a path, and more than once for a change.
_FIND_MS, CHANGE_MS = 40, 100


def names(folder: str) -> list[str]:
    found = []
    meanwhile(_FIND_MS)
    try:
        for entry in os.ilistdir(folder):
            found.append(entry[0])
            meanwhile()
    except OSError as error:
        _pass_if_absent(error)
    return found


def numbers(folder: str) -> list[int]:
    return sorted(int(name) for name in names(folder) if name.isdigit())


def exists(path: str) -> bool:
    meanwhile(_FIND_MS)
    try:
        os.stat(path)
    except OSError as error:
        _pass_if_absent(error)
        return False
    return True


def make_folder(path: str) -> None:
    if not exists(path):
        os.mkdir(path)


def read(path: str, start: int = 0, most: int = 1 << 20) -> bytes:
    """A negative `start` counts from the end."""
    return _read(path, start, most, True) or b""


def source(path: str) -> "Source":
    """A small file is read at once, since each opening is slow; a large one may not fit."""
    content = _read(path, 0, _SMALL_BYTES, False)
    return path if content is None else content


def _read(path: str, start: int, most: int, part_will_do: bool) -> bytes | None:
    try:
        with _opened(path) as file:
            # Without a size, MicroPython grows its buffer, and reads, 256 bytes at a time.
            size = file.seek(0, 2)
            left = size - file.seek(min(start, size) if start >= 0 else max(0, size + start))
            return file.read(min(most, left)) if part_will_do or left <= most else None
    except OSError as error:
        _pass_if_absent(error)
        return b""


def _opened(content: "Source") -> "BinaryIO":
    if isinstance(content, bytes):
        return BytesIO(content)  # type: ignore[no-any-return]
    meanwhile(_FIND_MS)
    file: BinaryIO = open(content, "rb")
    meanwhile()
    return file


def pieces(*sources: "Source") -> "Iterator[bytes]":
    for content in sources:
        with _opened(content) as file:
            while piece := file.read(_SMALL_BYTES):
                yield piece


def scan(damage: list[int], *sources: "Source") -> "Generator[Event]":
    for content in sources:
        with _opened(content) as file:
            yield from records.scan(file, damage)


def seal(content: "Source") -> bytes:
    return records.seal(tail(content))


def tail(content: "Source") -> bytes:
    """Enough of its end to hold its seal, if it has one."""
    if isinstance(content, bytes):
        return content
    last = read(content, -256)
    size = int.from_bytes(last[-4:-2], "little")
    # A longer one is read only if it starts as a seal does: it may not fit the heap.
    if size > 256:
        word = int.from_bytes(read(content, -size, 2), "little")
        last = read(content, -size) if word == (size - 8) << 5 | records.SEAL else b""
    return last


def remove(path: str) -> None:
    meanwhile(CHANGE_MS)
    try:
        os.remove(path)
    except OSError as error:
        _pass_if_absent(error)


def write(path: str, content: "Iterable[bytes | bytearray]", mode: str = "wb") -> None:
    """A power cut leaves all or none of it, and Ctrl-C whole pieces. A new file may be empty."""
    meanwhile(CHANGE_MS)
    with open(path, mode) as file:
        for piece in content:
            file.write(piece)


def replace(path: str, content: "Iterable[bytes]") -> None:
    try:
        write(DRAFT, content)
        os.rename(DRAFT, path)
    except OSError:
        remove(DRAFT)
        raise


def _pass_if_absent(error: OSError) -> None:
    if error.args[0] != ENOENT:
        raise error


class Salvage:
    """Reads records, and keeps a copy of any file that turns out to be damaged."""

    def __init__(self, found: list[str]) -> None:
        self._found = found

    def read(self, path: str) -> "Iterator[Event]":
        """Once it has been read to its end, a damaged file is mended."""
        content = source(path)
        damage = [0] if not content and exists(path) else []  # None is ever written empty.
        whole = False
        for record in scan(damage, content):
            whole = True
            yield record
        if damage and self.set_aside(path, content):
            if whole:
                replace(path, (records.pack(*record) for record in scan([], content)))
            else:
                remove(path)

    def value(self, path: str) -> bytes:
        whole = list(self.read(path))
        return whole[0][2] if whole else b""

    def set_aside(self, path: str, *sources: "Source") -> bool:
        """False if there is no room for the copy: the original must then stay as it is."""
        self._found[:] = [path]
        try:
            make_folder(DAMAGED)
            name = f"{len(names(DAMAGED)) + 1}-" + path.replace("/", "-")
            replace(f"{DAMAGED}/{name}", pieces(*sources))
        except OSError:
            return False
        return True


def save_value(path: str, data: bytes) -> None:
    replace(path, (records.pack(records.VALUE, 0, data),))
