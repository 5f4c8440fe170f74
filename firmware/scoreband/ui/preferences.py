"""The settings screen."""

from scoreband import VERSION
from scoreband.rules.fields import Refused
from scoreband.store.settings import FIELDS
from scoreband.ui import dates, form
from scoreband.ui.menu import Menu, bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.fields import Fields
    from scoreband.ui.menu import Row

_DATE: "Fields" = (
    ("Year", range(2021, 2100), 2027),
    ("Month", range(1, 13), 1),
    ("Day", range(1, 32), 1),
    ("Hour", range(24), 12),
    ("Minute", range(60), 0),
)


def change(app: "App", key: str, value: "Any") -> None:
    app.scorer.change_settings({key: value})


def show(app: "App") -> None:
    labels: tuple[tuple[str, str], ...] = (("sound", "Sound"),)
    if not app.painter.slow:
        labels += (("brightness", "Brightness %"),)
    labels += (("restSec", "Rest after, s"), ("wrist", "Wrist"), ("sleep", "Sleep"))

    def rows() -> "list[Row]":
        values, date = app.scorer.settings.values, app.board.clock.date()
        time = "%02d:%02d" % dates.local(app, date)[3:] if date else "not set"
        found = form.rows(app, labels, FIELDS, values, lambda key, new: change(app, key, new))
        return found + [("Clock", time, bound(_show_clock, app)), ("Version", VERSION, None)]

    app.show(Menu(app, "Settings", rows))


def _show_clock(app: "App") -> None:
    date = app.board.clock.date()
    keys = [field[0] for field in _DATE]
    values = dict(zip(keys, dates.local(app, date) if date else [field[2] for field in _DATE]))

    def save() -> None:
        parts = [values[key] for key in keys]
        date = dates.unix(app, parts)
        if list(dates.local(app, date)) != parts:
            raise Refused("no such day")
        app.scorer.set_date(date)
        app.back()

    def rows() -> "list[Row]":
        found = [
            form.row(
                app, key, allowed, values[key], lambda new, key=key: values.update({key: new})
            )  # type: ignore[misc]
            for key, allowed, _ in _DATE
        ]
        return found + [("Set the clock", "", save)]

    app.show(Menu(app, "Clock", rows))
