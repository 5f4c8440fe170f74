"""The SSD1681 of the Watchy, with its 200x200 e-paper panel."""

import struct

from PIL import Image

from scoreband_sim.chips.panel import SpiPanel, Window, noise
from scoreband_sim.device.protocol import NEVER

_ROW_BYTES, _ROWS = 25, 200
_FRAME_BYTES = _ROW_BYTES * _ROWS
_NEW_IMAGE, _OLD_IMAGE = 0x24, 0x26
_FULL, _PARTIAL = (0xF7, 0xF4), (0xFC, 0xFF)
_BUSY_US = {
    **dict.fromkeys(_FULL, 2_500_000),
    **dict.fromkeys(_PARTIAL, 460_000),
    0x83: 140_000,  # Power off.
    0xF8: 96_000,  # Power on.
}
_RESET_WAIT_US = 10_000
_BUSY_RISE_US = 500  # BUSY does not rise at once, so reading it too soon finds it low.


class Ssd1681(SpiPanel):
    size = (200, 200)
    needs_power = False
    showing = True
    RESET_PULSE_US = 2_000
    ARGUMENT_COUNTS = {
        **dict.fromkeys((0x10, 0x11, 0x18, 0x22, 0x3C, 0x4E), 1),
        **{0x01: 3, 0x12: 0, 0x20: 0, 0x44: 2, 0x45: 4, 0x4F: 2},
        **{_NEW_IMAGE: None, _OLD_IMAGE: None},
    }

    full_refreshes = partial_refreshes = 0
    _ink = _coming_ink = b"\xff" * _FRAME_BYTES  # It stays without power.

    def power_up(self) -> None:
        super().power_up()
        self._ram = {_NEW_IMAGE: noise(_FRAME_BYTES), _OLD_IMAGE: noise(_FRAME_BYTES)[::-1]}
        self._refreshed_fully = self._asleep = False
        self._busy_from = 0
        self._settings: dict[int, bytes] = {}

    def picture(self, now: int) -> Image.Image:
        self._finish_refresh(now)
        return Image.frombytes("1", self.size, self._ink).convert("RGB")

    def abandon_refresh(self, now: int) -> None:
        self._finish_refresh(now)
        self._coming_ink = self._ink
        self.busy_until = min(self.busy_until, now)

    def busy(self, now: int) -> tuple[int, int]:
        """The level of BUSY, and the time until which it stays so."""
        if self._asleep:
            return 1, NEVER
        if now < self._busy_from:
            return 0, self._busy_from
        return (1, self.busy_until) if now < self.busy_until else (0, NEVER)

    def _finish_refresh(self, now: int) -> None:
        if now >= self.busy_until:
            self._ink = self._coming_ink

    def _reset(self, now: int) -> None:
        self.abandon_refresh(now)
        self._asleep = False
        self._settings = {}
        self._busy_from, self.busy_until = now, now + _RESET_WAIT_US

    def _check_ready(self, now: int) -> None:
        if self._asleep:
            self._fault("written in deep sleep, which only a reset ends")
        if now < self.busy_until:
            self._fault("written while BUSY")
        self._finish_refresh(now)

    def _obey(self, command: int, arguments: bytes, now: int) -> None:
        self._settings[command] = arguments
        if command == 0x12:
            self._reset(now)
        elif command == 0x10:
            self._asleep = arguments != b"\0"
        elif command == 0x20:
            self._update(now)
        elif command in self._ram:
            self._open_window(self._ram[command])

    def _open_window(self, ram: bytearray) -> None:
        try:
            left, right = self._settings[0x44]
            top, bottom = struct.unpack("<HH", self._settings[0x45])
            x, y = self._settings.pop(0x4E)[0], int.from_bytes(self._settings.pop(0x4F), "little")
        except KeyError:
            self._fault("the window and cursor must be set before every RAM write")
        if self._settings.get(0x11) != b"\x03":
            self._fault("RAM was written without entry mode 11 03")
        if not (left <= x <= right < _ROW_BYTES and top <= y <= bottom < _ROWS):
            self._fault("the window is outside the panel, or the cursor outside the window")
        self._window = Window(ram, _ROW_BYTES, (left, top, right - left + 1, bottom - top + 1))
        self._window.position = (y - top) * (right - left + 1) + x - left

    def _take_pixels(self, data: bytes, now: int) -> None:
        if len(data) > self._window.room:
            self._fault("more pixels than the window holds")
        self._window.write(data)

    def _update(self, now: int) -> None:
        sequence = self._settings.get(0x22, b"\0")[0]
        if sequence not in _BUSY_US:
            self._fault(f"unknown update sequence {sequence:02X}")
        self._busy_from, self.busy_until = now + _BUSY_RISE_US, now + _BUSY_US[sequence]
        if sequence not in _FULL + _PARTIAL:
            return
        if self._settings.get(0x01) != b"\xc7\0\0" or self._settings.get(0x18) != b"\x80":
            self._fault("refreshed without setting 200 gate lines and the temperature sensor")
        new = int.from_bytes(self._ram[_NEW_IMAGE])
        if sequence in _FULL:
            self._refreshed_fully = True
            self.full_refreshes += 1
        elif self._refreshed_fully:
            self.partial_refreshes += 1
            # Only the pixels in which the two images differ are driven.
            driven = new ^ int.from_bytes(self._ram[_OLD_IMAGE])
            new = new & driven | int.from_bytes(self._ink) & ~driven
        else:
            self._fault("the first refresh after power-up must be a full one")
        self._coming_ink = new.to_bytes(_FRAME_BYTES)
        self._on_drawn(self.busy_until, (0, 0, *self.size))
