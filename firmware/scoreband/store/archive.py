"""Filed games, a file each, numbered from the oldest."""

import json
import os

from scoreband.modules import load
from scoreband.rules.fields import Refused
from scoreband.store import files, records
from scoreband.store.files import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from scoreband.store.files import Source
    from scoreband.store.saved import Saved

    Note = list[Any]  # What a game's seal says of it.

# Finding or listing a file reads its whole folder, so folders stay small.
_PER_FOLDER = 16
# The places in a seal's note. `Archive.note` adds the time of the seal's own record after them.
ID, SPORT, STARTED, COMPLETE, HISTORY, RESULT, NAMES = range(7)


def path(number: int) -> str:
    return f"{GAMES}/{number // _PER_FOLDER}/{number}"


class Archive:
    def __init__(self, salvage: files.Salvage, known_next: list[int]) -> None:
        """The next number is slow to find, so it is left in `known_next` for the next Archive."""
        self._salvage, self._known_next = salvage, known_next

    def numbers(self, newest_first: bool = False) -> "Iterator[int]":
        step = -1 if newest_first else 1
        for folder in files.numbers(GAMES)[::step]:
            yield from files.numbers(f"{GAMES}/{folder}")[::step]

    def newest(self, count: int) -> list[int]:
        return [number for _, number in zip(range(count), self.numbers(newest_first=True))]

    def next_number(self) -> int:
        if not self._known_next:
            self._known_next.append(max(self.newest(1) + [-1]) + 1)
        return self._known_next[0]

    def prepare(self, number: int) -> str:
        """The path for a game that is about to be filed."""
        files.make_folder(f"{GAMES}/{number // _PER_FOLDER}")
        return path(number)

    def filed(self, number: int) -> None:
        self._known_next[0] = max(self.next_number(), number + 1)

    def open(self, number: int, noted: bool = False) -> "Saved | None":
        """The game, mended if need be; None if nothing of it can be read.

        `noted` spares two slow openings of a file that has just given its note.
        """
        name, saved = path(number), load("store.saved")
        content = name if noted else files.source(name)
        if not content and not files.exists(name):
            return None
        try:
            found: Saved = saved.Saved(content)
            if found.damage:
                found.checked()
        except ValueError:
            if self._salvage.set_aside(name, content):
                self.delete(number)
            return None
        sealed = (noted and not found.damage) or _note(content)
        if (found.damage or not sealed) and self._salvage.set_aside(name, content):
            files.replace(name, _mended(content, b"" if sealed else saved.pack_seal(found)))
        return found

    def peek(self, number: int) -> "Saved | None":
        """A noted game, read beside the open one, where there may be no room for both."""
        try:
            return self.open(number, noted=True)
        except MemoryError:
            raise Refused("too little memory: close the open game first")

    def note(self, number: int) -> "Note | None":
        """It needs no replay, unless the seal is damaged."""
        note = _note(path(number))
        if note:
            return note
        found = self.open(number)
        return _note(load("store.saved").pack_seal(found)) if found else None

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
            os.rmdir(f"{GAMES}/{number // _PER_FOLDER}")
        except OSError:
            pass  # It still holds games.


def _note(content: "Source") -> "Note | None":
    tail = files.tail(content)
    try:
        text = records.seal(tail)
        note: Note = json.loads(text or b"[]")
        kinds = [type(one) for one in note]
    except (TypeError, ValueError):
        return None
    whole = kinds[:HISTORY] == [int, str, int, bool] and kinds[RESULT:] == [str, str]
    # The record's time comes just before its note, and its size and checksum after.
    return note + [int.from_bytes(tail[-len(text) - 8 :][:4], "little")] if whole else None


def _mended(content: "Source", seal: bytes) -> "Iterator[bytes]":
    for record in files.scan([], content):
        if record[0] != records.SEAL or not seal:
            yield records.pack(*record)
    yield seal
