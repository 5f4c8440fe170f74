"""Turns key edges into gestures: "a" is a tap, "A" a hold, and "AB" a hold of both."""

from time import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.hardware import Buttons

HOLD_MS = 600
# The power key's own holds are longer: 2 s switches on, and 6 s off.
_POWER_HOLD_MS = 2000
TOUCH = "."  # A key went down, and may yet be a tap or a hold.


class Gestures:
    def __init__(self, buttons: "Buttons") -> None:
        self._buttons = buttons
        self._down: dict[str, int] = {}

    def forget(self) -> None:
        """The keys that are down will do nothing."""
        self._down.clear()

    def poll(self, holds: str) -> str:
        """`holds` are the keys with a separate hold, and "+" if a and b have one together."""
        down, power_key = self._down, self._buttons.power_key
        while edge := self._buttons.poll():
            key, pressed, at = edge
            if pressed and key not in holds:
                return key
            if pressed:
                down[key] = at
                return TOUCH
            if key in down:
                held_ms = ticks_diff(at, down.pop(key))
                if key != power_key or held_ms <= _POWER_HOLD_MS:
                    return key if held_ms < HOLD_MS else key.upper()
        for key in down:
            if key != power_key and ticks_diff(ticks_ms(), down[key]) >= HOLD_MS:
                if "+" in holds and "a" in down and "b" in down:
                    del down["a"], down["b"]
                    return "AB"
                del down[key]
                return key.upper()
        return ""
