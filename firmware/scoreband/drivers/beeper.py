"""Patterns on a passive buzzer or a vibration motor, played by polling."""

from time import ticks_diff, ticks_ms

from machine import PWM, Pin
from micropython import const

_HALF_DUTY = const(32768)
# PWM takes a new duty at the end of its cycle, and light sleep must not freeze it first.
_LAST_REST = (0, 5)
# A motor needs this long to spin up, and as long again to stop.
_FELT_MS = const(75)


class _Player:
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
        self._sound(self._pattern[index])

    def _sound(self, hertz: int) -> None:
        raise NotImplementedError


class Buzzer(_Player):
    def __init__(self, gpio: int) -> None:
        self._pwm = PWM(Pin(gpio), freq=4000, duty_u16=0)

    def _sound(self, hertz: int) -> None:
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(_HALF_DUTY if hertz else 0)


class Motor(_Player):
    def __init__(self, gpio: int) -> None:
        self._pin = Pin(gpio, Pin.OUT, value=0)

    def play(self, pattern: tuple[int, ...]) -> None:
        """A motor has no pitch, so each note becomes a pulse that can be counted."""
        pulses: tuple[int, ...] = ()
        rest_ms = 0
        for index in range(0, len(pattern), 2):
            hertz, ms = pattern[index], pattern[index + 1]
            if hertz:
                if pulses or rest_ms:
                    pulses += (0, max(rest_ms, _FELT_MS))
                pulses += (hertz, max(ms, _FELT_MS))
                rest_ms = 0
            else:
                rest_ms += ms
        super().play(pulses)

    def _sound(self, hertz: int) -> None:
        self._pin.value(1 if hertz else 0)
