"""Picks from the bench for one player's place on the line, or for an empty one."""

from scoreband.modules import load
from scoreband.rules.suggestion import ranked
from scoreband.ui.lines.edit import player_row
from scoreband.ui.menu import Menu, bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.lineup import Lineup
    from scoreband.rules.squad import Player
    from scoreband.ui.menu import Row


def show(app: "App", lineup: "Lineup", place: int | None) -> None:
    line = list(lineup.line()[1:])
    leaving = None if place is None else lineup.player(place)
    short_of = "M" if lineup.line()[0] < lineup.call()[2][0] else "W"
    gender = leaving.gender if leaving else short_of
    bench = [player for player in ranked(lineup) if player.place not in line]
    bench = [one for one in bench if one.gender == gender] + [
        one for one in bench if one.gender != gender
    ]
    filters = ["all", "handler", "cutter"]

    def choose(player: "Player | None") -> None:
        spot = len(line) if place is None else line.index(place)
        places = line[:spot] + ([player.place] if player else []) + line[spot + 1 :]
        app.do({"cmd": "setLine", "line": lineup.ids(bytes([0] + places))})
        app.back()

    def injured(player: "Player") -> None:
        team = load("team_editor").TeamEditor(app.scorer)
        team.set_available(player, False)
        team.replace_on_line(player)
        app.announce("saved")
        app.back()

    def rows() -> "list[Row | Player]":
        shown = filters[0]
        found: list[Row | Player] = [("Show", shown, lambda: filters.append(filters.pop(0)))]
        if place is not None:
            found.append(("Remove", "", bound(choose, None)))
        if leaving:
            found.append(("Injured: sub out", "", bound(injured, leaving)))
        return found + [one for one in bench if shown == "all" or one.position in (shown, "both")]

    menu = Menu(app, "Add a player", rows, cursor=len(rows()) - len(bench) if bench else 0)
    menu.describe = lambda one: player_row(menu, lineup, one.place) + (bound(choose, one),)
    if place is not None:
        menu.heading = "Replace " + player_row(menu, lineup, place)[0]
    app.show(menu)
