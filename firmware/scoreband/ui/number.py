"""Setting a number."""

from scoreband.ui.icons import A, B, C
from scoreband.ui.screen import Screen
from scoreband.ui.styles import CENTRE, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.app import App


class Number(Screen):
    holds = "abc"

    def __init__(
        self, app: "App", heading: str, allowed: range, value: int, done: "Callable[[int], object]"
    ) -> None:
        super().__init__(app)
        self._heading, self._allowed, self._done = heading, allowed, done
        self._digits = self.page.digits()
        self._value = max(allowed[0], min(value, allowed[-1]))

    def draw(self) -> None:
        page = self.page
        y = self.title(self._heading, f"{self._allowed[0]}-{self._allowed[-1]}")
        text = str(self._value)
        page.text(0, y, page.width, page.height - 3 * y, text, self._digits, PLAIN, CENTRE)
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
