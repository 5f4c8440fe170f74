"""Keeps the emulator's own names from costing the firmware heap, on MicroPython.

Interned names are kept in pools that double in size. The firmware alone fills those up to 640
entries. With the emulator's names it needs one of 1,280, in one piece, at a moment when a heap
may have no such piece left. So that pool is made a little early, in room set aside for it.
"""

import sys

from micropython import mem_current  # type: ignore[import-not-found]

_ENTRY_BYTES = 11
_POOL_ENTRIES = 1280
_MOST_NAMES_A_MODULE = 160
_ALL_NAMES = "scoreband.all_names"
# A board's firmware pays for all the pools, and here the emulator has paid for the small ones.
OWED_BYTES = _POOL_ENTRIES // 2 * _ENTRY_BYTES

_room: "list[None]" = []
_fillers = 0


def set_room_aside() -> None:
    global _room
    _room = [None] * (_POOL_ENTRIES * _ENTRY_BYTES // 8 + 32)


def _add_name() -> int:
    """Interns a new name, and gives how many have been since the interpreter started."""
    global _fillers
    _fillers += 1
    hasattr(sys, "~%d" % _fillers)
    # An interned string's id holds its index, and the package's name is about the first.
    return (id("~%d" % _fillers) - id("%s_sim" % "scoreband")) >> 3


def filler_bytes() -> int:
    return sum(len(str(number)) + 2 for number in range(1, _fillers + 1))


def grow_if_due(module: str) -> bool:
    """Call it before loading a module. True on the one occasion on which the pool is made."""
    if not _room or (module != _ALL_NAMES and _add_name() < _POOL_ENTRIES - _MOST_NAMES_A_MODULE):
        return False
    for _ in range(_POOL_ENTRIES):
        before = mem_current()
        try:
            _add_name()
        except MemoryError:
            _room.clear()  # Only now, so that nothing else settles in it first.
            _add_name()
        if not _room or mem_current() - before > OWED_BYTES:
            break
    _room.clear()
    return True
