"""A list of the roster's players to choose from."""

from scoreband.ui.icons import TICK
from scoreband.ui.menu import Menu, bound, opener
from scoreband.ui.names import PIECE_NAMES, short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.app import App
    from scoreband.rules.squad import Player
    from scoreband.ui.menu import Row


def show(app: "App", heading: str, choose: "Callable[[Player], object] | None" = None) -> Menu:
    """With no `choose`, choosing a player edits them."""
    names: dict[int, list[str]] = {}  # By the roster's edition; joined, they take least heap.

    def describe(index: int) -> "Row":
        roster = app.scorer.squad()
        if roster.edition not in names:
            names.clear()
            full = (player.name for player in roster.players)
            short = short_names(full, menu.columns() - 7)
            starts = range(0, len(short), PIECE_NAMES)
            names[roster.edition] = ["\t".join(short[at : at + PIECE_NAMES]) for at in starts]
        piece, at = divmod(index, PIECE_NAMES)
        player, name = roster.players[index], names[roster.edition][piece].split("\t")[at]
        facts = player.gender + "M " + (f"  {TICK}" if player.available else "out")
        return (
            name,
            facts,
            bound(choose, player) if choose else opener(app, "lines.player", player),
        )

    menu = Menu(app, heading, lambda: list(range(len(app.scorer.squad().players))))
    menu.describe, menu.empty = describe, "No players yet"
    app.show(menu)
    return menu
