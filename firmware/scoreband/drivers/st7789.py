"""A 135x240 ST7789 LCD, on its side. It keeps no frame: pixels go straight to the panel."""

from struct import pack_into
from time import sleep_ms, ticks_diff, ticks_ms

from framebuf import RGB565, FrameBuffer
from machine import PWM, SPI, Pin
from micropython import const

# Command, number of arguments, arguments. These are M5Stack's values; their C0 needs the BGR
# bit in MADCTL.
_SETUP = const(
    b"\xb2\x05\x0c\x0c\x00\x33\x33"  # porches
    b"\xb7\x01\x35\xbb\x01\x28"  # gate and VCOM voltages
    b"\xc0\x01\x0c"  # panel control
    b"\xc2\x02\x01\xff\xc3\x01\x10\xc4\x01\x20"  # VRH and VDV
    b"\xc6\x01\x0f"  # 60 Hz
    b"\xd0\x02\xa4\xa1"  # supply levels
    b"\xb0\x02\x00\xc0"  # RAM access
    b"\xe0\x0e\xd0\x00\x02\x07\x0a\x28\x32\x44\x42\x06\x0e\x12\x14\x17"  # gamma
    b"\xe1\x0e\xd0\x00\x02\x07\x0a\x28\x31\x54\x47\x0e\x1c\x17\x1b\x1e"
)
_DISPLAY_ON = const(b"\x38\x00\x29\x00\x21\x00\x3a\x01\x55")  # full colour, on, inverted, 16 bits
_SLEEP_IN = const(b"\x10\x00")
_SLEEP_OUT = const(b"\x11\x00")
_UPRIGHT = const(b"\x36\x01\x6c")
_FLIPPED = const(b"\x36\x01\xb8")
_FIRST_COLUMN = const(40)

_RESET_PULSE_MS = const(8)
# After a reset, or on entering or leaving sleep, the supplies need this long...
_SUPPLY_MS = const(130)
# ...though after the last two the chip takes other commands much sooner.
_COMMAND_MS = const(10)

_BACKLIGHT_HZ = const(256)
_DIMMEST_DUTY = const(10500)
_SCRATCH_PIXELS = const(40 * 33)  # Half a score digit.


class St7789:
    width = 240
    height = 135
    color = True
    slow = False

    def __init__(self, spi: SPI, cs: int, dc: int, reset: int, backlight: int) -> None:
        """Reset the panel. A `poll` then wakes it, so that other work can fill both waits."""
        self._spi = spi
        self._cs = Pin(cs, Pin.OUT, value=1)
        self._dc = Pin(dc, Pin.OUT, value=1)
        self._backlight = PWM(Pin(backlight), freq=_BACKLIGHT_HZ, duty_u16=0)
        reset_pin = Pin(reset, Pin.OUT, value=0)
        sleep_ms(_RESET_PULSE_MS)
        reset_pin.value(1)
        self._switched_at = ticks_ms()
        self._begun = self._just_switched = self._awake = self._shown = self._light_due = False
        self._percent = 100
        self._first_row = self._rows = 0
        self._span = bytearray(4)
        self.scratch = memoryview(bytearray(2 * _SCRATCH_PIXELS))
        self._solid = FrameBuffer(self.scratch, _SCRATCH_PIXELS, 1, RGB565)

    def _begin(self) -> None:
        sleep_ms(self._ms_left(_SUPPLY_MS))
        self._send(_SETUP)
        self._switch(True)
        self._begun = True

    def start(self, flipped: bool) -> None:
        if not self._begun:
            self._begin()
        sleep_ms(self._ms_left(_SUPPLY_MS))
        self._send(_DISPLAY_ON + (_FLIPPED if flipped else _UPRIGHT))
        self._first_row, self._rows = 52 if flipped else 53, 0
        self.fill(0, 0, self.width, self.height, 0)

    def draw(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        if width > 0 and height > 0:
            self._open_window(x, y, width, height)
            self._spi.write(pixels[: 2 * width * height])
            self._cs(1)

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        if width <= 0 or height <= 0:
            return
        write, solid, left = self._spi.write, self.scratch, width * height
        self._solid.fill_rect(0, 0, left, 1, color)
        self._open_window(x, y, width, height)
        while left > _SCRATCH_PIXELS:
            write(solid)
            left -= _SCRATCH_PIXELS
        write(solid[: 2 * left])
        self._cs(1)

    def show(self) -> None:
        if not self._shown:
            self._shown = self._light_due = True
            self.poll(False)

    def light(self, percent: int) -> None:
        if percent != self._percent:
            self._percent = percent
            self._light_due = True
            if not percent:
                self._backlight.duty_u16(0)

    def poll(self, quiet: bool) -> bool:
        if not self._begun:
            self._begin()
        if not self._light_due:
            # Light sleep would freeze a dimmed backlight on or off, even with `lightsleep=True`:
            # ESP-IDF keeps the PWM clock only for a mode that MicroPython does not ask for.
            return self._shown and 0 < self._percent < 100
        if self._ms_left(_SUPPLY_MS):
            return True
        lit = self._percent > 0
        if lit != self._awake:
            self._switch(lit)
            self._light_due = lit
        else:
            self._light_due = False
            if lit and self._shown:
                brighter = (65535 - _DIMMEST_DUTY) * self._percent // 100
                self._backlight.duty_u16(_DIMMEST_DUTY + brighter)
        # Awake for one more turn, in which PWM takes up its new duty.
        return True

    def _switch(self, awake: bool) -> None:
        self._send(_SLEEP_OUT if awake else _SLEEP_IN)
        self._awake = awake
        self._switched_at = ticks_ms()
        self._just_switched = True

    def _ms_left(self, wait_ms: int) -> int:
        waited_ms = ticks_diff(ticks_ms(), self._switched_at)
        return wait_ms + 1 - waited_ms if 0 <= waited_ms <= wait_ms else 0

    def _send(self, commands: bytes) -> None:
        index = 0
        while index < len(commands):
            end = index + 2 + commands[index + 1]
            self._cs(0)
            self._dc(0)
            self._spi.write(commands[index : index + 1])
            self._dc(1)
            if end > index + 2:
                self._spi.write(commands[index + 2 : end])
            self._cs(1)
            index = end

    def _open_window(self, x: int, y: int, width: int, height: int) -> None:
        """Leave the chip selected and waiting for pixels."""
        if self._just_switched:
            self._just_switched = False
            sleep_ms(self._ms_left(_COMMAND_MS))
        write = self._spi.write
        dc = self._dc
        span = self._span
        x += _FIRST_COLUMN
        y += self._first_row
        self._cs(0)
        dc(0)
        write(b"\x2a")
        dc(1)
        pack_into(">HH", span, 0, x, x + width - 1)
        write(span)
        if self._rows != y << 8 | height:  # The chip keeps them, and a row of text has the same.
            self._rows = y << 8 | height
            dc(0)
            write(b"\x2b")
            dc(1)
            pack_into(">HH", span, 0, y, y + height - 1)
            write(span)
        dc(0)
        write(b"\x2c")
        dc(1)
