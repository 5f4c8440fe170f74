"""Starting the line caller, which needs only a roster."""

from scoreband.ui.menu import Menu, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.ui.menu import Row


def show(app: "App", setup: "Json | None" = None) -> None:
    def rows() -> "list[Row]":
        count = len(app.scorer.squad().players)
        return [
            ("Start", "", opener(app, "starting", "lines", {})),
            ("Roster", f"{count} players", opener(app, "lines.roster")),
        ]

    app.measure_soon = True
    app.show(Menu(app, "Line caller", rows, cursor=not app.scorer.squad().players))
