"""Setting up a Cricket match."""

from scoreband import sports
from scoreband.rules.cricket import MOST_PLAYERS, USUAL_ROUND_LIMIT, Rules
from scoreband.ui import form, home
from scoreband.ui.menu import Menu, bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.rules.roster import Player
    from scoreband.ui.menu import Row

_OPTIONS = (("cutThroat", "Cut-throat"), ("require3", "Require 3"))


def show(app: "App", setup: "Json | None" = None) -> None:
    values = home.starting_values(app, "cricket", setup, {"players": ["Home", "Away"]})
    players = values["players"]

    def change(key: str, value: "Any") -> None:
        values[key] = value

    def name_seat(seat: int) -> None:
        def done(name: str) -> None:
            players[seat : seat + 1] = [name]

        def from_roster(player: "Player") -> None:
            app.back()
            app.back()
            done(player.name)

        def remove() -> None:
            app.back()
            del players[seat]

        def pick() -> None:
            sports.load("ui.lines.roster").pick_player(app, "Roster", from_roster)

        more: list[Row] = [("From the roster", "", pick)]
        if seat < len(players) > 2:
            more.append(("Remove player", "", remove))
        current = players[seat] if seat < len(players) else ""
        home.opener(app, "keyboard", "cricket", current, done, more)()

    def rows() -> "list[Row]":
        found: list[Row] = [("Start", "", bound(home.start, app, "cricket", values))]
        found += [
            (f"{seat + 1}", name, bound(name_seat, seat)) for seat, name in enumerate(players)
        ]
        if len(players) < MOST_PLAYERS:
            found.append(("Add a player", "", bound(name_seat, len(players))))
        found += form.rows(app, _OPTIONS, Rules.FIELDS, values, change)
        limited = values["roundLimit"] > 0
        switch = bound(change, "roundLimit", 0 if limited else USUAL_ROUND_LIMIT)
        found.append(("Round limit", "on" if limited else "off", switch))
        if limited:
            found += form.rows(app, (("roundLimit", "Rounds"),), Rules.FIELDS, values, change)
        return found

    app.show(Menu(app, "Cricket", rows))
