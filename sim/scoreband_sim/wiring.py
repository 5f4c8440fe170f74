"""How each board is wired, from its maker's documents and never from the firmware."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SpiPins:
    sck: int
    mosi: int
    cs: int
    dc: int
    reset: int


@dataclass(frozen=True)
class Wiring:
    title: str
    unique_id: str
    flash_blocks: int
    display: Literal["st7789", "ssd1681", "ssd1306"]
    keys: dict[str, int]
    corners: str = ""  # Where the keys are, if they have no printed names.
    pressed_level: int = 0
    keys_need_pull_up: bool = False
    spi: SpiPins | None = None
    busy: int | None = None
    backlight: int | None = None
    buzzer: int | None = None
    motor: int | None = None
    battery: int | None = None
    power_key: str | None = None
    power_hold: int | None = None
    clock_chip: bool = True
    i2c: tuple[int, int] = (21, 22)  # SDA, SCL.
    reserved: tuple[int, ...] = (1, 3, 6, 7, 8, 11)  # The REPL's and the flash chip's.


WIRINGS = {
    "m5stickc-plus2": Wiring(
        title="M5StickC Plus2",
        unique_id="4c7525c0de01",
        flash_blocks=1536,
        display="st7789",
        keys={"a": 37, "b": 39, "c": 35},
        spi=SpiPins(sck=13, mosi=15, cs=5, dc=14, reset=12),
        backlight=27,
        buzzer=2,
        battery=38,
        power_key="c",
        power_hold=4,
        reserved=(*Wiring.reserved, 9, 10),
    ),
    "watchy": Wiring(
        title="Watchy v2",
        unique_id="4c7525c0de02",
        flash_blocks=512,
        display="ssd1681",
        keys={"a": 26, "b": 4, "c": 25, "d": 35},
        corners="↙↘↖↗",
        pressed_level=1,
        spi=SpiPins(sck=18, mosi=23, cs=5, dc=10, reset=9),
        busy=19,
        motor=13,
        battery=34,
    ),
    "esp32-oled": Wiring(
        title="ESP32 with an OLED",
        unique_id="4c7525c0de03",
        flash_blocks=512,
        display="ssd1306",
        keys={"a": 32, "b": 33, "c": 25, "d": 26},
        keys_need_pull_up=True,
        buzzer=27,
        clock_chip=False,
        reserved=(*Wiring.reserved, 9, 10),
    ),
}
