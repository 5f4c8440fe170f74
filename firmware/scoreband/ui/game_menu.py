"""The menu of an open game."""

from scoreband.modules import load
from scoreband.ui.menu import Menu, ask, bound, opener, with_battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.app import App
    from scoreband.ui.menu import Row


def game_menu(app: "App", source: "Callable[[], list[Row]]") -> None:
    """A sport's own rows, then those of every game."""

    def rows() -> "list[Row]":
        game = app.scorer.game
        assert game
        question = "Close this game?" + (" It stays in the history." if game.begun() else "")
        return source() + [
            ("Undo", game.last_action(), bound(_undo, app)),
            (
                "New game" if game.complete else "Reset",
                "",
                bound(ask, app, question, bound(_reset, app)),
            ),
            ("Main menu", "", opener(app, "home")),
        ]

    app.show(Menu(app, with_battery(app, "Menu"), rows))


def _undo(app: "App") -> None:
    app.undo()
    app.home()


def _reset(app: "App") -> None:
    found = app.scorer.open
    assert found
    sport, setup = found.sport, found.game.current_setup()
    del found
    app.make_room(screen_too=True)
    load("filing").file(app.scorer)
    app.home()
    opener(app, sport + ".setup", setup)()
