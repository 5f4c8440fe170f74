"""Filed games, a file each, numbered from the oldest."""

import json
import os
from io import BytesIO

from scoreband.store import files, records
from scoreband.store.saved import Saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

FOLDER = "games"
# Finding or listing a file reads its whole folder, so folders stay small.
_PER_FOLDER = 16
# The places in a seal's note.
ID, SPORT, STARTED, COMPLETE, HISTORY, RESULT, NAMES = range(7)


def path(number: int) -> str:
    return f"{FOLDER}/{number // _PER_FOLDER}/{number}"


class Archive:
    def __init__(self, salvage: files.Salvage) -> None:
        self._salvage = salvage
        self._next: int | None = None

    def numbers(self, newest_first: bool = False) -> "Iterator[int]":
        step = -1 if newest_first else 1
        for folder in files.numbers(FOLDER)[::step]:
            yield from files.numbers(f"{FOLDER}/{folder}")[::step]

    def next_number(self) -> int:
        if self._next is None:
            self._next = 0
            for number in self.numbers(newest_first=True):
                self._next = number + 1
                break
        return self._next

    def prepare(self, number: int) -> str:
        """The path for a game that is about to be filed."""
        files.make_folder(f"{FOLDER}/{number // _PER_FOLDER}")
        return path(number)

    def filed(self, number: int) -> None:
        self._next = max(self.next_number(), number + 1)

    def open(self, number: int, keep_log: bool = False, stream: bytes = b"") -> Saved | None:
        """The game, mended if need be; None if nothing of it can be read."""
        stream = stream or files.read(path(number))
        if not stream and not files.exists(path(number)):
            return None
        try:
            saved = Saved(stream, keep_log)
        except ValueError:
            if self._salvage.set_aside(path(number), (stream,)):
                self.delete(number)
            return None
        sealed = records.seal(stream)
        if (saved.damage or not sealed) and self._salvage.set_aside(path(number), (stream,)):
            whole = [records.pack(*one) for one in records.scan(BytesIO(stream), [])]
            files.replace(path(number), whole if sealed else whole + [saved.seal()])
        return saved

    def note(self, number: int, stream: bytes = b"") -> "list[Any] | None":
        """What the game's seal says of it, without a replay."""
        note = records.seal(stream or files.read(path(number)))
        if not note:
            saved = self.open(number)
            note = records.seal(saved.seal()) if saved else b""
        return json.loads(note) if note else None

    def delete(self, number: int) -> None:
        files.remove(path(number))
        self._drop_if_empty(number)

    def add(self, source: str, number: int) -> None:
        os.rename(source, self.prepare(number))
        self.filed(number)

    def move(self, number: int, to: int) -> None:
        self.add(path(number), to)
        self._drop_if_empty(number)

    def _drop_if_empty(self, number: int) -> None:
        try:
            os.rmdir(f"{FOLDER}/{number // _PER_FOLDER}")
        except OSError:
            pass  # It still holds games.
