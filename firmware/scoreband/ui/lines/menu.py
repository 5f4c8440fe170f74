"""The line caller's menu."""

from scoreband.rules.lines import NEXT_FIELDS
from scoreband.ui import form
from scoreband.ui.lines import RATIO_WORDS
from scoreband.ui.menu import opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.lines import Rules
    from scoreband.ui.menu import Row

_LABELS = "context Next point|ratio Ratio"


def rows(app: "App", game: "Rules") -> "list[Row]":
    def change(key: str, value: str) -> None:
        app.do({"cmd": "next", "context": game.choice()["context"], key: value})

    words = dict(RATIO_WORDS, O="offence", D="defence")
    return form.rows(app, _LABELS, NEXT_FIELDS, game.choice(), change, words) + [
        ("Points so far", "", opener(app, "lines.stats")),
        ("Roster", "", opener(app, "lines.roster")),
    ]
