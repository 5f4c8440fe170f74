"""The ST7789 of the M5StickC Plus2, whose panel shows 135x240 pixels of a 240x320 RAM."""

import struct

from PIL import Image, ImageChops

from scoreband_sim.chips.panel import SpiPanel, Window, noise

_MIRROR_ROWS, _MIRROR_COLUMNS, _SWAP_AXES, _BGR = 0x80, 0x40, 0x20, 0x08
_WORN = _MIRROR_COLUMNS | _SWAP_AXES  # Landscape, with key a to the right.
_TURNS = (
    (_SWAP_AXES, Image.Transpose.TRANSPOSE),
    (_MIRROR_COLUMNS, Image.Transpose.FLIP_LEFT_RIGHT),
    (_MIRROR_ROWS, Image.Transpose.FLIP_TOP_BOTTOM),
)
_PANEL_CONTROL_SWAPS_COLORS = 0x20
_COMMAND_WAIT_US = 5_000
_RESET_WAIT_US = 64_000
_SLEEP_WAIT_US = 120_000


class St7789(SpiPanel):
    size = (240, 135)
    RESET_PULSE_US = 10
    ARGUMENT_COUNTS = {
        **dict.fromkeys((0x01, 0x10, 0x11, 0x13, 0x20, 0x21, 0x28, 0x29, 0x38), 0),
        **dict.fromkeys((0x36, 0x3A, 0xB7, 0xBB, 0xC0, 0xC3, 0xC4, 0xC6), 1),
        **dict.fromkeys((0xB0, 0xC2, 0xD0), 2),
        **{0x2A: 4, 0x2B: 4, 0x2C: None, 0xB2: 5, 0xE0: 14, 0xE1: 14},
    }

    def power_up(self) -> None:
        super().power_up()
        # The visible pixels only, laid out as MADCTL addresses them, so that writing is copying.
        self._ram = noise(2 * 240 * 135)
        self._madctl = 0
        self._reset(-_SLEEP_WAIT_US)

    @property
    def showing(self) -> bool:
        return self._awake and self._on

    def picture(self, now: int) -> Image.Image:
        ram = self._laid_out_for(_WORN)
        ram[0::2], ram[1::2] = ram[1::2], ram[0::2]
        colors_right = bool(self._madctl & _BGR) != bool(
            self._control & _PANEL_CONTROL_SWAPS_COLORS
        )
        image = Image.frombytes(
            "RGB", self.size, ram, "raw", "BGR;16" if colors_right else "RGB;16"
        )
        return image if self._inverted else ImageChops.invert(image)

    def _reset(self, now: int) -> None:
        self._turn(0)
        self._awake = self._on = self._inverted = self._sixteen_bits = False
        self._control = 0x2C
        self._columns, self._rows = (0, 239), (0, 319)
        self._ready_at = now + _COMMAND_WAIT_US
        self._may_switch_at = now + _RESET_WAIT_US

    def _check_ready(self, now: int) -> None:
        if now < self._ready_at:
            self._fault("written within 5 ms of a reset, or of entering or leaving sleep")

    def _obey(self, command: int, arguments: bytes, now: int) -> None:
        match command:
            case 0x2A:
                self._columns = struct.unpack(">HH", arguments)
            case 0x2B:
                self._rows = struct.unpack(">HH", arguments)
            case 0x2C:
                self._open_window()
            case 0x01:
                self._reset(now)
            case 0x10 | 0x11:
                if now < self._may_switch_at:
                    self._fault(f"command {command:02X} came too soon after a reset, 10 or 11")
                self._awake = command == 0x11
                self._ready_at, self._may_switch_at = now + _COMMAND_WAIT_US, now + _SLEEP_WAIT_US
            case 0x20 | 0x21:
                self._inverted = command == 0x21
            case 0x28 | 0x29:
                self._on = command == 0x29
            case 0x36:
                self._turn(arguments[0])
            case 0x3A:
                self._sixteen_bits = arguments[0] & 7 == 5
            case 0xC0:
                self._control = arguments[0]

    def _open_window(self) -> None:
        if not self._sixteen_bits:
            self._fault("pixels were sent before 3A 55 chose 16 bits a pixel")
        short_side = 53 if self._madctl & _MIRROR_COLUMNS else 52
        left, top = (40, short_side) if self._madctl & _SWAP_AXES else (short_side, 40)
        x, last_x = (column - left for column in self._columns)
        y, last_y = (row - top for row in self._rows)
        width, height = self._ram_size()
        if not (0 <= x <= last_x < width and 0 <= y <= last_y < height):
            self._fault(f"the window ({x}, {y}) to ({last_x}, {last_y}) is outside the panel")
        self._area = (x, y, last_x - x + 1, last_y - y + 1)
        self._window = Window(self._ram, 2 * width, (2 * x, y, 2 * self._area[2], self._area[3]))

    def _take_pixels(self, data: bytes, now: int) -> None:
        if len(data) > self._window.room:
            self._fault("more pixels than the window holds")
        self._window.write(data)
        if not self._window.room:
            self._on_drawn(now, self._area)

    def _ram_size(self) -> tuple[int, int]:
        return (240, 135) if self._madctl & _SWAP_AXES else (135, 240)

    def _turn(self, madctl: int) -> None:
        self._ram, self._madctl = self._laid_out_for(madctl), madctl

    def _laid_out_for(self, madctl: int) -> bytearray:
        if not any((madctl ^ self._madctl) & bit for bit, _ in _TURNS):
            return self._ram.copy()
        image = Image.frombytes("I;16", self._ram_size(), self._ram)
        to_native = [turn for bit, turn in _TURNS if self._madctl & bit]
        from_native = [turn for bit, turn in reversed(_TURNS) if madctl & bit]
        for turn in to_native + from_native:
            image = image.transpose(turn)
        return bytearray(image.tobytes())
