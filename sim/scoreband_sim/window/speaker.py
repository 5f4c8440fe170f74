"""Plays the buzzer's notes, and a hum for the motor."""

from array import array

import pygame

_RATE_HZ = 44_100
_MOTOR_HZ = 110
_VOLUME = 1500


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._hertz: int | None = None
        try:
            pygame.mixer.init(_RATE_HZ, -16, 1, buffer=256, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._present = False  # The window shows each sound too.
        else:
            self._present = True

    def play(self, hertz: int | None) -> None:
        hertz = None if self.muted else hertz
        if hertz == self._hertz or not self._present:
            return
        self._hertz = hertz
        pygame.mixer.stop()
        if hertz is not None:
            half_period = max(1, round(_RATE_HZ / (hertz or _MOTOR_HZ) / 2))
            wave = array("h", [_VOLUME] * half_period + [-_VOLUME] * half_period) * 50
            pygame.mixer.Sound(buffer=wave).play(loops=-1)
