"""A list to choose from."""

from scoreband import meanwhile
from scoreband.modules import load
from scoreband.ui.icons import BATTERY, A, B, C
from scoreband.ui.screen import Screen, spread
from scoreband.ui.styles import CENTRE, DIM, PLAIN, SELECTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from scoreband.app import App

    # A label, a value, and what choosing the row does.
    Row = tuple[str, str, Callable[[], object] | None]


class Menu(Screen):
    """`source` gives the rows anew after every action, and only the page on show is kept.

    In a long list it gives plain items, and `describe` makes a row of each that comes into view.
    """

    holds = "b"
    hint = f"{A}ok {B}next hold:up {C}back"
    empty = "Nothing here yet"
    describe: "Callable[[Any], Row]"

    def __init__(
        self, app: "App", heading: str, source: "Callable[[], Iterable[Any]]", cursor: int = 0
    ) -> None:
        super().__init__(app)
        self.heading, self.source, self.cursor = heading, source, cursor
        self.font = self.page.body
        self.refresh()

    def refresh(self) -> None:
        self.rows: list[Row] = []
        self.borrowed: tuple[object, ...] = ()
        self.count: int | None = None  # Until the source has been read to its end.
        self._items: Iterator[Any] | None = None
        self._first = self._taken = -1

    def per_page(self) -> int:
        return (self.page.height - 2 * self.page.small.height) // self.font.height

    def columns(self) -> int:
        return self.page.width // self.font.width

    def _turn_to(self, index: int) -> bool:
        """Reads the page with that row on it. False if there is no such row."""
        size = self.per_page()
        first = index - index % size
        if first != self._first:
            self.rows, self._first = [], first
            if self._items is None or first < self._taken:
                found = self.source()
                self.count = len(found) if isinstance(found, list) else self.count
                self._items, self._taken = iter(found), 0
            for item in self._items:
                meanwhile()
                self._taken += 1
                if self._taken > first:
                    self.rows.append(item if isinstance(item, tuple) else self.describe(item))
                if len(self.rows) == size:
                    break
            else:
                self.count = self._taken
        return index - first < len(self.rows)

    def position(self) -> str:
        return f"{self.cursor + 1}/{self.count}" if self.count else f"{self.cursor + 1}"

    def draw(self) -> None:
        if not self._turn_to(self.cursor) and self.cursor:
            self.cursor = max(0, (self.count or 0) - 1)
            self._turn_to(self.cursor)
        page, size, rows = self.page, self.per_page(), self.rows
        y = self.title(self.heading, self.position() if rows else "")
        room = page.height - 2 * y
        gap = min(2, room - size * self.font.height)  # Parts the title from a selected first row.
        y, height = y + gap, (room - gap) // size
        for index in range(size):
            if index < len(rows):
                self.draw_row(rows[index], self._first + index == self.cursor, y, height)
            else:
                text = self.empty if index == 1 and not rows else ""
                page.text(0, y, page.width, height, text, self.font, DIM, CENTRE)
            y += height
        self.footer(self.hint)

    def draw_row(self, row: "Row", selected: bool, y: int, height: int) -> None:
        text, style = spread(row[0], row[1], self.columns()), SELECTED if selected else PLAIN
        self.page.text(0, y, self.page.width, height, text, self.font, style, CENTRE)

    def move(self, step: int) -> None:
        to = self.cursor + step
        if to < 0:
            to = max(0, (self.count or 0) - 1) // -step * -step
        self.cursor = to if self._turn_to(to) else 0

    def press(self, gesture: str) -> None:
        if gesture == "a":
            action = self._turn_to(self.cursor) and self.rows[self.cursor - self._first][2]
            if action:
                action()
                self.refresh()
        elif gesture == "c":
            self.app.back()
        else:
            self.move(1 if gesture == "b" else -1)


def ask(app: "App", question: str, action: "Callable[[], object]") -> None:
    app.show(load("ui.message").Message(app, question, action))


def bound(action: "Callable[..., object]", *arguments: object) -> "Callable[[], object]":
    return lambda: action(*arguments)


def opener(app: "App", module: str, *arguments: object) -> "Callable[[], object]":
    """Opens a screen whose code is loaded only then."""
    return lambda: load("ui." + module).show(app, *arguments)


def borrow(app: "App", module: str) -> "Any":
    """Loads code that stays until the screen on show is refreshed or covered."""
    code, screen = load(module), app.screens[-1]
    if code not in screen.borrowed:
        screen.borrowed += (code,)
    return code


def rows_of(app: "App", module: str, *arguments: object) -> "Callable[[], list[Row]]":
    """A source whose code is let go while another screen covers its menu."""
    return lambda: borrow(app, "ui." + module).rows(app, *arguments)


def with_battery(app: "App", heading: str) -> str:
    percent = app.battery_percent
    return heading if percent is None else f"{heading}  {BATTERY}{percent}%"
