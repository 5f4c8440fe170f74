"""The main menu."""

from scoreband import sports
from scoreband.ui.menu import Menu, ask, bound, opener, rows_of, with_battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.ui.menu import Row


def rows(app: "App") -> "list[Row]":
    pages = [(title, sport + ".setup") for sport, title in zip(sports.SPORTS, sports.TITLES)]
    pages += [
        ("History", "saved_games"),
        ("Roster", "lines.roster"),
        ("Settings", "preferences"),
        ("Hardware check", "check"),
    ]
    found: list[Row] = [(title, "", opener(app, module)) for title, module in pages]
    switch_off = bound(ask, app, "Switch off? Everything is saved.", bound(power_off, app))
    return found + [("Power off", "", switch_off)]


def main_menu(app: "App") -> Menu:
    return Menu(app, with_battery(app, "Scoreband"), rows_of(app, "home"))


def show(app: "App") -> None:
    app.show(main_menu(app))


def power_off(app: "App") -> None:
    if app.board.display.slow:  # E-paper keeps its last picture.
        app.notice = "Off. Any key starts it."
        app.home()
        app.draw()
    app.close()
    app.board.power.off()
