"""The `esp32` module: pulse counters and the sources of waking."""

from scoreband_sim.device.pins import Pin, ghost_edges, pin_number
from scoreband_sim.device.soc import soc
from scoreband_sim.device.stopwatch import emulated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

WAKEUP_ALL_LOW = False
WAKEUP_ANY_HIGH = True

_RTC_PINS = (0, 2, 4, 12, 13, 14, 15, 25, 26, 27, 32, 33, 34, 35, 36, 37, 38, 39)
_COUNTER_UNITS = 8
_LONGEST_FILTER = 1023
_GHOST_EDGE_CYCLES = 7  # 80 ns at 80 MHz.


class PCNT:
    """A pulse counter that counts both edges. It works while Python is stalled, but not asleep."""

    IGNORE, INCREMENT, DECREMENT = range(3)

    def __init__(self, unit: int, *, pin: Pin, rising: int, falling: int, filter: int = 0) -> None:
        if not (0 <= unit < _COUNTER_UNITS and 0 <= filter <= _LONGEST_FILTER):
            raise ValueError("invalid id or filter")
        if not rising == falling == PCNT.INCREMENT:
            soc.halt("fault", "the simulator's PCNT can only count up on both edges")
        pin.init(Pin.IN, Pin.PULL_UP)
        self._pin = pin.number
        self._sees_ghosts = filter < _GHOST_EDGE_CYCLES
        self._edges_at_start: int | None = None

    def start(self) -> None:
        self._edges_at_start = 0
        self._edges_at_start = self.value()

    @emulated
    def value(self) -> int:
        if self._edges_at_start is None:
            return 0
        soc.glance()
        ghosts = ghost_edges[self._pin] if self._sees_ghosts else 0
        return soc.edge_counts[self._pin] + ghosts - self._edges_at_start & 0x7FFF


def wake_on_gpio(pins: "Sequence[Pin] | None" = None, level: int = WAKEUP_ALL_LOW) -> None:
    _arm("gpio", pins, level, False)


def wake_on_ext0(pin: "Pin | None" = None, level: int = WAKEUP_ALL_LOW) -> None:
    _arm("ext0", () if pin is None else (pin,), level, False)


def wake_on_ext1(pins: "Sequence[Pin] | None" = None, level: int = WAKEUP_ALL_LOW) -> None:
    _arm("ext1", pins, level, not level)


def gpio_deep_sleep_hold(enable: bool) -> None:
    """No emulated chip minds a floating pin while the ESP32 is in deep sleep."""


def _arm(source: str, pins: "Sequence[Pin] | None", level: int, all_at_once: bool) -> None:
    if pins is None:
        return
    numbers = [pin_number(pin) for pin in pins]
    if source != "gpio" and any(number not in _RTC_PINS for number in numbers):
        raise ValueError("invalid pin")
    if numbers:
        soc.wake_sources[source] = (numbers, int(level), all_at_once)
    else:
        soc.wake_sources.pop(source, None)
