"""Seconds since start-up and the date, kept true by a PCF8563 or BM8563 where there is one."""

from time import gmtime, mktime, ticks_add, ticks_diff, ticks_ms, time

from machine import I2C, RTC
from micropython import const

_CHIP = const(0x51)
_CONTROL = const(0x00)
_TIME = const(0x02)
_TIMER_CONTROL = const(0x0E)
_VOLTAGE_LOST = const(0x80)

# Stored times count from 2000, as MicroPython's do on the ESP32.
_UNIX_2000 = 946_684_800
# A clock that was never set runs from 2000, so a time before 2010 is no date.
_FIRST_DATE = const(315_619_200)
_LAST_DATE = 3_155_759_999

_CHECK_EVERY_S = const(10)
_LARGEST_DRIFT_S = const(60)


class Clock:
    def __init__(self, i2c: I2C | None = None) -> None:
        self._i2c = i2c
        self._seconds = 0
        self._second_at = ticks_ms()
        self._check_due = _CHECK_EVERY_S
        # Twice, as the first write after power-up can fail.
        self._write_chip(_CONTROL, b"\0\0")
        # An alarm or timer left by other firmware would switch a Plus2 on again.
        self.has_chip = self._write_chip(_CONTROL, b"\0\0")
        if not self.has_chip:
            self._i2c = None
        self._write_chip(_TIMER_CONTROL, b"\x03")
        stored = self._read_chip() if self.has_chip else int(time())
        if stored is None:
            # With no date the chip can still keep the pace.
            stored = 0
            self._store(stored)
        self._stored_at_start = stored
        self._date_at_start = stored + _UNIX_2000 if stored >= _FIRST_DATE else None

    def seconds(self) -> int:
        elapsed_ms = ticks_diff(ticks_ms(), self._second_at)
        if elapsed_ms >= 1000:
            whole = elapsed_ms // 1000
            self._seconds += whole
            self._second_at = ticks_add(self._second_at, whole * 1000)
            if self._seconds >= self._check_due:
                self._follow_chip()
        return self._seconds

    def date(self) -> int | None:
        start = self._date_at_start
        return None if start is None else start + self.seconds()

    def set_date(self, unix_seconds: int) -> None:
        seconds = self.seconds()
        self._date_at_start = unix_seconds - seconds
        stored = unix_seconds - _UNIX_2000
        if not 0 <= stored <= _LAST_DATE:
            stored = 0
        self._store(stored)
        self._stored_at_start = stored - seconds

    def _follow_chip(self) -> None:
        """In light sleep ticks run on an RC oscillator, which drifts; the chip has a crystal."""
        self._check_due = self._seconds + _CHECK_EVERY_S
        stored = self._read_chip()
        if stored is None:
            return
        behind = stored - self._stored_at_start - self._seconds
        # The two clocks tick out of phase, so one second either way is no drift.
        if abs(behind) > _LARGEST_DRIFT_S:
            self._stored_at_start += behind
        elif behind > 1:
            self._seconds += behind - 1
        elif behind < -1:
            # Stand still, for time never runs backwards.
            self._second_at = ticks_add(self._second_at, (-behind - 1) * 1000)

    def _read_chip(self) -> int | None:
        if self._i2c is None:
            return None
        try:
            registers = self._i2c.readfrom_mem(_CHIP, _TIME, 7)
        except OSError:
            return None
        second, minute, hour, day, _, month, year = (
            ((value & mask) >> 4) * 10 + (value & mask & 15)
            for value, mask in zip(registers, b"\x7f\x7f\x3f\x3f\x07\x1f\xff")
        )
        if registers[0] & _VOLTAGE_LOST or not (1 <= month <= 12 and day and year < 100):
            return None
        return mktime((2000 + year, month, day, hour, minute, second, 0, 0))

    def _store(self, stored: int) -> None:
        year, month, day, hour, minute, second, weekday = gmtime(stored)[:7]
        # The ESP32's own clock carries the time over a reset, though not over a power cut.
        RTC().datetime((year, month, day, weekday, hour, minute, second, 0))
        fields = (second, minute, hour, day, (weekday + 1) % 7, month, year - 2000)
        self._write_chip(_TIME, bytes(field // 10 * 16 + field % 10 for field in fields))

    def _write_chip(self, register: int, data: bytes) -> bool:
        if self._i2c is None:
            return False
        try:
            self._i2c.writeto_mem(_CHIP, register, data)
        except OSError:
            return False
        return True
