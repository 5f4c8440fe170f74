"""What CPython needs to pass for MicroPython. The flash is the working directory."""

import os
import stat
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader

from scoreband_sim.device import framebuf
from scoreband_sim.device.link import settings
from scoreband_sim.device.protocol import BLOCK_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_FREE_HEAP_BYTES = 100_000
_INLINE_FILE_BYTES = 128  # littlefs keeps a file up to this size in its folder's blocks.


class _ImageFinder:
    """Imports each module from the source file that stands for its path on the board."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for folder in ("/", "/lib/"):
            for ending in ("/__init__.py", ".py"):
                if path := settings["sources"].get(folder + stem + ending):
                    loader = SourceFileLoader(name, path)
                    spec = ModuleSpec(name, loader, origin=path, is_package=ending != ".py")
                    spec.has_location = True
                    return spec
        return None


class _Ring:
    """The part of `micropython.RingIO` that is in use."""

    def __init__(self, buffer: memoryview) -> None:
        self._most, self._held = len(buffer) - 1, b""

    def any(self) -> int:
        return len(self._held)

    def write(self, data: bytes) -> None:
        self._held = (self._held + data)[: self._most]

    def read(self, count: int) -> bytes:
        data, self._held = self._held[:count], self._held[count:]
        return data


def prepare() -> "dict[str, dict[str, Any]]":
    """Set up the flash and imports, and give the names to replace in each module."""
    os.chdir(settings["flash"])
    sys.meta_path.insert(0, _ImageFinder())
    sys.modules["framebuf"] = framebuf
    return {
        "sys": {"path": ["", "/lib"]},
        "os": {
            "rename": os.replace,
            "listdir": _listdir,
            "ilistdir": _ilistdir,
            "statvfs": _statvfs,
        },
        "gc": {
            "collect": lambda: 0,  # Counting references has freed it all, and a real one is slow.
            "mem_free": lambda: _FREE_HEAP_BYTES,
            "mem_alloc": lambda: 0,
            "threshold": lambda _=0: -1,
        },
        "micropython": {"const": _unchanged, "native": _unchanged, "RingIO": _Ring},
    }


def real_module(name: str) -> object:
    return None if name == "micropython" else __import__(name)


def start_up_code(name: str) -> "Any":
    path = settings["sources"].get("/" + name)
    return path and SourceFileLoader(name, path).get_code(name)


def traceback_text(error: BaseException) -> str:
    """In MicroPython's layout, which has no source lines."""
    lines = ["Traceback (most recent call last):"]
    entry = error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        if (
            "importlib" not in code.co_filename
            and os.path.dirname(__file__) not in code.co_filename
        ):
            name = next(
                (name for name, path in settings["sources"].items() if path == code.co_filename),
                code.co_filename,
            )
            shown = name.removeprefix("/lib").lstrip("/")
            lines.append(f'  File "{shown}", line {entry.tb_lineno}, in {code.co_name}')
        entry = entry.tb_next
    return "\n".join([*lines, f"{type(error).__name__}: {error}\n"])


def write_text(file: "Any", text: str) -> None:
    try:
        file.write(text)
    except TypeError:  # MicroPython's binary streams take text too.
        file.write(text.encode())


def with_spare_heap(action: "Callable[[], None]") -> None:
    action()


def _unchanged(value: object) -> object:
    return value


def _listdir(folder: str = "") -> list[str]:
    return sorted(os.listdir(folder or "."))


def _ilistdir(folder: str = "") -> "Iterator[tuple[str, int, int, int]]":
    entries = []
    for name in _listdir(folder):
        status = os.stat(os.path.join(folder, name))
        size = 0 if stat.S_ISDIR(status.st_mode) else status.st_size
        entries.append((name, stat.S_IFMT(status.st_mode), 0, size))
    return iter(entries)


def _statvfs(_path: str) -> tuple[int, ...]:
    used = 0
    for folder, _, names in os.walk(settings["flash"]):
        sizes = (os.path.getsize(os.path.join(folder, name)) for name in names)
        used += 2 + sum(-(-size // BLOCK_BYTES) for size in sizes if size > _INLINE_FILE_BYTES)
    blocks = settings["flash_blocks"]
    free = max(0, blocks - used)
    return (BLOCK_BYTES, BLOCK_BYTES, blocks, free, free, 0, 0, 0, 0, 255)
