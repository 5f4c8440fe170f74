"""Editing the roster."""

from scoreband import sports
from scoreband.rules.roster import MOST_PLAYERS, PLAYER_FIELDS
from scoreband.store.settings import FIELDS
from scoreband.ui import form, home, icons
from scoreband.ui.icons import A, B, C
from scoreband.ui.menu import Menu, ask, bound
from scoreband.ui.names import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.rules.roster import Player
    from scoreband.ui.menu import Row

_OPTIONS = (("minHandlers", "Min handlers"), ("maxInRow", "Max in a row"))
_DETAILS = (("gender", "Gender"), ("position", "Position"), ("pref", "Prefers"))


def show(app: "App") -> None:
    scorer = app.scorer

    def option(key: str, value: int) -> None:
        scorer.change_settings({key: value})

    def bring_back() -> None:
        sports.load("link.roster_push").bring_back(scorer)
        app.say("Roster brought back")

    def reset() -> None:
        scorer.team().reset_points()
        app.say("Points played are 0")

    def rows() -> "list[Row]":
        roster = scorer.team().roster
        here = sum(player.available for player in roster.players)
        found: list[Row] = [
            ("Available", f"{here}/{len(roster.players)}", bound(_show_availability, app)),
            ("Add a player", "", bound(_add, app)),
            ("Edit a player", "", bound(pick_player, app, "Edit", lambda one: _edit(app, one))),
            ("Playing time", "", lambda: app.show(sports.load("ui.lines.stats").PlayingTime(app))),
            ("Points so far", "", home.opener(app, "lines.stats")),
        ]
        found += form.rows(app, _OPTIONS, FIELDS, scorer.settings.values, option)
        found.append(
            ("Reset points", "", bound(ask, app, "Set everyone's points played to 0?", reset))
        )
        if roster.previous:
            question = "Swap this roster for the one that the last push replaced?"
            found.append(("Previous roster", "", bound(ask, app, question, bring_back)))
        return found

    app.show(Menu(app, "Roster", rows, cursor=not scorer.team().roster.players))


def pick_player(app: "App", heading: str, choose: "Callable[[Player], object]") -> Menu:
    known: list[list[str]] = [[], []]

    def rows() -> "list[Row]":
        players = app.scorer.team().roster.players
        names = [player.name for player in players]
        if names != known[0]:
            known[:] = names, short_names(names, menu.columns() - 7)
        return [
            (
                name,
                player.gender + "M " + (f"  {icons.TICK}" if player.available else "out"),
                bound(choose, player),
            )
            for player, name in zip(players, known[1])
        ]

    menu = Menu(app, heading, rows)
    menu.empty = "No players yet"
    app.show(menu)
    return menu


def _show_availability(app: "App") -> None:
    def toggle(player: "Player") -> None:
        team = app.scorer.team()
        team.set_available(player, not player.available)
        app.announce("saved")
        if not player.available and team.on_line(player):
            question = f"{player.name} is on the line. Replace? If not, the point counts."
            ask(app, question, bound(team.replace_on_line, player))

    pick_player(app, "Available", toggle).hint = f"{A}in/out {B}next {C}back"


def _add(app: "App") -> None:
    if len(app.scorer.team().roster.players) >= MOST_PLAYERS:
        app.refuse(f"{MOST_PLAYERS} players at most")
    else:
        _type_name(app, "", lambda name: _edit(app, None, name))


def _type_name(app: "App", name: str, done: "Callable[[str], object]") -> None:
    app.show(sports.load("ui.keyboard").Keyboard(app, name, done))


def _edit(app: "App", player: "Player | None", name: str = "") -> None:
    values: Json = {
        key: getattr(player, key) if player else default for key, _, default in PLAYER_FIELDS[:3]
    }
    values["name"] = player.name if player else name

    def change(key: str, value: "Any") -> None:
        values[key] = value

    def finish(action: "Callable[[], None]", notice: str) -> None:
        action()
        app.back()
        app.announce("saved")
        app.say(notice)

    def rows() -> "list[Row]":
        team = app.scorer.team()
        rename = bound(_type_name, app, values["name"], lambda new: change("name", new))
        found = form.rows(app, _DETAILS, PLAYER_FIELDS, values, change, {"M": "MM", "W": "WM"})
        found.append(("Save", "", bound(finish, bound(team.save_player, player, values), "Saved")))
        found.append(("Name", values["name"], rename))
        if player:
            delete = bound(finish, bound(team.delete, player), "Deleted")
            found.append(("Delete", "", bound(ask, app, f"Delete {player.name}?", delete)))
        menu.heading = values["name"]
        return found

    menu = Menu(app, "", rows)
    menu.hint = f"{A}ok {B}next {C}discard"
    app.show(menu)
