"""Setting up a Cricket match."""

from scoreband.modules import load
from scoreband.rules.cricket import FIELDS, MOST_PLAYERS, USUAL_ROUND_LIMIT
from scoreband.ui import form
from scoreband.ui.menu import Menu, bound, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.rules.squad import Player
    from scoreband.ui.menu import Row

_OPTIONS = "cutThroat Cut-throat|require3 Require 3"


def show(app: "App", setup: "Json | None" = None) -> None:
    values = load("ui.starting").starting_values(
        app, "cricket", setup, {"players": ["Home", "Away"]}
    )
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

        more: list[Row] = [
            ("From the roster", "", opener(app, "lines.players", "Roster", from_roster))
        ]
        if seat < len(players) > 2:
            more.append(("Remove player", "", remove))
        current = players[seat] if seat < len(players) else ""
        opener(app, "naming", "cricket", current, done, more)()

    def rows() -> "list[Row]":
        found: list[Row] = [("Start", "", opener(app, "starting", "cricket", values))]
        found += [
            (f"Player {seat + 1}", name, bound(name_seat, seat))
            for seat, name in enumerate(players)
        ]
        if len(players) < MOST_PLAYERS:
            found.append(("Add a player", "", bound(name_seat, len(players))))
        found += form.rows(app, _OPTIONS, FIELDS, values, change)
        limited = values["roundLimit"] > 0
        switch = bound(change, "roundLimit", 0 if limited else USUAL_ROUND_LIMIT)
        found.append(("Round limit", "on" if limited else "off", switch))
        if limited:
            found += form.rows(app, "roundLimit Rounds", FIELDS, values, change)
        return found

    app.show(Menu(app, "Cricket", rows))
