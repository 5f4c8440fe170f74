"""What every screen shares."""

from time import ticks_diff, ticks_ms

from scoreband.modules import load
from scoreband.ui import icons
from scoreband.ui.layer import Layer
from scoreband.ui.styles import ALERT, CENTRE, DIM, TITLE

_SLIP_MS = 500
_WAITED_MS = 60
_CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")


class Screen(Layer):
    def title(self, left: str, right: str = "", style: int = TITLE) -> int:
        """Draws the top bar, and returns its height."""
        page, font = self.page, self.page.small
        text = spread(left, right, page.width // font.width)
        page.text(0, 0, page.width, font.height, text, font, style, CENTRE)
        return font.height

    def keys(self, text: str) -> str:
        """Shows keys by their corners, on a board that does not letter them."""
        flipped = self.app.scorer.settings["wrist"] == "right"
        for key, corner in self.app.board.buttons.corners.items():
            icon = icons.CORNERS[_CORNERS.index(corner) ^ 3 * flipped]
            text = text.replace(icons.KEYS["abcd".index(key)], icon)
        return text

    def footer(self, *hints: str, style: int = DIM) -> None:
        """Draws what the keys do, in rows at the bottom. A notice takes the last row."""
        page, font = self.page, self.page.small
        y = page.height - len(hints) * font.height
        for hint in hints:
            if self.app.notice and y + font.height == page.height:
                hint, style = self.app.notice, ALERT
            page.text(0, y, page.width, font.height, self.keys(hint), font, style, CENTRE)
            y += font.height


class GameScreen(Screen):
    """The screen of an open game, to which the watch returns."""

    holds = "c"
    _scored_at: int | None = None

    def press(self, gesture: str) -> None:
        if gesture == "c":
            self.open_menu()
        elif gesture in ("C", "d"):
            self.app.undo()
        else:
            self.play(gesture)

    def open_menu(self) -> None:
        load("ui.game_menu").show(self.app)

    def slipped(self, gesture: str) -> bool:
        """Whether this press comes too soon after the last one that counted."""
        now, last = ticks_ms(), self._scored_at
        if last is not None and 0 <= ticks_diff(now, last) < _SLIP_MS:
            return True
        # A tap that waited for a save counts from when it was made, or the next would be lost.
        made = self.app.board.buttons.pressed_after
        waited = gesture.islower() and ticks_diff(now, made) > _WAITED_MS
        self._scored_at = made if waited else now  # type: ignore[assignment]
        return False


def shorten(text: str, columns: int) -> str:
    return text if len(text) <= columns else text[: max(0, columns - 1)] + icons.MORE


def spread(left: str, right: str, columns: int) -> str:
    """One row with text at each end. The left gives way, but keeps a third."""
    right = shorten(right, columns - 1 - min(len(left), columns // 3)) if left else right
    left = shorten(left, columns - len(right) - bool(right))
    return left + " " * (columns - len(left) - len(right)) + right


def minutes_seconds(seconds: int) -> str:
    return "%d:%02d" % divmod(seconds, 60)
