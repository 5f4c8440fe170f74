"""Pausing and correcting the game clock."""

from scoreband.rules.ultimate_calls import CLOCK_SECONDS
from scoreband.ui import form
from scoreband.ui.menu import Menu, bound
from scoreband.ui.screen import minutes_seconds
from scoreband.ui.ultimate.menu import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.ultimate import Rules
    from scoreband.ui.menu import Row


def show(app: "App", game: "Rules") -> None:
    app.show(Menu(app, "Game clock", lambda: _rows(app, game)))


def _rows(app: "App", game: "Rules") -> "list[Row]":
    running, seconds = game.play.paused_at is None, game.play.clock(app.scorer.now())

    def set_minutes(minutes: int) -> None:
        call(app, {"cmd": "gameClock", "seconds": 60 * minutes})

    switch = bound(call, app, {"cmd": "gameClock", "running": not running})
    return [
        ("Pause" if running else "Run", minutes_seconds(seconds), switch),
        form.row(app, "Set minutes", range(len(CLOCK_SECONDS) // 60), seconds // 60, set_minutes),
    ]
