"""The roster's history of points: those imported, those of filed games, then the open game's."""

from scoreband.store import archive, files
from scoreband.store.roster_file import HISTORY_PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from scoreband.scorer import Scorer
    from scoreband.store.archive import Archive

_RECENT_GAMES = 16
_RECENT_IMPORTED = 10


def before_open_game(scorer: "Scorer", history: int, continued: bool) -> "Iterator[str]":
    """Each entry as JSON, oldest first. It needs neither the roster nor the game in memory."""
    yield from _imported(scorer, history)
    if continued:
        store = scorer.archive()
        for number in store.numbers():
            yield from _filed(store, number, history)


def of_open_game(
    scorer: "Scorer", skipped: "Sequence[int]" = (0, 0), newest_first: bool = False
) -> "Iterable[str]":
    found = scorer.open
    lineup = found.game.lineup if found else None
    return lineup.history(found.started, skipped, newest_first) if found and lineup else ()


def recent(scorer: "Scorer") -> "Iterator[str]":
    """The latest entries, newest first. Each source is read only when it is reached."""
    roster, store = scorer.team().roster, scorer.archive()
    yield from of_open_game(scorer, scorer.team().skipped(), True)
    if roster.continued:
        for age, number in enumerate(store.numbers(newest_first=True)):
            if age == _RECENT_GAMES:
                return
            yield from _filed(store, number, roster.history, True)
    last: list[str] = []
    for entry in _imported(scorer, roster.history):
        last = last[1 - _RECENT_IMPORTED :] + [entry]
    yield from reversed(last)


def _filed(
    store: "Archive", number: int, history: int, newest_first: bool = False
) -> "Iterable[str]":
    content = files.source(archive.path(number))
    note = store.note(number, content)
    link = note[archive.HISTORY] if note else None
    if link and link[0] == history:
        saved = store.open(number, False, content)
        if saved and saved.game.lineup:
            return saved.game.lineup.history(saved.started, link[1:], newest_first)
    return ()


def _imported(scorer: "Scorer", history: int) -> "Iterator[str]":
    for _, _, data in scorer.salvage.read(HISTORY_PATH % history):
        yield data.decode()
