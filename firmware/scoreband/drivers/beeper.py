"""Patterns on a passive buzzer, played by polling."""

from time import ticks_diff, ticks_ms

from machine import PWM, Pin
from micropython import const

_HALF_DUTY = const(32768)
# PWM takes a new duty at the end of its cycle, and light sleep must not freeze it first.
_LAST_REST = (0, 5)


class Player:
    _pattern: tuple[int, ...] = ()
    _index = 0

    def play(self, pattern: tuple[int, ...]) -> None:
        self._pattern = pattern + _LAST_REST
        self._begin_note(0)

    def poll(self) -> bool:
        pattern = self._pattern
        if pattern and ticks_diff(ticks_ms(), self._note_at) >= pattern[self._index + 1]:
            if self._index + 2 < len(pattern):
                self._begin_note(self._index + 2)
            else:
                self._pattern = ()
        return bool(self._pattern)

    def _begin_note(self, index: int) -> None:
        # Each note is timed from its own start, so a slow frame skips none.
        self._index = index
        self._note_at = ticks_ms()
        self.sound(self._pattern[index])

    def sound(self, hertz: int) -> None:
        raise NotImplementedError


class Buzzer(Player):
    def __init__(self, gpio: int) -> None:
        self._pwm = PWM(Pin(gpio), freq=4000, duty_u16=0)

    def sound(self, hertz: int) -> None:
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(_HALF_DUTY if hertz else 0)
