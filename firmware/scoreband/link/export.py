"""The long replies: the dump, the roster, and the list of games."""

from scoreband import VERSION
from scoreband.link.output import Output
from scoreband.link.pieces import state_pieces
from scoreband.modules import load, loaded, pack_closely
from scoreband.rules.fields import YES_NO, Refused, check, check_keys, ordered, to_json
from scoreband.sports import code_of
from scoreband.store import archive, files, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from scoreband.app import App
    from scoreband.link.commands import Pairs
    from scoreband.rules.fields import Json
    from scoreband.scorer import Scorer
    from scoreband.store.archive import Note
    from scoreband.store.saved import Saved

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
    pack_closely(False)
    with Output(app.board.serial, app.board.display.scratch) as out:
        out.write('{"ok":true')
        if name == "dump":
            head = [("format", records.FORMAT), ("version", VERSION), ("board", app.board.name)]
            out.write("," + to_json(ordered(*head, ("settings", scorer.settings)))[1:-1])
        if name == "games":
            out.write(',"games":[')
            out.write_list(load("link.export_list").listing(scorer))
            out.write("]")
        else:
            load("link.export_roster").write_roster(out, scorer, with_history)
        if name == "dump":
            since, last = command.get("since", 0), command.get("last")
            load("link.export_games").write_games(out, scorer, since, last)
            out.write(',"damaged":' + to_json(sorted(files.names(files.DAMAGED))))
        else:
            out.write(',"state":')
            for piece in state_pieces(scorer.game.state() if scorer.game else None):
                out.write(piece)
        out.end()


def each_filed(
    scorer: "Scorer",
    numbers: "Iterable[int]",
    wanted: "Callable[[Note], object]",
    write: "Callable[[int, Note, Saved], None]",
) -> None:
    """Each game whose note is wanted is replayed with no other game or sport in memory."""
    ticket, sport, store = None, "", scorer.archive()
    open_sport = scorer.open.sport if scorer.open else ""
    open_lines = bool(scorer.game and scorer.game.lineup)

    def replay(number: int, note: "Note") -> None:
        saved = store.open(number, noted=True)
        if saved:
            write(number, note, saved)

    def keep_code_for(sport: str, lines: bool) -> None:
        scorer.free(act, write, loaded("store.saved"), *code_of(sport, lines))

    try:
        for number in numbers:
            note = store.note(number)
            if note and wanted(note):
                ticket = ticket or scorer.shelve()
                if note[archive.SPORT] != sport:
                    sport = note[archive.SPORT]
                    keep_code_for(sport, bool(note[archive.HISTORY]))
                replay(number, note)
    finally:
        if ticket:
            keep_code_for(open_sport, open_lines)
            load("opening").take_down(scorer, ticket)
