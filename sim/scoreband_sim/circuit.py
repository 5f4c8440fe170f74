"""The board around the ESP32: what its pins and buses are wired to."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from scoreband_sim.chips import pcf8563, ssd1306
from scoreband_sim.chips.panel import Panel, Rectangle, SpiPanel
from scoreband_sim.chips.ssd1681 import Ssd1681
from scoreband_sim.chips.st7789 import St7789
from scoreband_sim.errors import HardwareFault
from scoreband_sim.wiring import Wiring

_PANELS: dict[str, type[St7789 | Ssd1681 | ssd1306.Ssd1306]] = {
    "st7789": St7789,
    "ssd1681": Ssd1681,
    "ssd1306": ssd1306.Ssd1306,
}
_FASTEST_ROUTED_SPI_HZ = 26_666_667
_FASTEST_PANEL_SPI_HZ = {"st7789": 62_500_000, "ssd1681": 20_000_000}
_FASTEST_I2C_HZ = 400_000
_FULL_DUTY = 65535


@dataclass(frozen=True)
class Sound:
    at_ms: int
    ms: int
    hertz: int  # 0 is a buzz of the motor.


class Circuit:
    def __init__(
        self,
        wiring: Wiring,
        clock_chip: pcf8563.Pcf8563 | None,
        on_drawn: Callable[[int, Rectangle], None],
    ) -> None:
        self.wiring = wiring
        self.clock_chip = clock_chip
        self.panel: Panel = _PANELS[wiring.display](on_drawn)
        self.battery_mv = 3950
        self.bus_bytes = 0
        self.sounds: list[Sound] = []
        self.sounding: tuple[int, int] | None = None  # Since when, and the hertz.
        self.levels: dict[int, int] = {}  # Of the pins that the ESP32 drives.
        self._latches: dict[int, int] = {}
        self._held: set[int] = set()
        self._duties: dict[int, float] = {}
        self._spi_pins: tuple[int | None, ...] = ()
        self._powered = False
        self._lit_us = 0
        self._lit_since: int | None = None

    @property
    def brightness(self) -> float:
        """From 0 to 1. E-paper has no light."""
        if not (self._powered and self.panel.showing):
            return 0
        if isinstance(self.panel, ssd1306.Ssd1306):
            return (self.panel.contrast + 1) / 256
        pin = self.wiring.backlight
        return 0 if pin is None else self._duties.get(pin, self.levels.get(pin, 0))

    @property
    def dark(self) -> bool:
        return self.panel.needs_power and not self.brightness

    def picture(self, now: int) -> Image.Image:
        return Image.new("RGB", self.panel.size) if self.dark else self.panel.picture(now)

    def lit_us(self, now: int) -> int:
        return self._lit_us + (0 if self._lit_since is None else now - self._lit_since)

    def power_up(self) -> None:
        self._powered = True
        self.panel.power_up()

    def power_down(self, now: int) -> None:
        self._powered = False
        self._held.clear()
        self.release(now, outputs=True)
        if isinstance(self.panel, Ssd1681):
            self.panel.abandon_refresh(now)

    def release(self, now: int, outputs: bool) -> None:
        """A soft reset stops PWM; any other also lets go of the outputs that are not held."""
        for pin in list(self._duties):
            self.set_pwm(now, pin, 0, 0)
        self._duties.clear()
        if outputs:
            for pin in self.levels.keys() - self._held:
                del self.levels[pin]
                self._latches.pop(pin, None)
                if pin == self.wiring.motor:
                    self._sound(now, None)
        self._spi_pins = ()
        self._note_light(now)

    def set_up_pin(self, now: int, pin: int, output: bool | None, hold: bool | None) -> None:
        self._claim(pin, bool(output))
        if hold is not None:
            self._held.discard(pin)
        if pin not in self._held:
            if output or (output is None and pin in self.levels):
                self._drive(now, pin, self._latches.get(pin, 0))
            else:
                self.levels.pop(pin, None)
        if hold:
            self._held.add(pin)

    def write_pin(self, now: int, pin: int, level: int) -> None:
        self._latches[pin] = level
        if pin in self.levels and pin not in self._held:
            self._drive(now, pin, level)

    def set_pwm(self, now: int, pin: int, hertz: int, duty: int) -> None:
        self._claim(pin, True)
        self._duties[pin] = duty / _FULL_DUTY
        if pin == self.wiring.buzzer:
            self._sound(now, hertz if 0 < duty < _FULL_DUTY else None)
        elif pin == self.wiring.motor:
            self._sound(now, 0 if duty else None)
        self._note_light(now)

    def read_adc(self, pin: int) -> int:
        if pin != self.wiring.battery:
            raise HardwareFault(f"GPIO{pin} was read as the battery, and is not wired to it")
        return self.battery_mv // 2

    def set_up_spi(self, hertz: int, mode: int, direct: bool, *pins: int | None) -> None:
        fastest = _FASTEST_PANEL_SPI_HZ.get(self.wiring.display, hertz)
        if hertz > (fastest if direct else min(fastest, _FASTEST_ROUTED_SPI_HZ)):
            raise HardwareFault(f"SPI at {hertz / 1e6:.2f} MHz is too fast for this board")
        if pins[2] is not None:
            raise HardwareFault(f"SPI claimed GPIO{pins[2]} as MISO; pass miso=None")
        if mode:
            raise HardwareFault(f"the display takes SPI mode 0, not {mode}")
        self._spi_pins = pins[:2]

    def write_spi(self, now: int, data: bytes) -> None:
        self.bus_bytes += len(data)
        pins, panel = self.wiring.spi, self.panel
        if not (pins and isinstance(panel, SpiPanel) and self._spi_pins == (pins.sck, pins.mosi)):
            raise HardwareFault(f"no display has SCK and MOSI on GPIO {self._spi_pins}")
        if self.levels.get(pins.cs, 1) or pins.dc not in self.levels:
            raise HardwareFault("SPI was written with the display's CS not low, or DC not driven")
        panel.write(data, bool(self.levels[pins.dc]), now)
        if len(data) == 1:
            self._note_light(now)

    def set_up_i2c(self, hertz: int, sda: int, scl: int) -> None:
        if hertz > _FASTEST_I2C_HZ or (sda, scl) != self.wiring.i2c:
            wanted = f"SDA and SCL on GPIO {self.wiring.i2c}, at 400 kHz or less"
            raise HardwareFault(f"I2C needs {wanted}, not {(sda, scl)} at {hertz} Hz")

    def transfer_i2c(self, now: int, address: int, data: bytes, count: int) -> bytes | None:
        """None if no chip answers."""
        if address == pcf8563.ADDRESS and self.clock_chip:
            return self.clock_chip.transfer(data, count, now)
        if address == ssd1306.ADDRESS and isinstance(self.panel, ssd1306.Ssd1306):
            self.bus_bytes += 1 + len(data)
            reply = self.panel.transfer(data, count, now)
            self._note_light(now)
            return reply
        return None

    def _claim(self, pin: int, output: bool) -> None:
        if pin in self.wiring.reserved:
            raise HardwareFault(f"GPIO{pin} belongs to the flash, the PSRAM or the REPL")
        if output and (pin in self.wiring.keys.values() or pin == self.wiring.busy):
            raise HardwareFault(f"GPIO{pin} was made an output, but the board drives it")

    def _drive(self, now: int, pin: int, level: int) -> None:
        self.levels[pin] = level
        if self.wiring.spi and pin == self.wiring.spi.reset and isinstance(self.panel, SpiPanel):
            self.panel.set_reset(level, now)
            self._note_light(now)
        elif pin == self.wiring.motor:
            self._sound(now, 0 if level else None)
        elif pin == self.wiring.backlight:
            self._note_light(now)

    def _sound(self, now: int, hertz: int | None) -> None:
        if self.sounding:
            since, old_hertz = self.sounding
            if old_hertz == hertz:
                return
            if now - since >= 1000:
                self.sounds.append(Sound(since // 1000, (now - since) // 1000, old_hertz))
        self.sounding = None if hertz is None else (now, hertz)

    def _note_light(self, now: int) -> None:
        self._lit_us = self.lit_us(now)
        self._lit_since = now if self.brightness else None
