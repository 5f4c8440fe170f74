"""M5StickC Plus2: a on the front, b on one side, and c, the power key, on the other."""

from machine import I2C, SPI, Pin

from scoreband.drivers import Board


def create() -> Board:
    # By now main.py has stopped imports of `time` and the like from searching the flash.
    from scoreband.drivers.beeper import Buzzer
    from scoreband.drivers.buttons import Buttons
    from scoreband.drivers.clock import Clock
    from scoreband.drivers.power import Battery, Power
    from scoreband.drivers.st7789 import St7789

    # A faster bus crashes on these pins, and the default MISO is the display's reset.
    spi = SPI(1, baudrate=26_666_666, sck=Pin(13), mosi=Pin(15), miso=None)
    display = St7789(spi, cs=5, dc=14, reset=12, backlight=27)

    battery = Battery(38)
    buttons = Buttons((37, 39, 35), pressed_level=0, power_key="c")
    beeper = Buzzer(2)
    clock = Clock(I2C(0, sda=Pin(21), scl=Pin(22), freq=400_000))
    power = Power(display, buttons, beeper, hold_gpio=4)
    return Board("m5stickc-plus2", display, buttons, beeper, battery, clock, power)
