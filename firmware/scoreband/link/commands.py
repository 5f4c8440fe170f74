"""The serial commands: one line in, one line of JSON out."""

from scoreband.link.pieces import state_pieces
from scoreband.link.reader import LINE_BYTES
from scoreband.modules import load
from scoreband.rules.fields import YES_NO, Refused, check, check_keys, ordered, to_json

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


def serve(app: "App", line: bytes) -> None:
    reply: Pairs = [("ok", True)]
    app.serial_code[:] = [serve]
    write, start = app.board.serial.write, "{"
    try:
        command = _parse(app, line)
        if not (command["cmd"] == "state" and check("quiet", command.pop("quiet", False), YES_NO)):
            app.wake()
        news = _act(app, command, reply)
        if news is not None:
            app.follow(news)
    except (Refused, OSError) as error:
        reply, news = [("ok", False), ("error", app.cause(error))], None
    if news is not None:
        game = app.scorer.game
        timers = game.timers(app.scorer.now()) if game else None
        reply = reply[1:] + ([("timers", timers)] if timers else [])
        write(b'{"ok":true,"state":')
        for piece in state_pieces(game.state() if game else None):
            write(piece.encode())
        start = "," if reply else ""
    if reply or not start:
        write((start + to_json(ordered(*reply))[1:] + "\n").encode())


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


def _parse(app: "App", line: bytes) -> "Json":
    if len(line) > LINE_BYTES:
        raise Refused(f"the line is too long: the most is {LINE_BYTES} bytes")
    strict_json = load("rules.strict_json")
    if not app.scorer.roster:  # Beside one there is no room to keep it.
        app.serial_code.append(strict_json)
    text = strict_json.decode(line.strip())
    if text.isalpha() and len(text) == len(text.encode()):
        return {"cmd": text}
    command = strict_json.parse(text) if text[0] == "{" else None
    if not isinstance(command, dict):
        raise Refused('the line must be a word or a JSON object, such as {"cmd":"state"}')
    if not isinstance(command.get("cmd"), str):
        raise Refused("cmd must be the name of a command")
    return command
