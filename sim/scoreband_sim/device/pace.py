"""How many times slower than this computer an ESP32 at 240 MHz runs MicroPython."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# An ESP32 is 45 times slower than a host that runs 116,000 pystones a second,
# and such a host takes this long over a turn of the loop below: fitted under the meter itself.
_REFERENCE_SLOWDOWN = 45
_REFERENCE_TURN_NS = 735
_TURNS = 96


class _Tally:
    def __init__(self) -> None:
        self.counts = [0] * 8
        self.last = ""

    def add(self, index: int, name: str) -> None:
        if name != self.last:
            self.counts[index % 8] += len(name)
        self.last = name


_TALLY, _NAMES = _Tally(), {0: "a", 1: "bb", 2: "ccc"}


def slowdown_percent(clock_ns: "Callable[[], int]") -> int:
    """The middle of three short trials. It allocates nothing, so it can run at any moment."""
    first, second, third = _trial_ns(clock_ns), _trial_ns(clock_ns), _trial_ns(clock_ns)
    middle_ns = max(min(first, second), min(max(first, second), third))
    return 100 * _REFERENCE_SLOWDOWN * _REFERENCE_TURN_NS * _TURNS // middle_ns


def _trial_ns(clock_ns: "Callable[[], int]") -> int:
    tally, names, started_ns = _TALLY, _NAMES, clock_ns()
    for index in range(_TURNS):
        tally.add(index * 3 // 2, names[index % 3])
    return clock_ns() - started_ns
