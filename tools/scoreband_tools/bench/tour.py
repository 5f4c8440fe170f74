"""Finds every screen by trying each row of each menu, so that a new screen needs no new step."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from scoreband.ui.styles import SELECTED
from scoreband_tools.bench.dart_keys import make_gesture
from scoreband_tools.bench.rig import Rig
from scoreband_tools.errors import Failure

_PROBE = """
from scoreband import app
apps = []
def watch_app(home):
    def watched(self):
        apps[:] = [self]
        home(self)
    return watched
app.App.home = watch_app(app.App.home)
def place():
    screens = apps[0].screens
    top = screens[-1]
    return len(screens), type(top).__name__, getattr(top, "cursor", 0)
"""
# What to press on each kind of screen but a menu. A question is answered with no.
_GESTURES = {"Keyboard": "abBdacA", "Number": "bBACa", "Check": "ab" + "a" * 9, "Message": ""}
_PAGING = "bbBa"
_LONGEST_MENU = 18  # A longer one lists players, games or numbers, and a few rows stand for all.
_ROWS_OF_A_LIST = 3
_MOST_DEPTH = 12


class Place(NamedTuple):
    depth: int  # The game's screen is 1.
    kind: str
    cursor: int


class Step(NamedTuple):
    """A press that has just been made."""

    screen: str
    action: str


class Tourist(Rig):
    def __init__(self, *arguments: Any, probe: str = "", **options: Any) -> None:
        super().__init__(*arguments, probe=_PROBE + probe, **options)
        self._seen: set[tuple[str, str, int]] = set()

    def place(self) -> Place:
        return Place(*self.execute("place()"))

    def open_menu(self) -> Iterator[Step]:
        """From any screen of an open game."""
        self.settle()  # A long command leaves the screen to be drawn again.
        yield from self.leave_to(1)
        if self.dark or "unlock" in " ".join(cell[5] for cell in self.cells()):
            yield self.step("Resting", "c")
        if "Menu" in [cell[5] for cell in self.cells()]:  # It is a stop of Cricket's cursor.
            while self.selected() != "Menu":
                yield self.step("Game", "B")
            yield self.step("Game", "a", "Menu")
        else:
            yield self.step("Game", "c")

    def tour(self) -> Iterator[Step]:
        """All that can be reached from the open game's menu. It changes whatever a tap does."""
        self._seen.clear()
        yield from self.open_menu()
        yield from self._explore((), ("Menu",))
        yield from self.leave_to(1)

    def step(self, screen: str, gesture: str, row: str = "") -> Step:
        make_gesture(self, gesture)
        action = f"tap {gesture}" if gesture.islower() else f"hold {gesture.lower()}"
        return Step(screen, f"{action} on {row}" if row else action)

    def leave_to(self, depth: int, names: tuple[str, ...] = ()) -> Iterator[Step]:
        for _ in range(_MOST_DEPTH):
            place = self.place()
            if place.depth <= depth:
                return
            screen = " > ".join(names[: place.depth - 1]) or place.kind
            yield self.step(screen, "C" if place.kind == "Keyboard" else "c")
        raise Failure(f"the key c does not leave the {place.kind} screen")

    def _explore(self, rows: tuple[int, ...], names: tuple[str, ...]) -> Iterator[Step]:
        """`rows` lead here from the game's menu."""
        place, screen = self.place(), " > ".join(names)
        title = min(self.cells(), key=lambda cell: cell[1])[5].split()[:1] or [""]
        heading = "" if place.kind in _GESTURES else title[0]
        identity = (place.kind, heading, sum(name.startswith(heading or "\0") for name in names))
        if identity in self._seen:
            return
        self._seen.add(identity)
        if place.kind == "Menu":
            yield from self._explore_menu(rows, names)
            return
        for gesture in _GESTURES.get(place.kind, _PAGING):
            if gesture.lower() in self.keys and self.place().depth == place.depth:
                yield self.step(screen, gesture)

    def _explore_menu(self, rows: tuple[int, ...], names: tuple[str, ...]) -> Iterator[Step]:
        screen, depth = " > ".join(names), len(rows) + 2
        yield self.step(screen, "B")
        passed: list[int] = []
        while len(passed) <= _LONGEST_MENU:
            yield self.step(screen, "b")
            if (cursor := self.place().cursor) in passed:
                break
            passed.append(cursor)
        else:
            passed = [passed[-1], *reversed(range(_ROWS_OF_A_LIST))]
        for row in passed:
            if self.place().depth != depth:  # The last row's action closed this menu.
                yield from self._return_to(rows, names)
            yield from self._move_to(row, screen)
            if self.place() != (depth, "Menu", row) or not self._selected_text():
                continue  # That action has also changed the rows.
            label = re.split(" {2,}", self._selected_text())[0]
            yield self.step(screen, "a", label)
            if self.place().depth > depth:
                yield from self._explore((*rows, row), (*names, label))
                yield from self.leave_to(depth, (*names, label))

    def _return_to(self, rows: tuple[int, ...], names: tuple[str, ...]) -> Iterator[Step]:
        if self.place().depth == 1:
            yield from self.open_menu()
        for level in range(self.place().depth - 2, len(rows)):
            screen = " > ".join(names[: level + 1])
            yield from self._move_to(rows[level], screen)
            yield self.step(screen, "a", names[level + 1])

    def _move_to(self, row: int, screen: str) -> Iterator[Step]:
        ahead = row - self.place().cursor
        for gesture in "b" * ahead + "B" * -ahead:
            yield self.step(screen, gesture)

    def _selected_text(self) -> str:
        return next((cell[5].strip() for cell in self.cells() if cell[4] == SELECTED), "")
