"""Debounced keys, with a pulse counter on each to catch taps that Python was too busy to see.

`Pin.irq` cannot do that job. It leaves the pin's interrupt enabled even after `irq(None)`,
and `wake_on_gpio` then makes it a level interrupt, which a held key fires until the watchdog
resets the chip.
"""

from time import sleep_ms, ticks_diff

from esp32 import PCNT
from machine import Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:

    def ticks_ms() -> int: ...  # The stubs make ticks opaque, and an edge's time is an int.
else:
    from time import ticks_ms

_SETTLE_MS = const(15)
_SETTLE_TRIES = const(3)
# Edges that end where they began are a whole tap if they may span this long, and else noise.
_TAP_MS = const(60)
# 12.8 us, which also hides the glitch that a battery reading puts on GPIO36 and 39.
_LONGEST_FILTER = const(1023)


class _Key:
    def __init__(self, unit: int, pin: Pin, pressed_level: int, pull: int | None) -> None:
        self.name = "abcd"[unit]
        self.pin = pin
        self.counter = PCNT(
            unit, pin=pin, rising=PCNT.INCREMENT, falling=PCNT.INCREMENT, filter=_LONGEST_FILTER
        )
        self.counter.start()
        # Only now, because the counter turns the pull-up on.
        pin.init(Pin.IN, pull)  # type: ignore[arg-type]
        sleep_ms(1)
        self.edges = self.counter.value()
        self.level = pin.value()
        self.down = self.held_since_start = self.level == pressed_level
        self.moving = False
        self.still_at = self.first_moved_at = self.last_moved_at = 0


class Buttons:
    def __init__(
        self,
        gpios: tuple[int, ...],
        pressed_level: int,
        pull: int | None = None,
        power_key: str = "",
        corners: dict[str, str] | None = None,
    ) -> None:
        """`gpios` are the pins of a, b, c and perhaps d."""
        self.keys = "abcd"[: len(gpios)]
        self.power_key = power_key
        self.corners = corners or {}
        self.pressed_level = pressed_level
        self.pins = tuple(Pin(gpio, Pin.IN) for gpio in gpios)
        self._keys = [_Key(unit, pin, pressed_level, pull) for unit, pin in enumerate(self.pins)]
        self._events: list[tuple[str, bool, int]] = []
        self._scanned_at = self.pressed_after = ticks_ms()
        self.idle = not any(key.down for key in self._keys)

    def poll(self) -> tuple[str, bool, int] | None:
        self.scan()
        return self._events.pop(0) if self._events else None

    def scan(self, slept: bool = False) -> None:
        """Bring `idle` up to date. Any key ends a sleep, so no tap can hide in one."""
        now = ticks_ms()
        if slept:
            self._scanned_at = now
        stalled = ticks_diff(now, self._scanned_at) >= _TAP_MS
        moving = self._sample(now)
        if stalled:
            # Settle at once, or a key let go during the stall would pass for a hold.
            for _ in range(_SETTLE_TRIES):
                if moving:
                    sleep_ms(_SETTLE_MS)
                    moving = self._sample(ticks_ms())

    def _sample(self, now: int) -> bool:
        """Read every key; True while any is still settling."""
        moving = down = False
        for key in self._keys:
            level = key.pin.value()
            edges = key.counter.value()
            # The counters stop in light sleep, so the level counts too.
            if edges != key.edges or level != key.level:
                key.edges = edges
                key.level = level
                key.last_moved_at = now
                if not key.moving:
                    key.moving = True
                    key.still_at = self._scanned_at
                    key.first_moved_at = now
                    if not key.down:
                        self.pressed_after = key.still_at
            elif key.moving and ticks_diff(now, key.last_moved_at) >= _SETTLE_MS:
                self._settle(key)
            moving = moving or key.moving
            down = down or key.down
        self._scanned_at = now
        self.idle = not (moving or down or self._events)
        return moving

    def _settle(self, key: _Key) -> None:
        key.moving = False
        if (key.level == self.pressed_level) != key.down:
            self._toggle(key)
        elif ticks_diff(key.last_moved_at, key.still_at) >= _TAP_MS:
            key.first_moved_at = key.last_moved_at
            if not key.down:
                key.still_at = key.last_moved_at
            self._toggle(key)
            self._toggle(key)

    def _toggle(self, key: _Key) -> None:
        key.down = not key.down
        if key.held_since_start:
            key.held_since_start = False
        else:
            # A press is dated late and a release early, so a stall never makes a tap a hold.
            at = key.first_moved_at if key.down else key.still_at
            self._events.append((key.name, key.down, at))
