"""A 128x64 SSD1306 OLED on I2C. It hangs on loose wires, so it may come and go."""

from time import ticks_diff, ticks_ms

from framebuf import MONO_HLSB, MONO_VLSB, FrameBuffer
from machine import I2C
from micropython import const

_WIDTH = const(128)
_PAGES = const(8)  # Of eight rows each.
_USUAL_ADDRESS = const(0x3C)
_OTHER_ADDRESS = const(0x3D)
_RETRY_MS = const(1000)

_COMMANDS = const(b"\x00")
_PIXELS = const(b"\x40")
_SETUP = const(
    b"\xae\x20\x00\x40"  # off, horizontal addressing, from line 0
    b"\xa8\x3f\xd3\x00\xda\x12"  # 64 rows, no offset, their wiring
    b"\xd5\x80\xd9\xf1\xdb\x30"  # clock, precharge, VCOM level
    b"\xa4\xa6\xad\x30"  # show RAM, not inverted, internal current reference
)
_UPRIGHT = const(b"\xa1\xc8")
_FLIPPED = const(b"\xa0\xc0")
_ON = const(b"\x8d\x14\xaf")  # With the charge pump.
_OFF = const(b"\xae\x8d\x10")


class Ssd1306:
    width = _WIDTH
    height = 8 * _PAGES
    color = False
    slow = False

    def __init__(self, i2c: I2C) -> None:
        self._i2c = i2c
        self._address = _USUAL_ADDRESS
        self.scratch = memoryview(bytearray(1024))
        self._drawing = bytearray(_WIDTH * _PAGES)
        self._on_panel = bytearray(_WIDTH * _PAGES)
        self._frame = FrameBuffer(self._drawing, _WIDTH, self.height, MONO_VLSB)
        self._turn = _UPRIGHT
        self._percent = 100
        self._drawn = self._set_up = self._lost = False
        self._lost_at = ticks_ms()

    def start(self, flipped: bool) -> None:
        self._turn = _FLIPPED if flipped else _UPRIGHT
        self._set_up = False
        self.fill(0, 0, _WIDTH, self.height, 0)

    def draw(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        if width > 0 and height > 0:
            self._frame.blit(FrameBuffer(pixels, width, height, MONO_HLSB), x, y)
            self._drawn = True

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        self._frame.fill_rect(x, y, width, height, color)
        self._drawn = True

    def show(self) -> None:
        if not self._drawn:
            return
        self._drawn = False
        if self._set_up:
            for page in range(_PAGES):
                self._send_changes(page)
        elif not self._lost:
            self._set_up = True
            self._send(_COMMANDS, _SETUP + self._turn)
            for page in range(_PAGES):
                self._send_columns(page, 0, _WIDTH - 1)
            self._send_light()

    def light(self, percent: int) -> None:
        if percent != self._percent:
            self._percent = percent
            self._send_light()

    def poll(self, quiet: bool) -> bool:
        if self._lost and ticks_diff(ticks_ms(), self._lost_at) >= _RETRY_MS:
            self._lost = False
            self._drawn = True
            self.show()
        return False

    def _send_light(self) -> None:
        contrast = bytes((0x81, 255 * self._percent // 100))
        self._send(_COMMANDS, contrast + _ON if self._percent else _OFF)

    def _send_changes(self, page: int) -> None:
        start = page * _WIDTH
        new = self._drawing[start : start + _WIDTH]
        old = self._on_panel[start : start + _WIDTH]
        if new != old:
            first, last = 0, _WIDTH - 1
            while new[first] == old[first]:
                first += 1
            while new[last] == old[last]:
                last -= 1
            self._send_columns(page, first, last)

    def _send_columns(self, page: int, first: int, last: int) -> None:
        start, end = page * _WIDTH + first, page * _WIDTH + last + 1
        self._on_panel[start:end] = columns = self._drawing[start:end]
        self._send(_COMMANDS, bytes((0x21, first, last, 0x22, page, page)))
        self._send(_PIXELS, columns)

    def _send(self, kind: bytes, data: bytes | bytearray) -> None:
        if not self._set_up:
            return
        for _ in range(2):
            try:
                self._i2c.writeto(self._address, kind + data)
                return
            except OSError:
                self._address = _USUAL_ADDRESS + _OTHER_ADDRESS - self._address
        # The game goes on, and `poll` sets the panel up afresh when it is back.
        self._set_up, self._lost = False, True
        self._lost_at = ticks_ms()
