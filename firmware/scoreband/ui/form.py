"""Menu rows that edit a value."""

from scoreband.ui.icons import A, B, C
from scoreband.ui.paint import CENTRE, PLAIN
from scoreband.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.fields import Allowed, Fields, Json
    from scoreband.ui.menu import Row


class Number(Screen):
    holds = "abc"

    def __init__(
        self, app: "App", heading: str, allowed: range, value: int, done: "Callable[[int], object]"
    ) -> None:
        super().__init__(app)
        self._heading, self._allowed, self._done = heading, allowed, done
        self._value = max(allowed[0], min(value, allowed[-1]))

    def draw(self) -> None:
        page = self.page
        y = self.title(self._heading, f"{self._allowed[0]}-{self._allowed[-1]}")
        text = str(self._value)
        page.text(0, y, page.width, page.height - 3 * y, text, page.digits, PLAIN, CENTRE)
        self.footer(f"{A}ok {B}+1 {C}cancel", f"hold {A}+10 {B}-1 {C}-10")

    def press(self, gesture: str) -> None:
        if gesture in "ac":
            self.app.back()
            if gesture == "a":
                self._done(self._value)
            return
        lowest, highest = self._allowed[0], self._allowed[-1]
        value = self._value + {"b": 1, "A": 10, "C": -10}.get(gesture, -1)
        # It stops at an end, and only wraps from there.
        if value > highest:
            value = lowest if self._value == highest else highest
        elif value < lowest:
            value = highest if self._value == lowest else lowest
        self._value = value


def row(
    app: "App",
    label: str,
    allowed: "Allowed",
    value: "Any",
    change: "Callable[[Any], object]",
    words: "dict[Any, str] | None" = None,
) -> "Row":
    """Choosing it takes the next of a few choices, or opens a number."""

    def edit() -> None:
        if isinstance(allowed, range):
            app.show(Number(app, label, allowed, value, change))
        else:
            change(allowed[(allowed.index(value) + 1) % len(allowed)])

    if isinstance(value, bool):
        return label, "on" if value else "off", edit
    return label, (words or {}).get(value, str(value)), edit


def rows(
    app: "App",
    labels: "tuple[tuple[str, str], ...]",
    fields: "Fields",
    values: "Json",
    change: "Callable[[str, Any], object]",
    words: "dict[Any, str] | None" = None,
) -> "list[Row]":
    """A row for each key and label. A number at 0 reads "none"."""
    allowed = {field[0]: field[1] for field in fields}
    words = dict(words or {})
    words[0] = "none"

    def one(key: str, label: str) -> "Row":
        return row(app, label, allowed[key], values[key], lambda new: change(key, new), words)

    return [one(key, label) for key, label in labels]
