"""Plays the buzzer's notes, and a hum for the motor."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

_RATE_HZ = 44_100
_MOTOR_HZ = 110
_VOLUME = 1500
_STDERR = 2


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._hertz: int | None = None
        try:
            with _quiet_libraries():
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


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """With no sound card, ALSA prints a screenful of complaints."""
    saved = os.dup(_STDERR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
            yield
    finally:
        os.dup2(saved, _STDERR)
        os.close(saved)
