"""The scorer's calls during an ultimate game."""

from scoreband.rules.ultimate_play import TEAMS
from scoreband.ui.menu import bound, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.rules.ultimate import Rules
    from scoreband.ui.menu import Row


def rows(app: "App", game: "Rules") -> "list[Row]":
    found: list[Row] = [("Stats", "", opener(app, "ultimate.stats", game))]
    if game.complete:
        return found
    if game.lineup:
        found.insert(0, ("Edit line", "", opener(app, "lines.edit", game.lineup)))
        found.append(("Roster", "", opener(app, "lines.roster")))
    left, teams = game.timeouts_left(), game.setup["teams"]
    for team, name in enumerate(teams):
        action = bound(call, app, {"cmd": "timeout", "team": TEAMS[team]})
        if name[:5] == teams[1 - team][:5] and len(name) > 6:
            name = f"{'AB'[team]}: {name}"
        found.append(("Timeout " + name, f"({left[team]})" if left else "", action))
    if game.setup["ratioRule"] == "endzone":
        other = "F" if game.play.open_majority() else "O"
        action = bound(call, app, {"cmd": "correct", "ratio": other})
        found.insert(0, ("Change ratio to", other, action))
    pages = (("Correct", "corrections"), ("Caps and half", "caps"), ("Game clock", "clock"))
    return found + [(title, "", opener(app, "ultimate." + page, game)) for title, page in pages]


def call(app: "App", command: "Json") -> None:
    app.do(command)
    app.home()
