"""The menu of an open game."""

from scoreband.modules import load
from scoreband.ui.menu import Menu, ask, bound, opener, rows_of, with_battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.ui.menu import Row


def show(app: "App", *arguments: object) -> None:
    app.show(Menu(app, with_battery(app, "Menu"), rows_of(app, "game_menu", *arguments)))


def rows(app: "App", *arguments: object) -> "list[Row]":
    """The sport's own, then those of every game."""
    found = app.scorer.open
    assert found
    game = found.game
    question = "Close this game?" + (" It stays in the history." if game.begun() else "")
    reset = bound(ask, app, question, bound(_reset, app))
    return rows_of(app, found.sport + ".menu", game, *arguments)() + [
        ("Undo", game.last_action(), bound(_undo, app)),
        ("New game" if game.complete else "Reset", "", reset),
        ("Main menu", "", opener(app, "home")),
    ]


def _undo(app: "App") -> None:
    app.undo()
    app.home()


def _reset(app: "App") -> None:
    found = app.scorer.open
    assert found
    app.later(load("ui.jobs").reset, found.sport, found.game.current_setup())
