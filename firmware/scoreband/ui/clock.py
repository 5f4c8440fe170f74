"""Setting the date and time by hand."""

from scoreband.modules import load
from scoreband.rules.fields import Refused
from scoreband.ui import dates, form
from scoreband.ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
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


def show(app: "App") -> None:
    date = app.board.clock.date()
    keys = [field[0] for field in _DATE]
    values = dict(zip(keys, dates.local(app, date) if date else [field[2] for field in _DATE]))

    def save() -> None:
        parts = [values[key] for key in keys]
        date = dates.unix(app, parts)
        if list(dates.local(app, date)) != parts:
            raise Refused("no such day")
        load("dating").set_date(app.scorer, date)
        app.back()

    def rows() -> "list[Row]":
        first: Row = ("Set the clock", "", save)
        found = form.rows(
            app,
            "|".join(f"{key} {key}" for key in keys),
            _DATE,
            values,
            values.__setitem__,
            {0: "0"},
        )
        return [first] + found

    app.show(Menu(app, "Clock", rows))
