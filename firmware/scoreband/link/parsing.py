"""Turns a serial line into a command, and has it served."""

from scoreband.link.reader import LINE_BYTES, is_overlong
from scoreband.modules import load, loaded, unload
from scoreband.rules.fields import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.fields import Json


def take_line(app: "App", line: list[bytes]) -> None:
    command: Json | Refused
    try:
        command = _read(app, line)
    except Refused as refusal:
        command = refusal
    # Beside a roster there is room for only one of the parser and the commands' code.
    if app.scorer.roster:
        unload("scoreband.rules.strict_json")
    serve = load("link.commands").serve
    app.serial_code[:] = [serve, take_line, loaded("rules.strict_json")]
    serve(app, command)
    if app.scorer.roster:
        app.serial_code[:] = [take_line]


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
    text = strict_json.decode(b"".join(line).strip())
    if text.isalpha() and len(text) == len(text.encode()):
        return {"cmd": text}
    command = strict_json.parse(text) if text[0] == "{" else None
    if not isinstance(command, dict):
        raise Refused('the line must be a word or a JSON object, such as {"cmd":"state"}')
    if not isinstance(command.get("cmd"), str):
        raise Refused("cmd must be the name of a command")
    return command
