"""The settings screen."""

from scoreband import VERSION
from scoreband.store.settings import FIELDS
from scoreband.ui import dates, form
from scoreband.ui.menu import Menu, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.app import App
    from scoreband.ui.menu import Row


def change(app: "App", key: str, value: "Any") -> None:
    app.scorer.change_settings({key: value})


def show(app: "App") -> None:
    light = "" if app.painter.slow else "brightness Brightness %|"
    labels = f"sound Sound|{light}restSec Rest after, s|wrist Wrist|sleep Sleep"

    def rows() -> "list[Row]":
        values, date = app.scorer.settings, app.board.clock.date()
        time = "%02d:%02d" % dates.local(app, date)[3:] if date else "not set"
        found = form.rows(app, labels, FIELDS, values, lambda key, new: change(app, key, new))
        return found + [("Clock", time, opener(app, "clock")), ("Version", VERSION, None)]

    app.show(Menu(app, "Settings", rows))
