"""The roster's history of points: those imported, those of filed games, then the open game's."""

from scoreband.store import archive, files, records
from scoreband.store.roster_file import HISTORY_PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from scoreband.scorer import Scorer
    from scoreband.store.saved import Tap


def of_open_game(scorer: "Scorer", skipped: "Sequence[int]" = (0, 0)) -> "Iterable[str]":
    """Each entry as JSON, oldest first."""
    found = scorer.open
    lineup = found.game.lineup if found else None
    return lineup.history(found.started, skipped) if found and lineup else ()


def of_filed_game(
    scorer: "Scorer", number: int, history: int, tap: "Tap | None" = None
) -> "Iterable[str]":
    """Nothing, unless the game continues that history."""
    store, content = scorer.archive(), files.source(archive.path(number))
    note = store.note(number, content)
    link = note[archive.HISTORY] if note else None
    if link and link[0] == history:
        saved = store.open(number, tap, content)
        if saved and saved.game.lineup:
            return saved.game.lineup.history(saved.started, link[1:])
    return ()


def latest_imported(history: int, most_bytes: int) -> "Iterator[str]":
    path = HISTORY_PATH % history
    if files.exists(path):
        with open(path, "rb") as file:
            file.seek(max(0, file.seek(0, 2) - most_bytes))
            for _, _, data in records.scan(file, []):  # It finds the next whole record.
                yield data.decode()


def imported(scorer: "Scorer", history: int) -> "Iterator[str]":
    for _, _, data in scorer.salvage.read(HISTORY_PATH % history):
        yield data.decode()
