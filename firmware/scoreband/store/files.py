"""Files that are whole or absent, whenever the power goes. Paths start at the flash's root."""

import os
from errno import ENOENT
from io import BytesIO

from scoreband.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from scoreband.rules.game import Event

# A larger file leaves its folder's log and takes a sector, which costs an erase on each write.
INLINE_BYTES = 128
DAMAGED = "damaged"
_DRAFT = "data/draft"


def names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError as error:
        _pass_if_absent(error)
        return []


def numbers(folder: str) -> list[int]:
    return sorted(int(name) for name in names(folder) if name.isdigit())


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        _pass_if_absent(error)
        return False
    return True


def make_folder(path: str) -> None:
    if not exists(path):
        os.mkdir(path)


def read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            # Without a size, MicroPython grows its buffer, and reads, 256 bytes at a time.
            size = file.seek(0, 2)
            file.seek(0)
            return file.read(size)
    except OSError as error:
        _pass_if_absent(error)
        return b""


def pieces(path: str) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        while piece := file.read(1024):
            yield piece


def remove(path: str) -> None:
    try:
        os.remove(path)
    except OSError as error:
        _pass_if_absent(error)


def write(path: str, data: bytes, mode: str = "wb") -> None:
    """One write: an append is whole or absent, and a new file is whole, empty or absent."""
    with open(path, mode) as file:
        file.write(data)


def replace(path: str, content: "Iterable[bytes]") -> None:
    try:
        with open(_DRAFT, "wb") as file:
            for piece in content:
                file.write(piece)
        os.rename(_DRAFT, path)
    except OSError:
        remove(_DRAFT)
        raise


def _pass_if_absent(error: OSError) -> None:
    if error.args[0] != ENOENT:
        raise error


class Salvage:
    """Reads records, and keeps a copy of any file that turns out to be damaged."""

    def __init__(self) -> None:
        self.found = 0

    def read(self, path: str) -> "list[Event]":
        content = read(path)
        damage: list[int] = []
        whole = list(records.scan(BytesIO(content), damage))
        if damage and self.set_aside(path, (content,)):
            replace(path, (records.pack(*record) for record in whole))
        return whole

    def value(self, path: str) -> bytes:
        whole = self.read(path)
        return whole[0][2] if whole else b""

    def set_aside(self, path: str, content: "Iterable[bytes]") -> bool:
        """False if there is no room for the copy: the original must then stay as it is."""
        self.found += 1
        try:
            make_folder(DAMAGED)
            replace(f"{DAMAGED}/{len(names(DAMAGED)) + 1}-" + path.replace("/", "-"), content)
        except OSError:
            return False
        return True


def save_value(path: str, data: bytes) -> None:
    replace(path, (records.pack(records.VALUE, 0, data),))
