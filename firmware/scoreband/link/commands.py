"""The serial commands: one line in, one line of JSON out."""

from scoreband.link.reader import LINE_BYTES, is_overlong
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


def serve(app: "App", line: list[bytes]) -> None:
    reply: Pairs = [("ok", True)]
    app.serial_code[:] = [serve]
    try:
        command = _read(app, line)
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
    pieces = load("link.pieces")  # Only now, to leave its room to the parser.
    app.serial_code.append(pieces)
    for piece in pieces.reply_pieces(reply):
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


def _read(app: "App", line: list[bytes]) -> "Json":
    if is_overlong(line):
        raise Refused(f"the line is too long: the most is {LINE_BYTES} bytes")
    try:
        return _parse(app, line)
    except MemoryError:  # A long line is copied several times, each in one piece.
        app.make_room()
        return _parse(app, line)


def _parse(app: "App", line: list[bytes]) -> "Json":
    strict_json = load("rules.strict_json")
    if not app.scorer.roster:  # Beside one there is no room to keep it.
        app.serial_code.append(strict_json)
    text = strict_json.decode(b"".join(line).strip())
    if text.isalpha() and len(text) == len(text.encode()):
        return {"cmd": text}
    command = strict_json.parse(text) if text[0] == "{" else None
    if not isinstance(command, dict):
        raise Refused('the line must be a word or a JSON object, such as {"cmd":"state"}')
    if not isinstance(command.get("cmd"), str):
        raise Refused("cmd must be the name of a command")
    return command
