"""The `machine` module of a classic ESP32."""

from binascii import hexlify, unhexlify

from scoreband_sim.device import clock, pins, protocol
from scoreband_sim.device.buses import I2C as I2C
from scoreband_sim.device.buses import SPI as SPI
from scoreband_sim.device.link import settings
from scoreband_sim.device.pins import ADC as ADC
from scoreband_sim.device.pins import PWM as PWM
from scoreband_sim.device.pins import Pin as Pin
from scoreband_sim.device.protocol import DEEPSLEEP_RESET as DEEPSLEEP_RESET
from scoreband_sim.device.protocol import HARD_RESET as HARD_RESET
from scoreband_sim.device.protocol import PWRON_RESET as PWRON_RESET
from scoreband_sim.device.protocol import SOFT_RESET as SOFT_RESET
from scoreband_sim.device.protocol import WDT_RESET as WDT_RESET
from scoreband_sim.device.soc import soc
from scoreband_sim.device.stopwatch import emulated

_CPU_RATES_HZ = (20_000_000, 40_000_000, 80_000_000, 160_000_000, 240_000_000)
_RTC_MEMORY_BYTES = 2048
_WAKE_UP_US = 500

_cpu_hertz = 160_000_000


def freq(hertz: "int | None" = None) -> "int | None":
    global _cpu_hertz
    if hertz is None:
        return _cpu_hertz
    if hertz not in _CPU_RATES_HZ:
        raise ValueError("frequency must be 20MHz, 40MHz, 80Mhz, 160MHz or 240MHz")
    _cpu_hertz = hertz
    return None


def unique_id() -> bytes:
    return unhexlify(settings["unique_id"])


def reset_cause() -> int:
    return int(settings["reset_cause"])


def reset() -> None:
    soc.halt("reset", HARD_RESET)


def soft_reset() -> None:
    raise SystemExit


@emulated
def lightsleep(ms: int = 0) -> None:
    for pin in pins.stopped_by_sleep:
        soc.halt("fault", f"light sleep froze the PWM on GPIO{pin}")
    for source, (wake_pins, _, _) in soc.wake_sources.items():
        for pin in wake_pins:
            if source != "gpio":
                pins.unreadable[pin] = "needs init() after ext0 or ext1 sleep"
            elif pin in soc.irqs:
                soc.halt("fault", f"GPIO{pin} has both wake_on_gpio and a Pin.irq handler")
    soc.light_sleep(ms * 1000 if ms else protocol.NEVER)
    soc.sleep(_WAKE_UP_US)
    soc.trace(protocol.WAKE)


def deepsleep(ms: int = 0) -> None:
    if "gpio" in soc.wake_sources:
        raise ValueError("wake_on_gpio is not supported in deep sleep")
    soc.halt("deep_sleep", ms, list(soc.wake_sources.values()))


class RTC:
    def datetime(self, date: "tuple[int, ...] | None" = None) -> "tuple[int, ...] | None":
        if date is None:
            now = clock.gmtime()
            return now[:3] + (now[6],) + now[3:6] + (clock.time_ns() // 1000 % 1_000_000,)
        if len(date) != 8:
            raise ValueError(f"requested length 8 but object has length {len(date)}")
        seconds = clock.mktime(tuple(date[:3]) + tuple(date[4:7]) + (0, 0))
        clock.wall_offset_us = seconds * 1_000_000 + date[7] - soc.now
        soc.call("retain", "wall_offset_us", clock.wall_offset_us)
        return None

    def memory(self, data: "bytes | None" = None) -> "bytes | None":
        if data is None:
            return unhexlify(settings["rtc_memory"])
        if len(data) > _RTC_MEMORY_BYTES:
            raise ValueError("buffer too long")
        settings["rtc_memory"] = hexlify(data).decode()
        soc.call("retain", "rtc_memory", settings["rtc_memory"])
        return None
