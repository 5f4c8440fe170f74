"""The roster's menu."""

from scoreband.modules import load
from scoreband.store.settings import FIELDS
from scoreband.ui import form
from scoreband.ui.menu import Menu, ask, bound, opener, rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.ui.menu import Row

_OPTIONS = "minHandlers Min handlers|maxInRow Max in a row"


def show(app: "App") -> None:
    source = rows_of(app, "lines.roster")
    app.show(Menu(app, "Roster", source, cursor=not app.scorer.squad().players))


def rows(app: "App") -> "list[Row]":
    scorer = app.scorer

    def option(key: str, value: int) -> None:
        scorer.change_settings({key: value})

    def bring_back() -> None:
        app.later(load("ui.jobs").bring_back)

    def reset() -> None:
        load("team_editor").TeamEditor(scorer).reset_points()
        app.say("Points played are 0")

    roster = scorer.squad()
    here = sum(player.available for player in roster.players)
    found: list[Row] = [
        ("Available", f"{here}/{len(roster.players)}", opener(app, "lines.availability")),
        ("Add a player", "", opener(app, "lines.player")),
        ("Edit a player", "", opener(app, "lines.players", "Edit")),
        ("Playing time", "", opener(app, "lines.playing_time")),
        ("Points so far", "", opener(app, "lines.stats")),
    ]
    found += form.rows(app, _OPTIONS, FIELDS, scorer.settings, option)
    found.append(
        ("Reset points", "", bound(ask, app, "Set everyone's points played to 0?", reset))
    )
    if roster.previous:
        question = "Swap this roster for the one that the last push replaced?"
        found.append(("Previous roster", "", bound(ask, app, question, bring_back)))
    return found
