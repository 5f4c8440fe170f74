"""Starting the line caller, which needs only a roster."""

from scoreband.ui import home
from scoreband.ui.menu import Menu, bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.ui.menu import Row


def show(app: "App", setup: "Json | None" = None) -> None:
    def rows() -> "list[Row]":
        count = len(app.scorer.team().roster.players)
        return [
            ("Start", "", bound(home.start, app, "lines", {})),
            ("Roster", f"{count} players", home.opener(app, "lines.roster")),
        ]

    app.measure_soon = True
    app.show(Menu(app, "Line caller", rows, cursor=not app.scorer.team().roster.players))
