"""Changing who plays the coming point."""

from scoreband.ui.lines.grid import position_letter, short_name
from scoreband.ui.menu import Menu, bound, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.lineup import Lineup
    from scoreband.ui.menu import Row


def show(app: "App", lineup: "Lineup") -> None:
    def rows() -> "list[Row | int]":
        line = lineup.line()
        menu.heading = "Line: " + (lineup.fault() or "points played")
        found: list[Row | int] = list(line[1:])
        if len(line) <= sum(lineup.call()[2]):
            found.append(("Add a player", "", opener(app, "lines.bench", lineup, None)))
        return found + [("Suggest again", "", bound(app.do, {"cmd": "setLine"}))]

    def describe(place: int) -> "Row":
        return player_row(menu, lineup, place) + (opener(app, "lines.bench", lineup, place),)

    menu = Menu(app, "", rows)
    menu.describe = describe
    app.show(menu)


def player_row(menu: Menu, lineup: "Lineup", place: int) -> tuple[str, str]:
    name, player = short_name(lineup, place, menu.columns() - 9), lineup.player(place)
    if not player:
        return name, "gone"
    points = lineup.counts[place] if lineup.in_game else lineup.total(player)
    return name, "%sM %s %2d" % (player.gender, position_letter(player), points)
