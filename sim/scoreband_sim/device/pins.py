"""`machine.Pin`, and the two parts that take a single pin: `PWM` and `ADC`."""

import struct

from scoreband_sim.device import protocol
from scoreband_sim.device.link import link, settings
from scoreband_sim.device.soc import FALLING, RISING, soc
from scoreband_sim.device.stopwatch import emulated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NO_SUCH_PINS = (24, 28, 29, 30, 31)
_FIRST_INPUT_ONLY_PIN = 34
_GHOST_EDGE_PINS = (36, 39)  # Erratum 3.11: powering the ADC pulls these low for an instant.
_FULL_DUTY = 65535
_CHIP_PIN = settings["chip_pin"]

_FLOATING = "floats without PULL_UP"
_FIGHTING = "has PULL_UP against the board's pull-down"

unreadable: dict[int, str] = dict.fromkeys(settings["needs_pull_up"], _FLOATING)  # And why.
_pulls: "dict[int, int | None]" = {}
ghost_edges = [0] * len(soc.levels)
stopped_by_sleep: set[int] = set()  # Pins with a PWM wave that light sleep would freeze.


class ChipPin:
    """The input that a chip drives. The parent's answer holds until a time, or the next write."""

    level = 0
    good_until = 0

    def read(self) -> int:
        if soc.now >= self.good_until:
            link.send(protocol.PIN_ASK, soc.now, _CHIP_PIN)
            self.level, self.good_until = struct.unpack(protocol.PIN_ANSWER, link.receive())
        return self.level


chip_pin = ChipPin()


class Pin:
    IN, OUT, OPEN_DRAIN = 1, 3, 7
    PULL_DOWN, PULL_UP = 1, 2
    IRQ_RISING, IRQ_FALLING = RISING, FALLING

    def __init__(
        self,
        number: int,
        mode: "int | None" = None,
        pull: "int | None" = -1,
        *,
        value: object = None,
        hold: "bool | None" = None,
    ) -> None:
        if not 0 <= number < len(soc.levels) or number in _NO_SUCH_PINS:
            raise ValueError("invalid pin")
        self.number = number
        if (mode, pull, value, hold) != (None, -1, None, None):
            self.init(mode, pull, value=value, hold=hold)

    def init(
        self,
        mode: "int | None" = None,
        pull: "int | None" = -1,
        *,
        value: object = None,
        hold: "bool | None" = None,
    ) -> None:
        output = None if mode is None else mode != Pin.IN
        if output and self.number >= _FIRST_INPUT_ONLY_PIN:
            raise ValueError("pin can only be input")
        if pull != -1:
            _pulls[self.number] = pull
        unreadable.pop(self.number, None)
        pulled_up = _pulls.get(self.number) == Pin.PULL_UP and self.number < _FIRST_INPUT_ONLY_PIN
        if self.number in settings["has_pull_down" if pulled_up else "needs_pull_up"]:
            unreadable[self.number] = _FIGHTING if pulled_up else _FLOATING
        if value is not None:
            self.value(value)
        soc.call("pin", self.number, output, hold)

    @emulated
    def value(self, level: object = None) -> "int | None":
        number = self.number
        if level is not None:
            soc.levels[number] = bit = 1 if level else 0
            chip_pin.good_until = 0
            link.send(protocol.PIN_WRITE, soc.now, number * 2 + bit)
            return None
        soc.glance()
        if number == _CHIP_PIN:
            return chip_pin.read()
        if number in unreadable:
            soc.halt("fault", f"GPIO{number} was read, but {unreadable[number]}")
        if soc.metered:
            soc.trace(protocol.PIN_READ, number * 2 + soc.levels[number])
        return soc.levels[number]

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def irq(
        self, handler: "Callable[[Pin], object] | None" = None, trigger: int = RISING | FALLING
    ) -> None:
        if handler is None:
            soc.irqs.pop(self.number, None)
        else:
            soc.irqs[self.number] = (trigger, handler, self)


def pin_number(pin: "Pin | int") -> int:
    return pin if isinstance(pin, int) else pin.number


class PWM:
    def __init__(
        self, pin: "Pin | int", freq: int = 5000, duty_u16: int = 32768, lightsleep: bool = False
    ) -> None:
        self._pin = pin_number(pin)
        self._runs_in_sleep = lightsleep
        self.init(freq=freq, duty_u16=duty_u16)

    def init(self, *, freq: int = 5000, duty_u16: int = 32768) -> None:
        self._active = True
        self._set(freq, duty_u16)

    def deinit(self) -> None:
        if self._active:
            self._set(self._hertz, 0)
        self._active = False

    @emulated
    def freq(self, hertz: "int | None" = None) -> "int | None":
        if hertz is None:
            return self._hertz
        self._set(hertz, self._duty)
        return None

    @emulated
    def duty_u16(self, duty: "int | None" = None) -> "int | None":
        if duty is None:
            return self._duty
        self._set(self._hertz, duty)
        return None

    def _set(self, hertz: int, duty: int) -> None:
        if not self._active:
            raise RuntimeError("PWM is inactive")
        if not 1 <= hertz <= 40_000_000:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        if not 0 <= duty <= _FULL_DUTY + 1:
            raise ValueError("duty_u16 must be from 0 to 65536")
        self._hertz: int = hertz
        self._duty: int = duty
        if 0 < duty < _FULL_DUTY and not self._runs_in_sleep:
            stopped_by_sleep.add(self._pin)
        else:
            stopped_by_sleep.discard(self._pin)
        soc.call("pwm", self._pin, hertz, min(duty, _FULL_DUTY))


class ADC:
    ATTN_0DB, ATTN_2_5DB, ATTN_6DB, ATTN_11DB = range(4)
    _CEILINGS_MV = (950, 1250, 1750, 2450)

    def __init__(self, pin: "Pin | int", *, atten: int = ATTN_11DB) -> None:
        self._pin = pin_number(pin)
        self._attenuation = atten

    @emulated
    def read_uv(self) -> int:
        for pin in _GHOST_EDGE_PINS:
            if soc.levels[pin]:
                ghost_edges[pin] += 2
                soc.raise_irq(pin, FALLING | RISING)
        soc.call("adc", self._pin)
        millivolts = min(int(link.receive()), self._CEILINGS_MV[self._attenuation])
        soc.glance()
        return millivolts * 1000
