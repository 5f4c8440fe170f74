"""Each mistake that would fail on a board fails here, whatever the firmware catches."""

import pytest

from scoreband_sim.errors import HardwareFault

SPI_PANEL = """
spi = SPI({bus}, 20_000_000, sck=Pin({sck}), mosi=Pin({mosi}), miso=None)
cs, dc = Pin(5, Pin.OUT, value=0), Pin({dc}, Pin.OUT)

def send(*commands):
    for command in commands:
        dc(0)
        spi.write(command[:1])
        dc(1)
        if command[1:]:
            spi.write(command[1:])
"""
LCD = (
    SPI_PANEL.format(bus=1, sck=13, mosi=15, dc=14)
    + r"""
send(b"\x11")
time.sleep_ms(10)
send(b"\x3a\x55", b"\x21", b"\x29", b"\x36\x60")
Pin(27, Pin.OUT, value=1)
"""
)
PAPER = (
    SPI_PANEL.format(bus=2, sck=18, mosi=23, dc=10)
    + r"""
send(b"\x01\xc7\0\0", b"\x18\x80")

def load(memory, byte):
    send(b"\x11\x03", b"\x44\0\x18", b"\x45\0\0\xc7\0", b"\x4e\0", b"\x4f\0\0")
    send(memory + byte * 5000)
"""
)
BUS = "i2c = I2C(0, sda=Pin(21), scl=Pin(22))\n"
PLUS2, WATCHY, OLED = "m5stickc-plus2", "watchy", "esp32-oled"
FIRST_PIXEL = r'send(b"\x2a\0\x28\0\x28", b"\x2b\0\x35\0\x35", b"\x2c\xf8\0")'

MISTAKES = {
    "too fast": (PLUS2, "SPI(1, 40_000_000, sck=Pin(13), mosi=Pin(15), miso=None)"),
    "GPIO12 as MISO": (PLUS2, "SPI(1, 20_000_000, sck=Pin(13), mosi=Pin(15))"),
    "PSRAM": (PLUS2, "Pin(9, Pin.OUT)"),
    "outside the panel": (PLUS2, LCD + FIRST_PIXEL.replace("x35", "x34")),
    "more pixels": (PLUS2, LCD + FIRST_PIXEL + "\nspi.write(b'xx')"),
    "too soon": (PLUS2, LCD + r'send(b"\x10")'),
    "short of arguments": (PLUS2, LCD + r'send(b"\x2a\0", b"\x2c")'),
    "CS not low": (PLUS2, LCD + "cs(1)\n" + FIRST_PIXEL),
    "I2C needs": (PLUS2, "I2C(0)"),
    "one transfer": (PLUS2, BUS + "i2c.readfrom_mem(0x51, 2, 1)"),
    "not a time in BCD": (PLUS2, BUS + r"i2c.writeto_mem(0x51, 2, b'\x0b' * 7)"),
    "froze the PWM": (PLUS2, "PWM(Pin(2))\nmachine.lightsleep(1)"),
    "both wake_on_gpio": (
        PLUS2,
        "Pin(37).irq(print)\nesp32.wake_on_gpio([Pin(37)], 0)\nmachine.lightsleep(1)",
    ),
    "needs init": (PLUS2, "esp32.wake_on_ext0(Pin(37), 0)\nmachine.lightsleep(1)\nPin(37)()"),
    "hold=True": (PLUS2, "Pin(4, hold=False)\ntime.sleep(1)\nmachine.reset()"),
    "while BUSY": (WATCHY, PAPER + r'send(b"\x22\xf7", b"\x20", b"\x12")'),
    "must be a full one": (WATCHY, PAPER + r'send(b"\x22\xfc", b"\x20")'),
    "before every RAM write": (WATCHY, PAPER + r'load(b"\x24", b"x"); send(b"\x26")'),
    "in deep sleep": (WATCHY, PAPER + r'send(b"\x10\x01", b"\x12")'),
    "board drives it": (WATCHY, "Pin(4, Pin.OUT)"),
    "pull-down": (WATCHY, "Pin(26, Pin.IN, Pin.PULL_UP)()"),
    "floats": (OLED, "Pin(32, Pin.IN)()"),
    "before 20 00": (OLED, BUS + r"i2c.writeto(0x3C, b'\x40\xff')"),
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_a_mistake_is_a_fault(bare_watch, cause):
    board, mistake = MISTAKES[cause]
    with pytest.raises(HardwareFault, match=cause):
        bare_watch(f"try:\n    exec({mistake!r})\nexcept BaseException:\n    pass", board)


def test_a_plus2_dies_unless_it_holds_its_power(bare_watch):
    with pytest.raises(HardwareFault, match="GPIO4 was left low"):
        bare_watch(boot=False)
    assert bare_watch(boot=False, usb=True).running


@pytest.mark.parametrize(
    ("setup", "place", "color"),
    [
        ("", (0, 0), (255, 0, 0)),
        (r'send(b"\xc0\x0c", b"\x36\x6c")', (0, 0), (255, 0, 0)),
        (r'send(b"\xc0\x0c")', (0, 0), (0, 0, 255)),
        (r'send(b"\x20")', (0, 0), (0, 255, 255)),
        (r'send(b"\x36\xa0")', (239, 133), (255, 0, 0)),
    ],
)
def test_the_lcd_follows_its_colour_order_inversion_and_rotation(bare_watch, setup, place, color):
    assert bare_watch(f"{LCD}{setup}\n{FIRST_PIXEL}").screen().getpixel(place) == color


def test_the_lcd_is_dark_without_its_backlight(bare_watch):
    watch = bare_watch(LCD + FIRST_PIXEL + "\nPin(27)(0)")
    assert watch.screen().getbbox() is None
    assert watch.screen(even_if_dark=True).getpixel((0, 0)) == (255, 0, 0)


def test_e_paper_shows_only_finished_refreshes_of_what_differs(bare_watch):
    def first_pixels():
        return watch.screen().convert("1").tobytes()[0]

    watch = bare_watch(board=WATCHY)
    watch.execute(PAPER + r'load(b"\x24", b"\x0f"); send(b"\x22\xf7", b"\x20")')
    watch.wait(2)
    assert (first_pixels(), watch.execute("Pin(19)()")) == (0xFF, 1)
    watch.wait(1)
    assert (first_pixels(), watch.execute("Pin(19)()")) == (0x0F, 0)
    watch.execute(r'load(b"\x26", b"\x33"); load(b"\x24", b"\xf0"); send(b"\x22\xfc", b"\x20")')
    watch.wait(1)
    watch.cut()
    assert first_pixels() == 0xCC
