"""Adding a player to the roster, or editing one."""

from scoreband.modules import load
from scoreband.rules.fields import Refused
from scoreband.rules.roster import MOST_PLAYERS, PLAYER_FIELDS
from scoreband.ui import form
from scoreband.ui.icons import A, B, C
from scoreband.ui.menu import Menu, ask, bound, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.rules.squad import Player
    from scoreband.ui.menu import Row

_DETAILS = "gender Gender|position Position|pref Prefers"


def show(app: "App", player: "Player | None" = None) -> None:
    if player:
        _edit(app, player, player.name)
    elif len(app.scorer.squad().players) >= MOST_PLAYERS:
        raise Refused(f"{MOST_PLAYERS} players at most")
    else:
        opener(app, "keyboard", "", lambda name: _edit(app, None, name))()


def _edit(app: "App", player: "Player | None", name: str) -> None:
    values: Json = {
        key: getattr(player, key) if player else default for key, _, default in PLAYER_FIELDS[:3]
    }
    values["name"] = name

    def finish(deleting: bool) -> None:
        team = load("team_editor").TeamEditor(app.scorer)
        if deleting:
            team.delete(player)
        else:
            team.save_player(player, values)
        app.back()
        app.announce("saved")
        app.say("Deleted" if deleting else "Saved")

    def rows() -> "list[Row]":
        rename = opener(app, "keyboard", values["name"], lambda new: values.update(name=new))
        words = {"M": "MM", "W": "WM"}
        found = form.rows(app, _DETAILS, PLAYER_FIELDS, values, values.__setitem__, words)
        found += ("Save", "", bound(finish, False)), ("Name", values["name"], rename)
        if player:
            question = f"Delete {player.name}?"
            found.append(("Delete", "", bound(ask, app, question, bound(finish, True))))
        menu.heading = values["name"]
        return found

    menu = Menu(app, "", rows)
    menu.hint = f"{A}ok {B}next {C}discard"
    app.show(menu)
