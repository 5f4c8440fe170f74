"""What the unix port needs to pass for an ESP32: littlefs at "/", and a small heap."""

import builtins
import gc
import io
import os
import sys

import vfs  # type: ignore[import-not-found]

from scoreband_sim.device import interned
from scoreband_sim.device.link import firmware_heap, link, settings
from scoreband_sim.device.nor import NorFlash
from scoreband_sim.device.soc import soc
from scoreband_sim.device.stopwatch import emulated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SMALLEST_PIECE_BYTES = 32
_SPARE_BYTES = 16_384
_SEARCHED_FOR = ("machine", "os", "select", "time")

_gc: "Any" = gc
_sys: "Any" = sys
_open = open
_import = __import__
_spare: list[bytearray] = []
_ballast: object = None
_emulator_bytes = 0


def prepare() -> "dict[str, dict[str, Any]]":
    """Set up the flash and imports, and give the names to replace in each module."""
    flash = NorFlash(settings["flash"])
    if settings["format"]:
        vfs.VfsLfs2.mkfs(flash)
    try:
        filesystem = vfs.VfsLfs2(flash)
    except OSError:
        soc.halt("fault", "the filesystem is corrupt, and a board would never reach boot.py")
    vfs.umount("/")
    vfs.mount(filesystem, "/")
    os.chdir("/")
    sys.path[:] = ["", "/lib"]
    builtins.__import__ = _searching_import  # type: ignore[assignment]
    soc.commands["store"] = _store
    soc.commands["limit_heap"] = _limit_heap
    writers: tuple[str, ...] = ()
    if not soc.metered:  # The firmware would be charged for the wrappers.
        builtins.open = _interruptible_open  # type: ignore[assignment]
        writers = ("mkdir", "remove", "rename", "rmdir", "unlink")
    return {
        "sys": {},
        "os": {name: _interruptible(getattr(os, name)) for name in writers},
        "gc": {"mem_alloc": lambda: _gc.mem_alloc() - _emulator_bytes},
        "micropython": {},
    }


def real_module(name: str) -> object:
    return _import(name)


def start_up_code(name: str) -> "Any":
    try:
        with _open("/" + name) as file:
            source = file.read()
    except OSError:
        return None
    return compile(source, name, "exec")


def traceback_text(error: BaseException) -> str:
    text = io.StringIO()
    _sys.print_exception(error, text)
    lines = text.getvalue().split("\n")
    return "\n".join([line for line in lines if "scoreband_sim/device/" not in line])


def write_text(file: "Any", text: str) -> None:
    file.write(text)


def _searching_import(name: str, *details: "Any") -> object:
    """A file may stand in for these modules, so a board searches its flash at every import."""
    if name in _SEARCHED_FOR:
        for folder in sys.path:
            for ending in ("", ".py", ".mpy") if folder != ".frozen" else ():
                _ignoring_refusal(os.stat, f"{folder}/{name}{ending}")
    elif name not in sys.modules:
        _make_room_for_names(name)
    return _import(name, *details)


@emulated
def _make_room_for_names(module: str) -> None:
    global _emulator_bytes
    if interned.grow_if_due(module):
        _emulator_bytes += interned.filler_bytes() - interned.OWED_BYTES


def with_spare_heap(action: "Callable[[], None]") -> None:
    """Inspection must not fail for want of what the firmware has left, so it has a reserve."""
    try:
        action()
    except MemoryError:
        _spare.clear()
        try:
            action()
        finally:
            gc.collect()
            _take_spare()


def _take_spare() -> None:
    left = piece = _SPARE_BYTES
    while left and piece >= _SMALLEST_PIECE_BYTES:
        try:
            _spare.append(bytearray(min(piece, left)))
            left -= len(_spare[-1])
        except MemoryError:
            piece //= 2


def _store(path: str, present: bool) -> None:
    """Write a file of the image from the frames that follow, or remove a stale one."""
    if not present:
        _ignoring_refusal(os.remove, path)
        return
    parts = path.split("/")
    for depth in range(2, len(parts)):
        _ignoring_refusal(os.mkdir, "/".join(parts[:depth]))
    with _open(path, "wb") as file:
        while chunk := link.receive():
            file.write(chunk)


def _ignoring_refusal(action: "Callable[[str], object]", path: str) -> None:
    try:
        action(path)
    except OSError:
        pass


def _limit_heap() -> None:
    """Fill what the emulator has left of the heap, then hand the firmware its own part."""
    global _ballast, _emulator_bytes
    gc.collect()
    _take_spare()
    # The room for names comes out of the firmware's part, which owes only half of it.
    refund = [bytes(223) for _ in range(interned.OWED_BYTES // 256)]  # 256 bytes each.
    piece = _gc.mem_free()
    while piece >= _SMALLEST_PIECE_BYTES:
        try:
            _ballast = (_ballast, bytearray(piece))
        except MemoryError:
            piece //= 2
    firmware_heap.clear()
    gc.collect()
    interned.set_room_aside()
    refund.clear()
    gc.collect()
    _emulator_bytes = _gc.mem_alloc()


# Ctrl-C on a board waits for littlefs to return. Here the block device is Python and runs
# inside littlefs, so it only notes the interrupt, and these wrappers raise it.


def _interruptible(function: "Callable[..., Any]") -> "Callable[..., Any]":
    def call(*arguments: object) -> object:
        result = function(*arguments)
        soc.raise_if_interrupted()
        return result

    return call


class _InterruptibleFile(io.IOBase):
    def __init__(self, file: "Any") -> None:
        self._file = file
        for name in ("write", "flush", "close", "seek"):
            setattr(self, name, _interruptible(getattr(file, name)))

    def __getattr__(self, name: str) -> object:
        return getattr(self._file, name)

    def __enter__(self) -> "_InterruptibleFile":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _interruptible_open(path: str, mode: str = "r", **options: "Any") -> object:
    file = _open(path, mode, **options)
    try:
        soc.raise_if_interrupted()
    except KeyboardInterrupt:
        file.close()  # Left to the collector, it would run this Python flash with the heap locked.
        raise
    return file if mode in ("r", "rb") else _InterruptibleFile(file)
