"""The `time` module of an ESP32: simulated, with ticks that wrap and an epoch of 2000."""

from time import gmtime as _host_gmtime

from scoreband_sim.device import protocol
from scoreband_sim.device.link import settings
from scoreband_sim.device.soc import soc
from scoreband_sim.device.stopwatch import emulated

_TICKS_MASK = (1 << 30) - 1
_HALF_PERIOD = 1 << 29
_TICKS_OFFSET_US: int = settings["ticks_offset_us"]

wall_offset_us: int = settings["wall_offset_us"]


@emulated
def ticks_ms() -> int:
    soc.glance()
    return (soc.now + _TICKS_OFFSET_US) // 1000 & _TICKS_MASK


@emulated
def ticks_us() -> int:
    soc.glance()
    return soc.now + _TICKS_OFFSET_US & _TICKS_MASK


@emulated
def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _HALF_PERIOD & _TICKS_MASK) - _HALF_PERIOD


@emulated
def ticks_add(ticks: int, delta: int) -> int:
    if not -_HALF_PERIOD < delta < _HALF_PERIOD:
        raise OverflowError("ticks interval overflow")
    return ticks + delta & _TICKS_MASK


@emulated
def sleep_us(us: int) -> None:
    soc.sleep(max(us, 0))


@emulated
def sleep_ms(ms: int) -> None:
    soc.sleep(ms * 1000 if ms > 0 else 0)
    if soc.metered:
        soc.trace(protocol.WAKE)


def sleep(seconds: float) -> None:
    sleep_ms(int(seconds * 1000))


@emulated
def time_ns() -> int:
    soc.glance()
    return (soc.now + wall_offset_us) * 1000


def time() -> int:
    return time_ns() // 1_000_000_000


def gmtime(seconds: "int | None" = None) -> tuple[int, ...]:
    return tuple(_host_gmtime((time() if seconds is None else seconds) + protocol.EPOCH_2000))[:8]


localtime = gmtime


def mktime(date: tuple[int, ...]) -> int:
    if not 8 <= len(date) <= 9:
        raise TypeError(f"mktime needs a tuple of length 8 or 9 ({len(date)} given)")
    year, month, day, hour, minute, second = date[:6]
    # With years that start in March, the leap day comes last.
    year, month = divmod(year * 12 + month - 3, 12)
    days = year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day
    return (days - 730_426) * 86_400 + hour * 3600 + minute * 60 + second
