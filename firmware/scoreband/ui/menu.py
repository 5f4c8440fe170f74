"""Lists, questions and messages."""

from scoreband.ui.icons import A, B, C
from scoreband.ui.paint import CENTRE, DIM, PLAIN, SELECTED
from scoreband.ui.screen import Screen, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from scoreband.app import App

    # A label, a value, and what choosing the row does.
    Row = tuple[str, str, Callable[[], object] | None]


class Menu(Screen):
    """`source` gives the rows anew after every action, and is read only as far as is shown."""

    holds = "b"
    hint = f"{A}ok {B}next hold:up {C}back"
    empty = "Nothing here yet"

    def __init__(
        self, app: "App", heading: str, source: "Callable[[], Iterable[Row]]", cursor: int = 0
    ) -> None:
        super().__init__(app)
        self.heading, self.source, self.cursor = heading, source, cursor
        self.font = self.page.body
        self.refresh()

    def refresh(self) -> None:
        self._rows: list[Row] = []
        self._more: Iterable[Row] | None = None
        self._ended = False

    def rows(self, count: int) -> "list[Row]":
        """At least `count` rows, if there are so many."""
        if self._more is None:
            found = self.source()
            self._ended = isinstance(found, list)
            self._rows, self._more = (found, ()) if isinstance(found, list) else ([], found)
        if len(self._rows) < count and not self._ended:
            for row in self._more:
                self._rows.append(row)
                if len(self._rows) >= count:
                    break
            else:
                self._ended = True
        return self._rows

    def per_page(self) -> int:
        return (self.page.height - 2 * self.page.small.height) // self.font.height

    def columns(self) -> int:
        return self.page.width // self.font.width

    def position(self) -> str:
        return f"{self.cursor + 1}/{len(self._rows)}" if self._ended else f"{self.cursor + 1}"

    def style(self, index: int) -> int:
        return SELECTED if index == self.cursor else PLAIN

    def draw(self) -> None:
        page, count = self.page, self.per_page()
        self.cursor = max(0, min(self.cursor, len(self.rows(self.cursor + 1)) - 1))
        first = self.cursor - self.cursor % count
        rows = self.rows(first + count)
        y = self.title(self.heading, self.position() if rows else "")
        height = (page.height - 2 * y) // count
        for index in range(first, first + count):
            if index < len(rows):
                self.draw_row(index, y, height)
            else:
                text = self.empty if index == 1 and not rows else ""
                page.text(0, y, page.width, height, text, self.font, DIM, CENTRE)
            y += height
        self.footer(self.hint)

    def draw_row(self, index: int, y: int, height: int) -> None:
        label, value, _ = self._rows[index]
        text = spread(label, value, self.columns())
        self.page.text(0, y, self.page.width, height, text, self.font, self.style(index), CENTRE)

    def move(self, step: int) -> None:
        to = self.cursor + step
        size = len(self.rows(to + 1))
        last = (size - 1) // abs(step) * abs(step) if self._ended else 0
        self.cursor = 0 if to >= size else last if to < 0 else to

    def press(self, gesture: str) -> None:
        if gesture == "a":
            rows = self.rows(self.cursor + 1)
            action = rows[self.cursor][2] if self.cursor < len(rows) else None
            if action:
                action()
                self.refresh()
        elif gesture == "c":
            self.app.back()
        else:
            self.move(1 if gesture == "b" else -1)


class Sheet(Menu):
    """Rows to read, a page at a time."""

    hint = f"{B}next page {C}back"

    def __init__(self, app: "App", heading: str, source: "Callable[[], Iterable[Row]]") -> None:
        super().__init__(app, heading, source)
        self.font = self.page.small

    def position(self) -> str:
        count = self.per_page()
        pages = f"/{(len(self._rows) + count - 1) // count}" if self._ended else ""
        return f"{self.cursor // count + 1}{pages}"

    def style(self, index: int) -> int:
        return PLAIN

    def press(self, gesture: str) -> None:
        if gesture == "c":
            self.app.back()
        else:
            self.move(self.per_page() * (1 if gesture in "ab" else -1))


class Message(Screen):
    """Text that waits for a key. With `action` it is a question, and yes takes a hold."""

    def __init__(
        self, app: "App", text: str, action: "Callable[[], object] | None" = None
    ) -> None:
        super().__init__(app)
        self._text, self._action = text, action
        self.holds = "a" if action else ""

    def draw(self) -> None:
        page = self.page
        room = page.height - page.small.height
        for font in (page.body, page.small):
            lines = wrap(self.keys(self._text), page.width // font.width)
            if len(lines) * font.height <= room:
                break
        lines = lines[: room // font.height]
        y = (room - len(lines) * font.height) // 2
        for line in lines:
            page.text(0, y, page.width, font.height, line, font, PLAIN, CENTRE)
            y += font.height
        self.footer(f"hold {A}yes   {C}no" if self._action else f"{A}ok")

    def press(self, gesture: str) -> None:
        if not self._action or gesture in "cA":
            self.app.back()
        if self._action and gesture == "A":
            self._action()


def ask(app: "App", question: str, action: "Callable[[], object]") -> None:
    app.show(Message(app, question, action))


def bound(action: "Callable[..., object]", *arguments: object) -> "Callable[[], object]":
    return lambda: action(*arguments)


def wrap(text: str, columns: int) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and len(lines[-1]) + 1 + len(word) <= columns:
            lines[-1] += " " + word
        else:
            pieces = [word[at : at + columns] for at in range(0, len(word), columns)]
            lines = (lines if lines[-1] else lines[:-1]) + (pieces or [""])
    return lines
