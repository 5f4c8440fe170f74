"""Any ESP32 board with an SSD1306, four keys to ground, and perhaps a passive buzzer."""

from machine import I2C, Pin

from scoreband.drivers import Board
from scoreband.drivers.beeper import Buzzer
from scoreband.drivers.buttons import Buttons
from scoreband.drivers.clock import Clock
from scoreband.drivers.power import Power
from scoreband.drivers.ssd1306 import Ssd1306


def create() -> Board:
    display = Ssd1306(I2C(0, sda=Pin(21), scl=Pin(22), freq=400_000))
    buttons = Buttons((32, 33, 25, 26), pressed_level=0, pull=Pin.PULL_UP)
    beeper = Buzzer(27)
    power = Power(display, buttons, beeper)
    return Board("esp32-oled", display, buttons, beeper, None, Clock(), power)
