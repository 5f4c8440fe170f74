"""The long replies, written piece by piece so that their size is not bound by memory."""

from binascii import b2a_base64, crc32

from scoreband import VERSION, opening
from scoreband.modules import load
from scoreband.rules.fields import YES_NO, Refused, check, check_keys, ordered, to_json
from scoreband.store import archive, files, records
from scoreband.store.saved import event_log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from scoreband.app import App
    from scoreband.hardware import Board
    from scoreband.link.commands import Pairs
    from scoreband.rules.fields import Json
    from scoreband.scorer import OpenGame, Scorer
    from scoreband.store.saved import Saved

_FIELDS = {"dump": ("since", "last"), "roster": ("history",), "games": ()}
_BATCH_CHARS = 400


class _Reply:
    def __init__(self, board: "Board") -> None:
        self._write = board.serial.write
        self._checksum = 0

    def write(self, text: str) -> None:
        data = text.encode()
        self._checksum = crc32(data, self._checksum)
        self._write(data)

    def write_all(self, pieces: "Iterable[str]") -> None:
        batch = ""
        for piece in pieces:
            batch += piece
            if len(batch) >= _BATCH_CHARS:
                self.write(batch)
                batch = ""
        self.write(batch)

    def end(self) -> None:
        self._write((',"crc32":%d}\n' % self._checksum).encode())


def act(app: "App", command: "Json", reply: "Pairs") -> None:
    check_keys(command, _FIELDS[command["cmd"]])
    check("history", command.get("history", True), YES_NO)
    for key, most in (("since", 0xFFFFFFFF), ("last", 1_000_000)):
        value = command.get(key, 0)
        if type(value) is not int or not 0 <= value <= most:
            raise Refused(f"{key} must be a whole number from 0 to {most}")
    reply.clear()
    app.make_room(act, screen_too=True)
    _reply(app.board, app.scorer, command, lambda: app.free(act))


def _reply(board: "Board", scorer: "Scorer", command: "Json", free: "Callable[[], None]") -> None:
    """`free` lets go of code that is no longer needed."""
    name, out = command["cmd"], _Reply(board)
    out.write('{"ok":true')
    if name == "dump":
        head = ordered(("format", records.FORMAT), ("version", VERSION), ("board", board.name))
        head["settings"] = scorer.settings.values
        out.write("," + to_json(head)[1:-1])
    if name == "games":
        out.write(',"games":[')
        out.write_all(_commas(_listing(scorer)))
        out.write("]")
    else:
        out.write(',"roster":{"players":[')
        out.write_all(_commas(_players(scorer)))
        out.write('],"history":[')
        if command.get("history", True):
            out.write_all(_commas(_history(scorer, free)))
        out.write('],"nextContext":"%s","nextRatio":"%s"}' % scorer.team().next_point(True))
    if name == "dump":
        out.write(',"games":[')
        out.write_all(_games(scorer, command.get("since"), command.get("last"), free))
        out.write('],"damaged":' + to_json(sorted(files.names(files.DAMAGED))))
    else:
        out.write(',"state":' + to_json(scorer.game.state() if scorer.game else None))
    out.end()


def _commas(items: "Iterable[str]") -> "Iterator[str]":
    comma = ""
    for item in items:
        yield comma + item
        comma = ","


def _listing(scorer: "Scorer") -> "Iterator[str]":
    keys = ("number", "id", "game", "started", "complete", "result", "names")
    store = scorer.archive()
    for number in store.numbers():
        note = store.note(number)
        if note:
            game_id, sport, started, complete, _, result, names = note
            values = (number, "%08x" % game_id, sport, started or None, complete, result, names)
            yield to_json(ordered(*zip(keys, values)))


def _alone(
    scorer: "Scorer", pieces: "Iterable[str]", free: "Callable[[], None]"
) -> "Iterator[str]":
    """Filed games are replayed while the open one is out of memory."""
    ticket = opening.shelve(scorer)
    free()
    try:
        yield from pieces
    finally:
        free()
        opening.take_down(scorer, ticket)


def _games(
    scorer: "Scorer", since: int | None, last: int | None, free: "Callable[[], None]"
) -> "Iterator[str]":
    store = scorer.archive()
    numbers: Iterable[int] = store.numbers()
    if last is not None:
        newest = zip(range(last - bool(scorer.open)), store.numbers(newest_first=True))
        numbers = [number for _, number in newest][::-1]
    comma = [""]

    def filed(number: int) -> "Iterator[str]":
        content = files.source(archive.path(number))
        note = store.note(number, content) if since else None
        if not (since and note and note[archive.STARTED] < since):
            saved = store.open(number, True, content)
            if saved:
                yield comma[0]
                comma[0] = ","
                yield from game_json(saved, False, saved.log)

    def all_filed() -> "Iterator[str]":
        for number in numbers:
            yield from filed(number)

    yield from _alone(scorer, all_filed(), free)
    if scorer.open and last != 0 and scorer.open.started >= (since or 0):
        yield comma[0]
        yield from game_json(scorer.open, True, event_log(*scorer.journal.sources()))


def game_json(saved: "Saved | OpenGame", is_open: bool, log: list[bytes]) -> "Iterator[str]":
    game = saved.game
    head = ordered(
        ("id", "%08x" % saved.id),
        ("game", saved.sport),
        ("open", is_open),
        ("started", saved.started or None),
        ("seconds", saved.seconds),
        ("setup", game.current_setup()),
        ("state", game.state()),
    )
    if head["setup"] != game.setup:
        head["firstSetup"] = game.setup
    yield to_json(head)[:-1]
    if game.lineup:
        cast = game.lineup.cast
        yield ',"cast":['
        yield from _commas(
            '{"id":%s,"name":%s}' % (to_json(cast[at]), to_json(cast[at + 1]))
            for at in range(0, len(cast), 2)
        )
        yield "]"
    yield ',"' + game.PLAYS + '":['
    yield from _commas(game.plays(saved.started))
    yield '],"log":"'
    for piece in log:
        yield b2a_base64(piece, newline=False).decode()
    yield '"}'


def _players(scorer: "Scorer") -> "Iterator[str]":
    team, fields = scorer.team(), load("rules.roster").player_fields
    for player in team.roster.players:
        yield to_json(fields(player, team.total(player)))[:-1] + player.extra + "}"


def _history(scorer: "Scorer", free: "Callable[[], None]") -> "Iterator[str]":
    history, number, continued = (
        load("history"),
        scorer.team().roster.history,
        scorer.team().roster.continued,
    )
    earlier = history.before_open_game(scorer, number, continued)
    yield from _alone(scorer, earlier, free) if continued else earlier
    yield from history.of_open_game(scorer, scorer.team().skipped())
