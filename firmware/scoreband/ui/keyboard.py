"""Typing a name."""

from scoreband.rules.fields import Refused
from scoreband.rules.names import NAME_CHARS
from scoreband.ui.icons import MORE, A, B, C
from scoreband.ui.screen import Screen
from scoreband.ui.styles import CENTRE, PLAIN, SELECTED, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.app import App

_PAGES = (
    "abcdefghijklmnopqrstuvwxyz-'",
    '1234567890.,&+#!?/()@:*=_$%"',
    "áàâäãåæçéèêëíîïñóòôöõøúùûüýß",
)
_COLUMNS, _KEYS = 8, 32
_SPACE, _SHIFT, _PAGE, _DONE = range(28, 32)


class Keyboard(Screen):
    holds = "abc"

    def __init__(self, app: "App", text: str, done: "Callable[[str], object]") -> None:
        super().__init__(app)
        self._text, self._done = text[:NAME_CHARS], done
        self._cursor = self._page = 0
        self._shifted = False

    def _key(self, index: int) -> str:
        if index >= _SPACE:
            return ("spc", "aA", ("12", "áé", "ab")[self._page], "OK")[index - _SPACE]
        key = _PAGES[self._page][index : index + 1]  # An index, or `chr`, would intern it.
        # Each word starts with a capital, unless the shift key says otherwise.
        capital = (self._text[-1:] in " -") != self._shifted
        return "%c" % (ord(key) - 32) if capital and ("a" <= key <= "z" or key >= "à") else key

    def draw(self) -> None:
        page, top = self.page, self.page.body.height
        text, columns = self._text + "_", page.width // page.body.width
        spare = columns - len(text)
        text = text + " " * spare if spare >= 0 else MORE + text[1 - columns :]
        page.text(0, 0, page.width, top, text, page.body, TITLE)
        width, height = page.width // _COLUMNS, (page.height - top - 2 * page.small.height) // 4
        letters = page.body if height >= page.body.height else page.small
        for index in range(_KEYS):
            x, y = index % _COLUMNS * width, top + index // _COLUMNS * height
            font = letters if index < _SPACE else page.small
            style = SELECTED if index == self._cursor else PLAIN
            page.text(x, y, width, height, self._key(index), font, style, CENTRE)
        self.footer(f"{A}type {B}right {C}delete", f"hold {A}done {B}down {C}quit")

    def press(self, gesture: str) -> None:
        cursor = self._cursor
        if gesture in "bd":
            step = 1 if gesture == "b" else -1
            self._cursor = cursor - cursor % _COLUMNS + (cursor + step) % _COLUMNS
        elif gesture == "B":
            self._cursor = (cursor + _COLUMNS) % _KEYS
        elif gesture == "c" and self._text:
            self._text = self._text[:-1]
        elif gesture in "cC":
            self.app.back()
        elif gesture == "A" or cursor == _DONE:
            name = self._text.strip(" ")
            if name:
                self.app.back()
                self._done(name)
            else:
                raise Refused("Type a name first")
        elif cursor == _SHIFT:
            self._shifted = not self._shifted
        elif cursor == _PAGE:
            self._page = (self._page + 1) % len(_PAGES)
        elif len(self._text) >= NAME_CHARS:
            raise Refused(f"{NAME_CHARS} letters at most")
        else:
            self._text += " " if cursor == _SPACE else self._key(cursor)
            self._shifted = False


def show(app: "App", text: str, done: "Callable[[str], object]") -> None:
    app.show(Keyboard(app, text, done))
