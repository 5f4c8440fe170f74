"""The serial commands: one line in, one line of JSON out."""

from scoreband import VERSION, sports
from scoreband.link import strict_json
from scoreband.link.reader import LINE_BYTES
from scoreband.rules.fields import Refused, check_keys, ordered, take, to_json
from scoreband.store import files, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.hardware import Board
    from scoreband.rules.fields import Json
    from scoreband.scorer import Scorer

# From 2020 to 2099, which is as far as the clock chip counts.
_DATES = (1577836800, 4102444799)
_EXPORTS = ("dump", "roster", "games")
_TRANSFERS = ("upload", "putRoster", "rosterBack", "putGame", "moveGame", "deleteGame")


def parse(line: bytes) -> "Json":
    if len(line) > LINE_BYTES:
        raise Refused(f"the line is too long: the most is {LINE_BYTES} bytes")
    text = strict_json.decode(line.strip())
    if text.isalpha() and len(text) == len(text.encode()):
        return {"cmd": text}
    command = strict_json.parse(text) if text[0] == "{" else None
    if not isinstance(command, dict):
        raise Refused('the line must be a word or a JSON object, such as {"cmd":"state"}')
    if not isinstance(command.get("cmd"), str):
        raise Refused("cmd must be the name of a command")
    return command


def send(board: "Board", *pairs: "tuple[str, object]") -> None:
    board.serial.write((to_json(ordered(*pairs)) + "\n").encode())


def refuse(board: "Board", cause: str) -> None:
    send(board, ("ok", False), ("error", cause))


def confirm(board: "Board", scorer: "Scorer", more: "list[tuple[str, object]]") -> None:
    game = scorer.game
    timers = game.timers(scorer.now()) if game else None
    if timers:
        more.append(("timers", timers))
    send(board, ("ok", True), ("state", game.state() if game else None), *more)


def answer(board: "Board", scorer: "Scorer", command: "Json") -> bool:
    """Replies to a command that only asks; False for any other."""
    name = command["cmd"]
    if name not in _EXPORTS and name not in ("state", "info"):
        return False
    if name in _EXPORTS:
        sports.load("link.export").reply(board, scorer, command)
        return True
    check_keys(command, ())
    if name == "state":
        confirm(board, scorer, [])
        return True
    send(
        board,
        ("ok", True),
        ("name", "scoreband"),
        ("version", VERSION),
        ("format", records.FORMAT),
        ("board", board.name),
        ("games", sum(1 for _ in scorer.archive.numbers()) + bool(scorer.open)),
        ("freeBytes", scorer.measure()),
        ("lowOnRoom", scorer.low_on_room()),
        ("batteryPercent", board.battery.percent() if board.battery else None),
        ("unix", board.clock.date()),
        ("crashLog", sports.load("crash").read_log()),
        ("damaged", sorted(files.names(files.DAMAGED))),
    )
    return True


def act(scorer: "Scorer", command: "Json", more: "list[tuple[str, object]]") -> str:
    """Carries out a command, adds to its reply, and returns the word for what happened."""
    name, game = command["cmd"], scorer.game
    if name == "new":
        sport = take(command, "game", sports.SPORTS)
        del command["game"]
        scorer.new(sport, command)
    elif name == "reset":
        check_keys(command, ())
        if not game:
            raise Refused("no game is open")
        scorer.file()
    elif name == "settings":
        scorer.change_settings(command)
        more.append(("settings", scorer.settings.values))
        return ""
    elif name == "clock":
        check_keys(command, ("unix", "utcOffsetMin"))
        date = command.pop("unix", None)
        if type(date) is not int or not _DATES[0] <= date <= _DATES[1]:
            raise Refused("unix must be a time in seconds, from 2020 to 2099")
        scorer.change_settings(command)
        scorer.set_date(date)
        return ""
    elif name in _TRANSFERS:
        sports.load("link.transfer").act(scorer, command)
        return "" if name == "upload" else "saved"
    else:
        undone = game.last_action() if game and name == "undo" else ""
        news = scorer.do(command)
        if undone:
            more.append(("undone", undone))
        return news
    return "saved"
