"""Patterns on a vibration motor."""

from machine import Pin
from micropython import const

from scoreband.drivers.beeper import Player

# A motor needs this long to spin up, and as long again to stop.
_FELT_MS = const(75)


class Motor(Player):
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

    def sound(self, hertz: int) -> None:
        self._pin.value(1 if hertz else 0)
