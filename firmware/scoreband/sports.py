"""The table of sports. Each has `rules/<name>.py` and `ui/<name>/`, imported only when played."""

from scoreband.modules import load, loaded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.game import Game

# Stored by position: only ever add to the end.
SPORTS = ("ultimate", "lines", "cricket")
TITLES = ("Ultimate", "Line caller", "Cricket")


def rules(sport: str) -> "type[Game]":
    found: type[Game] = load("rules." + sport).Rules
    return found


def code_of(sport: str, lines: bool) -> list[object]:
    """What is loaded of its rules, to be kept for a game that is about to be read.

    A stale pointer often holds the last game's code, and a new copy would then come on top.
    """
    return [loaded("rules." + sport), lines and loaded("rules.lineup")]
