"""What the watch does when it is left alone: lock, dim, go dark, and switch off."""

_GLANCE_S = 6
_DIM_AFTER_S = 60
_DIM_PERCENT = 10
_OFF_AFTER_S = 30 * 60  # Outside a game.
_DARK_AFTER_S = 2 * 3600  # In a game that does not rest.


class Rest:
    def __init__(self) -> None:
        self.locked = False
        self.bumped = False  # The screen is lit by a press that did not unlock it.
        self._active_at = self._lit_until = 0

    def wake(self, second: int) -> None:
        self.locked = self.bumped = False
        self._active_at = second

    def glance(self, second: int, bumped: bool = False) -> None:
        """Lights a resting screen for a moment."""
        self._lit_until = second + _GLANCE_S
        self.bumped = bumped

    def should_lock(self, second: int, rest_seconds: int) -> bool:
        return not self.locked and second - self._active_at > rest_seconds

    def should_switch_off(self, second: int) -> bool:
        return second - self._active_at >= _OFF_AFTER_S

    def light(self, second: int, brightness: int, dims: bool) -> int:
        if second < self._lit_until:
            return brightness
        self.bumped = False
        idle = second - self._active_at
        if self.locked or idle >= _DARK_AFTER_S:
            return 0
        return _DIM_PERCENT if dims and idle >= _DIM_AFTER_S else brightness
