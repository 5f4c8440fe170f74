"""Messages and questions."""

from scoreband.ui.icons import A, C
from scoreband.ui.screen import Screen
from scoreband.ui.styles import CENTRE, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.app import App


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
            lines = wrap(self.keys(self._text), (page.width - 4) // font.width)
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


def wrap(text: str, columns: int) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and len(lines[-1]) + 1 + len(word) <= columns:
            lines[-1] += " " + word
        else:
            pieces = [word[at : at + columns] for at in range(0, len(word), columns)]
            lines = (lines if lines[-1] else lines[:-1]) + (pieces or [""])
    return lines
