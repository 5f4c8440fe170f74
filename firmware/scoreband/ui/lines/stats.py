"""The history of points."""

import json

from scoreband.modules import load
from scoreband.ui.lines import RATIO_WORDS
from scoreband.ui.message import wrap
from scoreband.ui.names import short_names
from scoreband.ui.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.app import App
    from scoreband.rules.lines import Rules
    from scoreband.ui.menu import Row


def show(app: "App", game: "Rules | None" = None) -> None:
    """A filed game's points, or else the roster's latest."""
    scorer = app.scorer
    names = _names_by_id(app, game)

    def name(player_id: str) -> str:
        start = names.find(f"\n{player_id}\t")
        return (
            "?" if start < 0 else names[start + len(player_id) + 2 : names.index("\n", start + 1)]
        )

    def rows() -> "Iterator[Row]":
        entries = (
            game.lineup.history(0, newest_first=True) if game else load("history").recent(scorer)
        )
        for age, text in enumerate(entries):
            entry = json.loads(text)
            ratio = entry.get("ratio", "auto")
            when = f"{age + 1} ago" if age else "last"
            yield f"{entry.get('context', 'O')} {RATIO_WORDS.get(ratio, ratio)}", when, None
            # A no-break space keeps a name in one piece.
            line = ", ".join(name(one).replace(" ", "\xa0") for one in entry["line"])
            for part in wrap(line, sheet.columns() - 1):
                yield " " + part, "", None

    sheet = Sheet(app, "Points", rows)
    sheet.empty = "No points yet"
    app.show(sheet)


def _names_by_id(app: "App", game: "Rules | None") -> str:
    """A line of id and short name for each player: one string takes least heap."""
    shown = game or app.scorer.game
    cast = shown.lineup.cast if shown and shown.lineup else []
    known = {cast[at]: cast[at + 1] for at in range(0, len(cast), 2)}
    for player in () if game else app.scorer.squad().players:
        known[player.id] = player.name
    ids = sorted(known)
    names = short_names([known[one] for one in ids], 7)
    return "".join(f"\n{one}\t{name}" for one, name in zip(ids, names)) + "\n"
