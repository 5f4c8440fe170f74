"""The PCF8563 clock chip, and its twin the BM8563. It runs while the watch is off."""

from datetime import UTC, datetime

from scoreband_sim.errors import HardwareFault

ADDRESS = 0x51

_REGISTERS = 16
_TIME = slice(2, 9)
_MASKS = b"\x7f\x7f\x3f\x3f\x07\x1f\xff"
_VOLTAGE_LOST = 0x80


class Pcf8563:
    def __init__(self, unix_seconds: float | None) -> None:
        """With no time, it is a chip whose supply has failed."""
        self._valid = unix_seconds is not None
        start = (
            datetime(2000, 1, 1, tzinfo=UTC).timestamp() if unix_seconds is None else unix_seconds
        )
        self._offset_us = round(start * 1e6)
        self._registers = bytearray(_REGISTERS)

    def unix_seconds(self, now: int) -> float | None:
        return (now + self._offset_us) / 1e6 if self._valid else None

    def transfer(self, data: bytes, count: int, now: int) -> bytes:
        if not data:
            return bytes(count)
        first, values = data[0], data[1:]
        end = first + max(count, len(values))
        if end > _REGISTERS:
            raise HardwareFault(f"PCF8563: there is no register {end - 1:02X}")
        has_time = first < _TIME.stop and end > _TIME.start
        if has_time and (first > _TIME.start or end < _TIME.stop):
            raise HardwareFault("PCF8563: the seven time bytes must go in one transfer")
        self._registers[_TIME] = self._encode(now)
        self._registers[first : first + len(values)] = values
        if values and has_time:
            self._set(self._registers[_TIME], now)
        return bytes(self._registers[first : first + count])

    def _encode(self, now: int) -> bytes:
        date = datetime.fromtimestamp((now + self._offset_us) // 1_000_000, UTC)
        time = bytearray.fromhex(date.strftime("%S%M%H%d0%w%m%y"))
        time[0] |= 0 if self._valid else _VOLTAGE_LOST
        return bytes(time)

    def _set(self, time: bytearray, now: int) -> None:
        digits = bytes(value & mask for value, mask in zip(time, _MASKS)).hex(" ")
        try:
            second, minute, hour, day, _, month, year = map(int, digits.split())
            date = datetime(2000 + year, month, day, hour, minute, second, tzinfo=UTC)
        except ValueError:
            raise HardwareFault(f"PCF8563: {digits} is not a time in BCD") from None
        self._offset_us = int(date.timestamp()) * 1_000_000 - now
        self._valid = not time[0] & _VOLTAGE_LOST
