"""Choosing a name: typed, or one that the watch knows."""

from scoreband.modules import load
from scoreband.ui.menu import Menu, bound, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.app import App
    from scoreband.ui.menu import Row


def show(
    app: "App", sport: str, current: str, done: "Callable[[str], object]", more: "list[Row]"
) -> None:
    """Offers the keyboard, the rows in `more`, and the sport's recent names."""

    def finish(name: str) -> None:
        app.back()
        done(name)

    recent = load("store.recents").Recents(app.scorer.salvage).recent_names(sport)

    def rows() -> "list[Row | str]":
        found: list[Row | str] = [("Type a name", "", opener(app, "keyboard", "", finish))]
        if current:
            found.append(("Edit", current, opener(app, "keyboard", current, finish)))
        return found + list(more) + [name for name in recent if name != current]

    menu = Menu(app, "Name", rows)
    menu.describe = lambda name: (name, "", bound(finish, name))
    app.show(menu)
