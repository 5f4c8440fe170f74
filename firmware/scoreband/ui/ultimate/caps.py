"""Halftime, caps and an early end, called by hand."""

from scoreband.rules.ultimate_calls import can_lift
from scoreband.rules.ultimate_play import ACTED, CAPS, DUE
from scoreband.ui.menu import Menu, ask, bound
from scoreband.ui.ultimate.menu import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.ultimate import Rules
    from scoreband.ui.menu import Row


def show(app: "App", game: "Rules") -> None:
    app.show(Menu(app, "Caps and half", lambda: _rows(app, game)))


def _rows(app: "App", game: "Rules") -> "list[Row]":
    play = game.play
    rows: list[Row] = []
    if not (play.halftime or play.second_half):
        rows.append(("Halftime now", "", bound(call, app, {"cmd": "halftime"})))
    for cap, name in enumerate(CAPS):
        if play.can_act(cap) and not DUE <= play.caps[cap] <= ACTED:
            rows.append((f"Call {name} cap", "", bound(call, app, {"cmd": "cap", "cap": name})))
    for cap, name in enumerate(CAPS):
        if can_lift(play, cap):
            rows.append(
                (f"Lift {name} cap", "", bound(call, app, {"cmd": "liftCap", "cap": name}))
            )
    end = bound(call, app, {"cmd": "end"})
    return rows + [("End game now", "", bound(ask, app, "End the game at this score?", end))]
