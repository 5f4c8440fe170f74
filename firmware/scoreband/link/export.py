"""The long replies: the dump, the roster, and the list of games."""

from scoreband import VERSION
from scoreband.link.game_json import game_json
from scoreband.link.output import Output
from scoreband.link.pieces import state_pieces
from scoreband.modules import load, pack_closely
from scoreband.rules.fields import YES_NO, Refused, check, check_keys, ordered, to_json
from scoreband.store import archive, files, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from scoreband.app import App
    from scoreband.link.commands import Pairs
    from scoreband.rules.fields import Json
    from scoreband.scorer import Scorer

_FIELDS = {"dump": ("since", "last"), "roster": ("history",), "games": ()}


def act(app: "App", command: "Json", reply: "Pairs") -> None:
    name, scorer = command["cmd"], app.scorer
    check_keys(command, _FIELDS[name])
    with_history = check("history", command.get("history", True), YES_NO)
    for key, most in (("since", 0xFFFFFFFF), ("last", 1_000_000)):
        value = command.get(key, 0)
        if type(value) is not int or not 0 <= value <= most:
            raise Refused(f"{key} must be a whole number from 0 to {most}")
    reply.clear()
    app.make_room(act, screen_too=True)
    pack_closely(False)
    out = Output(app.board.serial)
    out.write('{"ok":true')
    if name == "dump":
        head = ordered(("format", records.FORMAT), ("version", VERSION), ("board", app.board.name))
        head["settings"] = scorer.settings.values
        out.write("," + to_json(head)[1:-1])
    if name == "games":
        out.write(',"games":[')
        out.write_list(_listing(scorer))
        out.write("]")
    else:
        _write_roster(out, scorer, with_history)
    if name == "dump":
        _write_games(out, scorer, command.get("since", 0), command.get("last"))
        out.write(',"damaged":' + to_json(sorted(files.names(files.DAMAGED))))
    else:
        out.write(',"state":')
        for piece in state_pieces(scorer.game.state() if scorer.game else None):
            out.write(piece)
    out.end()


def _listing(scorer: "Scorer") -> "Iterator[str]":
    keys, store = "number id game started complete result names".split(), scorer.archive()
    for number in store.numbers():
        note = store.note(number)
        if note:
            game_id, sport, started, complete, _, result, names = note
            values = (number, "%08x" % game_id, sport, started or None, complete, result, names)
            yield to_json(ordered(*zip(keys, values)))


def _each_filed(
    scorer: "Scorer", numbers: "Iterable[int]", write: "Callable[[int], None]"
) -> None:
    """Filed games are replayed while the open one and the roster are out of memory."""
    ticket = None
    try:
        for number in numbers:
            if not ticket:
                ticket = load("opening").shelve(scorer)
                scorer.free(act)
            write(number)
    finally:
        if ticket:
            scorer.free(act)
            load("opening").take_down(scorer, ticket)


def _write_roster(out: Output, scorer: "Scorer", with_history: bool) -> None:
    out.write(',"roster":{"players":[')
    out.write_list(_players(scorer))
    out.write('],"history":[')
    if with_history:
        history, edition = load("history"), scorer.squad().history
        comma = out.write_list(history.imported(scorer, edition))

        def write(number: int) -> None:
            nonlocal comma
            out.feed()
            comma = out.write_list(history.of_filed_game(scorer, number, edition, out.feed), comma)

        if scorer.squad().continued:
            _each_filed(scorer, scorer.archive().numbers(), write)
        out.write_list(history.of_open_game(scorer, scorer.team().skipped()), comma)
    out.write('],"nextContext":"%s","nextRatio":"%s"}' % scorer.team().next_point(True))


def _players(scorer: "Scorer") -> "Iterator[str]":
    team, fields = scorer.team(), load("rules.roster").player_fields
    for player in team.roster.players:
        yield to_json(fields(player, team.total(player)))[:-1] + player.extra + "}"


def _write_games(out: Output, scorer: "Scorer", since: int, last: int | None) -> None:
    store = scorer.archive()
    numbers: Iterable[int] = store.numbers()
    if last is not None:
        numbers = store.newest(last - bool(scorer.open))[::-1]
    comma = sport = ""

    def write(number: int) -> None:
        nonlocal comma, sport
        content = files.source(archive.path(number))
        note = store.note(number, content)
        if not note or note[archive.STARTED] < since:
            return
        if note[archive.SPORT] != sport:
            sport = note[archive.SPORT]
            scorer.free(act)
        saved = store.open(number, out.feed, content)
        if saved:
            out.write(comma)
            comma = ","
            for piece in game_json(saved, False, content):
                out.write(piece)

    out.write(',"games":[')
    _each_filed(scorer, numbers, write)
    if scorer.open and last != 0 and scorer.open.started >= since:
        scorer.free(act)
        out.write(comma)
        for piece in game_json(scorer.open, True, *scorer.journal.sources()):
            out.write(piece)
    out.write("]")
