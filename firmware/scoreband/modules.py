"""Loads code when it is needed, and lets it go again: on MicroPython, code lives on the heap."""

import gc
import sys

from scoreband import meanwhile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_MODULES = 90
_CLOSE_BYTES = 60_000  # The frames of finished calls count too, and are most of it.


def load(module: str) -> "Any":
    name = "scoreband." + module
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def loaded(module: str) -> object:
    """The module, if it is in memory."""
    return sys.modules.get("scoreband." + module)


def unload(module: str) -> None:
    """It takes the module's whole name."""
    if sys.modules.pop(module, None):
        package, _, name = module.rpartition(".")
        delattr(sys.modules[package], name)


def intern_names() -> None:
    """Takes now the room that names would take later, from a heap with no large piece left."""
    try:
        load("all_names")
    except MemoryError:
        pass  # Each then comes when it is needed.


class Keeper:
    """What is loaded when this is made stays for good."""

    def __init__(self) -> None:
        self._core = list(sys.modules)
        self._kept = (0, [""])
        # The table of modules grows now, while there is a large piece free for it.
        spare = range(_MOST_MODULES - len(self._core))
        for number in spare:
            sys.modules[number] = sys  # type: ignore[index]
        for number in spare:
            del sys.modules[number]  # type: ignore[arg-type]

    def keep_only(self, holders: list[object]) -> None:
        """Keeps the modules that define the holders, and the code that those have imported."""
        present, needed = sys.modules, [_home(holder) for holder in holders if holder]
        if (len(present), needed) == self._kept:
            return
        spare = [name for name in present if name not in self._core]
        kept = list(needed)
        for name in kept:
            if name in spare:
                spare.remove(name)
                kept += _imported_by(present[name], spare)
        for name in spare:
            if name.startswith("scoreband.") and not hasattr(present[name], "__path__"):
                unload(name)
        self._kept = len(present), needed


def _home(value: "Any") -> str:
    """The module of a function, class or instance, or a module's own name."""
    if hasattr(value, "__globals__"):
        return value.__globals__["__name__"]  # type: ignore[no-any-return]
    return getattr(value, "__module__", None) or getattr(value, "__name__", "")


def _imported_by(module: "Any", among: list[str]) -> list[str]:
    meanwhile()
    own, homes = module.__dict__, []
    for value in own.values():
        names = getattr(value, "__globals__", own)
        if names is not own or type(value) in (type, type(module)):
            home = _home(value)
            if home in among and home not in homes:
                homes.append(home)
    return homes


def pack_closely(on: bool) -> None:
    """While a game or roster is built, frequent collections keep its objects side by side."""
    gc.threshold(_CLOSE_BYTES if on else -1)
