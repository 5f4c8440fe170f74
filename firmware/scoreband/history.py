"""The roster's history of points: those imported, those of filed games, then the open game's."""

from scoreband.store import archive, files, records
from scoreband.store.roster_file import HISTORY_PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from scoreband.scorer import Scorer
    from scoreband.store.archive import Note
    from scoreband.store.saved import Saved


def of_open_game(scorer: "Scorer", skipped: "Sequence[int]" = (0, 0)) -> "Iterable[str]":
    """Each entry as JSON, oldest first."""
    found = scorer.open
    lineup = found.game.lineup if found else None
    return lineup.history(found.started, skipped) if found and lineup else ()


def continues(note: "Note", history: int) -> bool:
    """Whether a filed game's lines belong to that history."""
    link = note[archive.HISTORY]
    return bool(link) and link[0] == history


def of_filed_game(note: "Note", saved: "Saved") -> "Iterable[str]":
    lineup = saved.game.lineup
    return lineup.history(saved.started, note[archive.HISTORY][1:]) if lineup else ()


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
