"""The SSD1306 of a 128x64 OLED module, on I2C."""

from PIL import Image

from scoreband_sim.chips.panel import Panel, Window, noise

ADDRESS = 0x3C

_COLUMNS, _PAGES = 128, 8
_ONE_BYTE_FOLLOWS, _IS_DATA = 0x80, 0x40
_ARGUMENT_COUNTS = {
    **dict.fromkeys((0x40, 0xA0, 0xA1, 0xA4, 0xA6, 0xA7, 0xAE, 0xAF, 0xC0, 0xC8), 0),
    **dict.fromkeys((0x20, 0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1),
    **{0x21: 2, 0x22: 2},
}
# Any other value of these scrambles the picture on this module.
_ONLY_VALUES = {0x20: 0x00, 0xA8: 0x3F, 0xD3: 0x00, 0xDA: 0x12}


class Ssd1306(Panel):
    size = (_COLUMNS, 8 * _PAGES)

    def power_up(self) -> None:
        self._ram = noise(_COLUMNS * _PAGES)
        self._command = b""
        self._on = self._pumping = self._horizontal = False
        self._mirror_columns = self._mirror_rows = self._inverted = False
        self.contrast = 0x7F
        self._open_window((0, _COLUMNS - 1), (0, _PAGES - 1))

    @property
    def showing(self) -> bool:
        return self._on and self._pumping

    def picture(self, now: int) -> Image.Image:
        by_column = b"".join(self._ram[column::_COLUMNS] for column in range(_COLUMNS))
        bit_order = "1;IR" if self._inverted else "1;R"
        image = Image.frombytes("1", self.size[::-1], by_column, "raw", bit_order)
        image = image.transpose(Image.Transpose.TRANSPOSE)
        # The glass is mounted so that both mirrors together give an upright picture.
        if not self._mirror_columns:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if not self._mirror_rows:
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return image.convert("RGB")

    def transfer(self, data: bytes, count: int, now: int) -> bytes:
        if count:
            self._fault("it cannot be read over I2C")
        while data:
            control = data[0]
            if control & ~(_ONE_BYTE_FOLLOWS | _IS_DATA):
                self._fault(f"bad control byte {control:02X}")
            end = 2 if control & _ONE_BYTE_FOLLOWS else len(data)
            if control & _IS_DATA:
                self._take_pixels(data[1:end], now)
            else:
                for byte in data[1:end]:
                    self._take_command_byte(byte)
            data = data[end:]
        return b""

    def _take_command_byte(self, byte: int) -> None:
        self._command += bytes([byte])
        command, *arguments = self._command
        if command not in _ARGUMENT_COUNTS:
            self._fault(f"unknown command {command:02X}")
        if len(arguments) < _ARGUMENT_COUNTS[command]:
            return
        self._command = b""
        if _ONLY_VALUES.get(command, byte) != byte:
            self._fault(f"command {command:02X} must have {_ONLY_VALUES[command]:02X}")
        match command:
            case 0x20:
                self._horizontal = True
            case 0x21:
                self._open_window((arguments[0], byte), self._pages)
            case 0x22:
                self._open_window(self._columns, (arguments[0], byte))
            case 0x81:
                self.contrast = byte
            case 0x8D:
                self._pumping = byte == 0x14
            case 0xA0 | 0xA1:
                self._mirror_columns = command == 0xA1
            case 0xC0 | 0xC8:
                self._mirror_rows = command == 0xC8
            case 0xA6 | 0xA7:
                self._inverted = command == 0xA7
            case 0xAE | 0xAF:
                self._on = command == 0xAF

    def _open_window(self, columns: tuple[int, int], pages: tuple[int, int]) -> None:
        self._columns, self._pages = (left, right), (top, bottom) = columns, pages
        if not (left <= right < _COLUMNS and top <= bottom < _PAGES):
            self._fault(f"columns {left}-{right} of pages {top}-{bottom} are outside the panel")
        width, height = right - left + 1, bottom - top + 1
        self._window = Window(self._ram, _COLUMNS, (left, top, width, height))
        self._area = (left, 8 * top, width, 8 * height)

    def _take_pixels(self, data: bytes, now: int) -> None:
        if self._command or not self._horizontal:
            self._fault("pixels came in mid-command, or before 20 00 chose horizontal addressing")
        if len(data) > self._window.room:
            self._fault("more pixels than the window holds")
        self._window.write(data)
        if not self._window.room:
            self._window.position = 0
            self._on_drawn(now, self._area)
