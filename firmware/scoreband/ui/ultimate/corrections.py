"""Corrections, for when the field and the watch disagree."""

from scoreband.rules.ultimate_corrections import allowed_corrections
from scoreband.rules.ultimate_play import ENDS, RATIOS, TEAMS
from scoreband.ui import form
from scoreband.ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.ultimate import Rules
    from scoreband.ui.menu import Row

_CORRECTIONS = (
    "pulling Pulling|ratio Ratio|end Team A defends|openFirst Open line from|"
    "fmpFirst FMP line from|openCount Open players|fmpCount FMP players|target Game to|"
    "halfAt Half at"
)


def show(app: "App", game: "Rules") -> None:
    app.show(Menu(app, "Correct", lambda: _rows(app, game)))


def _rows(app: "App", game: "Rules") -> "list[Row]":
    play, allowed = game.play, allowed_corrections(game.play)
    values = {
        "pulling": TEAMS[play.pulling],
        "ratio": RATIOS[play.ratio][: 1 if "O" in allowed.get("ratio", ()) else 2],
        "end": ENDS[play.end],
        "openFirst": play.cursors[0] + 1,
        "fmpFirst": play.cursors[1] + 1,
        "openCount": play.counts[0],
        "fmpCount": play.counts[1],
        "target": play.target,
        "halfAt": play.half_at,
    }

    def correct(key: str, value: "Any") -> None:
        if value != values[key]:
            app.do({"cmd": "correct", key: value})

    fields = tuple((key, choices, None) for key, choices in allowed.items())
    return form.rows(
        app, _CORRECTIONS, fields, values, correct, dict(zip(TEAMS, game.setup["teams"]))
    )
