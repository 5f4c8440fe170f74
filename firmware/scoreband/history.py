"""The roster's history of points: those imported, those of filed games, then the open game's."""

from scoreband.store import archive, files, records
from scoreband.store.roster_file import history_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from scoreband.rules.game import Event
    from scoreband.scorer import Scorer

_RECENT_GAMES = 16
_RECENT_IMPORTED = 30


def entries(scorer: "Scorer") -> "Iterator[str]":
    """Each entry as JSON, oldest first."""
    yield from _imported(scorer)
    if scorer.team().roster.continued:
        for number in scorer.archive.numbers():
            yield from _filed(scorer, number)
    yield from of_open_game(scorer, scorer.team().skipped())


def recent(scorer: "Scorer") -> "Iterator[str]":
    """The latest entries, newest first. Each source is read only when it is reached."""
    found = scorer.open
    lineup = found.game.lineup if found else None
    if found and lineup:
        yield from lineup.history(found.started, scorer.team().skipped(), newest_first=True)
    if scorer.team().roster.continued:
        for age, number in enumerate(scorer.archive.numbers(newest_first=True)):
            if age == _RECENT_GAMES:
                return
            yield from _filed(scorer, number, newest_first=True)
    last: list[str] = []
    for entry in _imported(scorer):
        last = last[1 - _RECENT_IMPORTED :] + [entry]
    yield from reversed(last)


def of_open_game(scorer: "Scorer", skipped: tuple[int, int] = (0, 0)) -> "Iterable[str]":
    found = scorer.open
    return found.game.lineup.history(found.started, skipped) if found and found.game.lineup else ()


def _filed(scorer: "Scorer", number: int, newest_first: bool = False) -> "Iterable[str]":
    stream = files.read(archive.path(number))
    note = scorer.archive.note(number, stream)
    link = note[archive.HISTORY] if note else None
    if link and link[0] == scorer.team().roster.history:
        saved = scorer.archive.open(number, False, stream)
        if saved and saved.game.lineup:
            return saved.game.lineup.history(saved.started, link[1:], newest_first)
    return ()


def _imported(scorer: "Scorer") -> "Iterator[str]":
    path = history_path(scorer.team().roster.history)
    if not files.exists(path):
        return
    damage: list[int] = []
    for _, _, data in _scan(path, damage):
        yield data.decode()
    if damage and scorer.salvage.set_aside(path, files.pieces(path)):
        files.replace(path, (records.pack(*record) for record in _scan(path, [])))


def _scan(path: str, damage: list[int]) -> "Iterator[Event]":
    with open(path, "rb") as file:
        yield from records.scan(file, damage)
