"""The scorer's calls during an ultimate game."""

from scoreband.rules.formats import ENDS, TEAMS
from scoreband.rules.ultimate_calls import CLOCK_SECONDS, allowed_corrections, can_lift
from scoreband.rules.ultimate_play import ACTED, CAPS, DUE
from scoreband.ui import form, home
from scoreband.ui.menu import Menu, ask, bound
from scoreband.ui.screen import minutes_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.rules.ultimate import Rules
    from scoreband.ui.menu import Row

_CORRECTIONS = (
    ("pulling", "Pulling"),
    ("ratio", "Ratio"),
    ("end", "Team A defends"),
    ("openFirst", "Open line from"),
    ("fmpFirst", "FMP line from"),
    ("openCount", "Open players"),
    ("fmpCount", "FMP players"),
    ("target", "Game to"),
    ("halfAt", "Half at"),
)


def show(app: "App", game: "Rules") -> None:
    def submenu(heading: str, source: "Any") -> "Row":
        return heading, "", lambda: app.show(Menu(app, heading, lambda: source(app, game)))

    def rows() -> "list[Row]":
        found: list[Row] = [("Stats", "", home.opener(app, "ultimate.stats", game))]
        if game.complete:
            return found
        if game.lineup:
            found.insert(0, ("Edit line", "", home.opener(app, "lines.edit", game.lineup)))
            found.append(("Roster", "", home.opener(app, "lines.roster")))
        left = game.timeouts_left()
        for team, name in enumerate(game.setup["teams"]):
            call = bound(_call, app, {"cmd": "timeout", "team": TEAMS[team]})
            found.append(("Timeout " + name, f"{left[team]} left" if left else "", call))
        if game.setup["ratioRule"] == "endzone":
            other = "F" if game.play.open_majority() else "O"
            call = bound(_call, app, {"cmd": "correct", "ratio": other})
            found.insert(0, ("Change ratio to", other, call))
        return found + [
            submenu("Correct", _corrections),
            submenu("Caps and half", _caps),
            submenu("Game clock", _clock),
        ]

    home.game_menu(app, rows)


def _call(app: "App", command: "Json") -> None:
    app.do(command)
    app.home()


def _corrections(app: "App", game: "Rules") -> "list[Row]":
    play, allowed = game.play, allowed_corrections(game.play)
    values = {
        "pulling": TEAMS[play.pulling],
        "ratio": game.ratio_label(play.ratio),
        "end": ENDS[play.end],
        "openFirst": play.cursors[0] + 1,
        "fmpFirst": play.cursors[1] + 1,
        "openCount": play.counts[0],
        "fmpCount": play.counts[1],
        "target": play.target,
        "halfAt": play.half_at,
    }

    def correct(key: str, value: "Any") -> None:
        if value != values[key]:
            app.do({"cmd": "correct", key: value})

    labels = tuple(pair for pair in _CORRECTIONS if pair[0] in allowed)
    fields = tuple((key, choices, None) for key, choices in allowed.items())
    return form.rows(app, labels, fields, values, correct, dict(zip(TEAMS, game.setup["teams"])))


def _caps(app: "App", game: "Rules") -> "list[Row]":
    play = game.play
    rows: list[Row] = []
    if not (play.halftime or play.second_half):
        rows.append(("Halftime now", "", bound(_call, app, {"cmd": "halftime"})))
    for cap, name in enumerate(CAPS):
        if play.can_act(cap) and not DUE <= play.caps[cap] <= ACTED:
            rows.append((f"Call {name} cap", "", bound(_call, app, {"cmd": "cap", "cap": name})))
    for cap, name in enumerate(CAPS):
        if can_lift(play, cap):
            rows.append(
                (f"Lift {name} cap", "", bound(_call, app, {"cmd": "liftCap", "cap": name}))
            )
    end = bound(_call, app, {"cmd": "end"})
    return rows + [("End game now", "", bound(ask, app, "End the game at this score?", end))]


def _clock(app: "App", game: "Rules") -> "list[Row]":
    running, seconds = game.play.paused_at is None, game.play.clock(app.scorer.now())

    def set_minutes(minutes: int) -> None:
        _call(app, {"cmd": "gameClock", "seconds": 60 * minutes})

    switch = bound(_call, app, {"cmd": "gameClock", "running": not running})
    return [
        ("Pause" if running else "Run", minutes_seconds(seconds), switch),
        form.row(app, "Set minutes", range(len(CLOCK_SECONDS) // 60), seconds // 60, set_minutes),
    ]
