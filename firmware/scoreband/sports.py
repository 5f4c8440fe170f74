"""The table of sports. Each has `rules/<name>.py` and `ui/<name>/`, imported only when played."""

from scoreband.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.game import Game

# Stored by position: only ever add to the end.
SPORTS = ("ultimate", "lines", "cricket")
TITLES = ("Ultimate", "Line caller", "Cricket")


def rules(sport: str) -> "type[Game]":
    found: type[Game] = load("rules." + sport).Rules
    return found
