"""The table of sports. Each has `rules/<name>.py` and `ui/<name>/`, imported only when played."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.rules.game import Game

# Stored by position: only ever add to the end.
SPORTS = ("ultimate", "lines", "cricket")
TITLES = ("Ultimate", "Line caller", "Cricket")


def load(module: str) -> "Any":
    name = "scoreband." + module
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def rules(sport: str) -> "type[Game]":
    found: type[Game] = load("rules." + sport).Rules
    return found


def unload(*prefixes: str) -> None:
    """Lets the collector have modules that are no longer in use: code lives on the heap."""
    for name in list(sys.modules):
        if any(name.startswith("scoreband." + prefix) for prefix in prefixes):
            del sys.modules[name]
            package, _, module = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], module)
