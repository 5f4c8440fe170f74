"""What a board gives the core. `create()` in `boards/<name>/board.py` returns a `Board`."""

from typing import Protocol

class Display(Protocol):
    width: int
    height: int
    color: bool  # True: RGB565, high byte first. False: MONO_HLSB, where 1 is ink.
    slow: bool  # E-paper: it keeps its picture unlit, and cannot tick seconds.
    scratch: memoryview  # A kilobyte or more, for anyone between calls. `fill` may use it too.

    def start(self, flipped: bool) -> None:
        """Finish start-up, or turn by 180 degrees. The picture is then blank (all 0)."""
    def draw(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None: ...
    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        """`color` is the value that `framebuf` would take for the same pixel."""
    def show(self) -> None:
        """End a frame. It never waits for the panel, and costs nothing if nothing was drawn."""
    def light(self, percent: int) -> None:
        """Set the brightness; 0 puts the panel to sleep. Drawing works at any level."""
    def poll(self, quiet: bool) -> bool:
        """Carry on pending work; True while light sleep must wait. Ghosts clear when `quiet`."""

class Buttons(Protocol):
    keys: str  # "abc" or "abcd"
    power_key: str  # The key that is also the power switch, or "".
    corners: dict[str, str]  # For keys with no printed name: "top-left" and so on, unflipped.
    idle: bool  # No key is down or settling.
    pressed_after: int  # The last `ticks_ms` known to be before the newest press.

    def poll(self) -> tuple[str, bool, int] | None:
        """The next debounced edge: key, down, ticks_ms. A key held at start-up gives none."""

class Beeper(Protocol):
    """A buzzer, a motor or nothing."""

    def play(self, pattern: tuple[int, ...]) -> None:
        """Replace what is playing with hertz, ms, hertz, ms...; 0 Hz is a pause."""
    def poll(self) -> bool:
        """True while playing."""

class Battery(Protocol):
    def millivolts(self) -> int: ...
    def percent(self) -> int: ...

class Clock(Protocol):
    has_chip: bool

    def seconds(self) -> int:
        """Seconds since start-up. Neither `set_date` nor the wrap of ticks moves it."""
    def date(self) -> int | None:
        """Unix seconds, in step with `seconds`; None until the time is known."""
    def set_date(self, unix_seconds: int) -> None: ...

class Power(Protocol):
    def sleep(self, ms: int) -> None:
        """Light sleep, until a key goes down or `ms` have passed."""
    def off(self) -> None:
        """Switch off. It does not return: a key starts the watch afresh."""

class Serial(Protocol):
    def read(self) -> bytes:
        """Whatever has arrived, without waiting."""
    def write(self, data: bytes) -> None: ...

class Board(Protocol):
    name: str
    uid: bytes
    display: Display
    buttons: Buttons
    beeper: Beeper
    battery: Battery | None
    clock: Clock
    power: Power
    serial: Serial
