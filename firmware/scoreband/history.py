"""The roster's history of points: those imported, those of filed games, then the open game's."""

from scoreband.store import archive, files, records
from scoreband.store.roster_file import HISTORY_PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from scoreband.scorer import Scorer
    from scoreband.store.files import Source
    from scoreband.store.saved import Tap


def of_open_game(scorer: "Scorer", skipped: "Sequence[int]" = (0, 0)) -> "Iterable[str]":
    """Each entry as JSON, oldest first."""
    found = scorer.open
    lineup = found.game.lineup if found else None
    return lineup.history(found.started, skipped) if found and lineup else ()


def continues(note: "list[Any] | None", history: int) -> bool:
    """Whether a filed game's lines belong to that history."""
    link = note[archive.HISTORY] if note else None
    return bool(link) and link[0] == history  # type: ignore[index]


def of_filed_game(
    scorer: "Scorer", number: int, history: int, content: "Source" = b"", tap: "Tap | None" = None
) -> "Iterable[str]":
    store = scorer.archive()
    note = store.note(number, content)
    if note and continues(note, history):
        saved = store.open(number, tap, content)
        if saved and saved.game.lineup:
            return saved.game.lineup.history(saved.started, note[archive.HISTORY][1:])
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
