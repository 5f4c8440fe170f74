"""SQFMI Watchy v2. The keys keep the maker's meanings: menu, down, back and up."""

from machine import I2C, SPI, Pin

from scoreband.drivers import Board
from scoreband.drivers.buttons import Buttons
from scoreband.drivers.clock import Clock
from scoreband.drivers.motor import Motor
from scoreband.drivers.power import Battery, Power
from scoreband.drivers.ssd1681 import Ssd1681


def create() -> Board:
    # The default MISO is the display's BUSY.
    spi = SPI(2, baudrate=20_000_000, sck=Pin(18), mosi=Pin(23), miso=None)
    display = Ssd1681(spi, cs=5, dc=10, reset=9, busy=19)
    battery = Battery(34)
    corners = {"a": "bottom-left", "b": "bottom-right", "c": "top-left", "d": "top-right"}
    buttons = Buttons((26, 4, 25, 35), pressed_level=1, corners=corners)
    beeper = Motor(13)
    clock = Clock(I2C(0, sda=Pin(21), scl=Pin(22), freq=400_000))
    power = Power(display, buttons, beeper)
    return Board("watchy", display, buttons, beeper, battery, clock, power)
