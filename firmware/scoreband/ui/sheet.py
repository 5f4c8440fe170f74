"""Rows to read, a page at a time."""

from scoreband.ui.icons import MORE, B, C
from scoreband.ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from scoreband.app import App
    from scoreband.ui.menu import Row


class Sheet(Menu):
    hint = f"{B}next page {C}back"

    def __init__(self, app: "App", heading: str, source: "Callable[[], Iterable[Any]]") -> None:
        super().__init__(app, heading, source)
        self.font = self.page.small

    def position(self) -> str:
        size = self.per_page()
        pages = f"/{(self.count + size - 1) // size}" if self.count else "/" + MORE
        return f"{self.cursor // size + 1}{pages}"

    def draw_row(self, row: "Row", selected: bool, y: int, height: int) -> None:
        super().draw_row(row, False, y, height)

    def press(self, gesture: str) -> None:
        if gesture == "c":
            self.app.back()
        else:
            self.move(self.per_page() * (1 if gesture in "ab" else -1))
