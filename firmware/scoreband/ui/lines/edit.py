"""Changing who plays the coming point."""

from scoreband.rules.roster import PLAYER_FIELDS
from scoreband.ui import form
from scoreband.ui.lines.grid import cast_names, position_letter
from scoreband.ui.menu import Menu, bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.lineup import Lineup
    from scoreband.rules.roster import Player
    from scoreband.ui.menu import Row

_FILTERS = ("all",) + tuple(PLAYER_FIELDS[1][1])[:2]


def show(app: "App", lineup: "Lineup") -> None:
    names = cast_names(lineup, app.painter.width // app.painter.body.width - 9)

    def rows() -> "list[Row]":
        line = lineup.line()
        menu.heading = "Line: " + (lineup.fault() or "points played")
        found: list[Row] = [
            (
                names[place],
                _facts(lineup, lineup.player(place)),
                bound(_pick, app, lineup, names, place),
            )
            for place in line[1:]
        ]
        if len(line) <= sum(lineup.call()[2]):
            found.append(("Add a player", "", bound(_pick, app, lineup, names, None)))
        return found + [("Suggest again", "", bound(app.do, {"cmd": "setLine"}))]

    menu = Menu(app, "", rows)
    app.show(menu)


def _facts(lineup: "Lineup", player: "Player | None") -> str:
    if not player:
        return "gone"
    points = lineup.counts[player.place] if lineup.in_game else lineup.total(player)
    return "%sM %s %2d" % (player.gender, position_letter(player), points)


def _pick(app: "App", lineup: "Lineup", names: list[str], place: int | None) -> None:
    """Offers the bench for one player's place, or for an empty one."""
    line = list(lineup.line()[1:])
    leaving = None if place is None else lineup.player(place)
    short_of = "M" if lineup.line()[0] < lineup.call()[2][0] else "W"
    gender = leaving.gender if leaving else short_of
    ranked = [player for player in lineup.ranked() if player.place not in line]
    bench = [one for one in ranked if one.gender == gender] + [
        one for one in ranked if one.gender != gender
    ]
    shown = ["all"]

    def choose(player: "Player | None") -> None:
        spot = len(line) if place is None else line.index(place)
        places = line[:spot] + ([player.place] if player else []) + line[spot + 1 :]
        app.do({"cmd": "setLine", "line": lineup.ids(bytes([0] + places))})
        app.back()

    def injured(player: "Player") -> None:
        team = app.scorer.team()
        team.set_available(player, False)
        team.replace_on_line(player)
        app.announce("saved")
        app.back()

    def narrow(position: str) -> None:
        shown[0] = position

    def rows() -> "list[Row]":
        found = [form.row(app, "Show", _FILTERS, shown[0], narrow)]
        if place is not None:
            found.append(("Remove", "", bound(choose, None)))
        if leaving:
            found.append(("Injured: sub out", "", bound(injured, leaving)))
        return found + [
            (names[player.place], _facts(lineup, player), bound(choose, player))
            for player in bench
            if shown[0] == "all" or player.position in (shown[0], "both")
        ]

    heading = "Add a player" if place is None else "Replace " + names[place]
    app.show(Menu(app, heading, rows, cursor=len(rows()) - len(bench) if bench else 0))
