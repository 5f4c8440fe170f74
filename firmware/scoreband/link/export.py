"""The long replies, written piece by piece so that their size is not bound by memory."""

from binascii import b2a_base64, crc32

from scoreband import VERSION, sports
from scoreband.rules.fields import YES_NO, Refused, check, check_keys, ordered, to_json
from scoreband.store import archive, files, records
from scoreband.store.saved import Saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from scoreband.hardware import Board
    from scoreband.rules.fields import Json
    from scoreband.scorer import Scorer

_FIELDS = {"dump": ("since", "last"), "roster": ("history",), "games": ()}
_LOG_PIECE_BYTES = 768  # A multiple of 3, so that the pieces' base64 joins up.


class _Reply:
    def __init__(self, board: "Board") -> None:
        self._write = board.serial.write
        self._checksum = 0

    def write(self, text: str) -> None:
        data = text.encode()
        self._checksum = crc32(data, self._checksum)
        self._write(data)

    def write_all(self, pieces: "Iterable[str]") -> None:
        batch: list[str] = []
        for piece in pieces:
            batch.append(piece)
            if len(batch) == 16 or len(piece) > 500:
                self.write("".join(batch))
                batch.clear()
        self.write("".join(batch))

    def end(self) -> None:
        self._write((',"crc32":%d}\n' % self._checksum).encode())


def reply(board: "Board", scorer: "Scorer", command: "Json") -> None:
    name = command["cmd"]
    check_keys(command, _FIELDS[name])
    with_history = check("history", command.get("history", True), YES_NO)
    for key, most in (("since", 0xFFFFFFFF), ("last", 1_000_000)):
        value = command.get(key, 0)
        if type(value) is not int or not 0 <= value <= most:
            raise Refused(f"{key} must be a whole number from 0 to {most}")
    out = _Reply(board)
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
        out.write(',"roster":')
        out.write_all(_roster(scorer, with_history))
    if name == "dump":
        out.write(',"games":[')
        comma = ""
        for saved, is_open in _chosen(scorer, command.get("since"), command.get("last")):
            out.write(comma)
            out.write_all(game_json(saved, is_open))
            comma = ","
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
    for number in scorer.archive.numbers():
        note = scorer.archive.note(number)
        if note:
            game_id, sport, started, complete, _, result, names = note
            values = (number, "%08x" % game_id, sport, started or None, complete, result, names)
            yield to_json(ordered(*zip(keys, values)))


def _chosen(
    scorer: "Scorer", since: int | None, last: int | None
) -> "Iterator[tuple[Saved, bool]]":
    store = scorer.archive
    numbers: Iterable[int] = store.numbers()
    if last is not None:
        newest = zip(range(last - bool(scorer.open)), store.numbers(newest_first=True))
        numbers = [number for _, number in newest][::-1]
    for number in numbers:
        stream = files.read(archive.path(number))
        note = store.note(number, stream) if since else None
        if not (since and note and note[archive.STARTED] < since):
            saved = store.open(number, True, stream)
            if saved:
                yield saved, False
    if scorer.open and last != 0 and scorer.open.started >= (since or 0):
        saved = Saved(scorer.journal.read(), True)
        saved.game = scorer.open.game  # This one knows the roster.
        yield saved, True


def game_json(saved: Saved, is_open: bool) -> "Iterator[str]":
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
        pairs = ",".join(
            '{"id":%s,"name":%s}' % (to_json(cast[at]), to_json(cast[at + 1]))
            for at in range(0, len(cast), 2)
        )
        yield ',"cast":[' + pairs + "]"
    yield ',"' + game.PLAYS + '":['
    yield from _commas(game.plays(saved.started))
    yield '],"log":"'
    log = memoryview(saved.log or b"")
    for at in range(0, len(log), _LOG_PIECE_BYTES):
        yield b2a_base64(log[at : at + _LOG_PIECE_BYTES], newline=False).decode()
    yield '"}'


def _roster(scorer: "Scorer", with_history: bool) -> "Iterator[str]":
    team = scorer.team()
    roster = team.roster
    yield '{"players":['
    yield from _commas(player.to_json(team.total(player)) for player in roster.players)
    yield '],"history":['
    if with_history:
        yield from _commas(sports.load("history").entries(scorer))
    yield '],"nextContext":"%s","nextRatio":"%s"}' % team.next_point(exported=True)
