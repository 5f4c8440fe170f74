"""The serial commands: one in, one line of JSON out."""

from scoreband.link.pieces import reply_pieces
from scoreband.modules import load
from scoreband.rules.fields import YES_NO, Refused, check, check_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.fields import Json

    Pairs = list[tuple[str, object]]

# Each module has `act(app, command, reply)`. Any other command is the open game's.
_HANDLERS = (
    ("watch", " info new reset settings clock "),
    ("export", " dump roster games "),
    ("transfer", " upload putRoster rosterBack putGame moveGame deleteGame "),
)


def serve(app: "App", command: "Json | Refused") -> None:
    reply: Pairs = [("ok", True)]
    try:
        if isinstance(command, Refused):
            raise command
        if not (command["cmd"] == "state" and check("quiet", command.pop("quiet", False), YES_NO)):
            app.wake()
        news = _act(app, command, reply)
        if news is not None:
            app.follow(news)
    except (Refused, OSError) as error:
        reply, news = [("ok", False), ("error", load("trouble").recover(app, error))], None
    if news is not None:
        game = app.scorer.game
        timers = game.timers(app.scorer.now()) if game else None
        reply.insert(1, ("state", game.state() if game else None))
        reply += [("timers", timers)] if timers else []
    for piece in reply_pieces(reply):
        app.board.serial.write(piece.encode())


def _act(app: "App", command: "Json", reply: "Pairs") -> str | None:
    """Returns the word for what happened, or None if the reply is to have no state."""
    name = command["cmd"]
    for module, names in _HANDLERS:
        if " " not in name and f" {name} " in names:
            if module == "export":  # Its code would not fit beside a full screen's.
                app.make_room()
            news: str | None = load("link." + module).act(app, command, reply)
            return news
    if name == "state":
        check_keys(command, ())
        return ""
    if app.scorer.game and name == "undo":
        reply.append(("undone", app.scorer.game.last_action()))
    return app.scorer.do(command)
