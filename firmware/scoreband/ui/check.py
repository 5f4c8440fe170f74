"""The hardware check: five steps that show a board's first owner whether it is all wired right."""

from scoreband.ui import icons
from scoreband.ui.icons import A, B, C
from scoreband.ui.message import wrap
from scoreband.ui.screen import Screen
from scoreband.ui.sounds import pattern
from scoreband.ui.styles import BLUE, CENTRE, GREEN, PLAIN, RED, SELECTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App

_STEPS = ("Keys", "Picture", "Sound", "Sleep", "Power")
_KEYS, _PICTURE, _SOUND, _SLEEP, _POWER = range(5)


class Check(Screen):
    ticks = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._step = _KEYS
        self._seen = self._woke = ""

    def _ticked(self, keys: str) -> str:
        return "\xa0\xa0".join(
            icon + (icons.TICK if key in keys else "?")
            for key, icon in zip(self.app.board.buttons.keys, icons.KEYS)
        )

    def _words(self) -> str:
        app, board = self.app, self.app.board
        if self._step == _KEYS:
            return "Press each key once. " + self._ticked(self._seen)
        if self._step == _SOUND:
            muted = "" if app.scorer.settings["sound"] else " (Sound is off in Settings.)"
            return f"You should hear or feel four pulses.{muted}"
        if self._step == _SLEEP:
            return "Asleep between presses. Tap each key, slowly. " + self._ticked(self._woke)
        battery, date = board.battery, board.clock.date()
        power = (
            f"Battery {battery.millivolts()} mV. Unplug USB: it must stay on. " if battery else ""
        )
        chip = ("set" if date else "not set") if board.clock.has_chip else "absent"
        return f"{power}Clock chip {chip}."

    def draw(self) -> None:
        if self._step == _PICTURE:
            self._draw_picture()
            return
        page, font = self.page, self.page.small
        y = self.title("Check: " + _STEPS[self._step], f"{self._step + 1}/{len(_STEPS)}")
        y += font.height // 2
        for line in wrap(self.keys(self._words()), page.width // font.width):
            page.text(0, y, page.width, font.height, line, font, PLAIN, CENTRE)
            y += font.height
        if self._step in (_KEYS, _SLEEP):
            self.footer(f"once ticked: {A}next {C}quit")
        else:
            self.footer(f"{A}next {B}again {C}quit" if self._step == _SOUND else f"{A}done")

    def _draw_picture(self) -> None:
        page, font = self.page, self.page.small
        width, height = page.width, page.height
        for box in (
            (0, 0, width, 1),
            (0, height - 1, width, 1),
            (0, 1, 1, height - 2),
            (width - 1, 1, 1, height - 2),
        ):
            page.text(box[0], box[1], box[2], box[3], "", font, SELECTED)
        row = (height - 4) // 4
        for index, text in (
            (0, "TOP"),
            (1, "A line on all 4 edges"),
            (3, self.keys(f"{A}next {C}quit")),
        ):
            page.text(2, 2 + index * row, width - 4, row, text, font, PLAIN, CENTRE)
        if self.app.board.display.color:
            third = (width - 8) // 3
            for index, (name, style) in enumerate(
                (("RED", RED), ("GREEN", GREEN), ("BLUE", BLUE))
            ):
                page.text(4 + index * third, 2 + 2 * row, third, row, name, font, style, CENTRE)

    def press(self, gesture: str) -> None:
        step = self._step
        if step == _KEYS and gesture not in self._seen:
            self._seen += gesture
        elif step == _SLEEP and gesture not in self._woke and self.app.woken_by_key:
            self._woke += gesture
        elif gesture == "c" or (gesture == "a" and step == _POWER):
            self.app.back()
        elif gesture == "a":
            self._step += 1
        self.must_sleep = self._step == _SLEEP
        if self.must_sleep:
            self.app.awake_until = 0
        if self._step == _SOUND:
            self.app.board.beeper.play(pattern("win"))


def show(app: "App") -> None:
    app.show(Check(app))
