"""The ways in which a simulated watch can differ from the usual one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from scoreband_sim.errors import FirmwareCrash


def _raise_crash(traceback: str) -> None:
    raise FirmwareCrash(traceback)


@dataclass(frozen=True)
class Options:
    sources: Mapping[str, Path] | None = None  # Other firmware, laid out as `image.sources`.
    probe: str = ""  # Run before every boot, with the names that `execute` has.
    on_crash: Callable[[str], None] = _raise_crash  # Given each traceback.
    clock_chip: bool = True
    clock_valid: bool = True  # False: the chip has lost its time.
    buzzer: bool = True
    usb: bool = False  # On a cable, a Plus2 cannot switch itself off.
    real_date: bool = False  # The clock chip starts from this computer's, and runs between runs.
    ticks_ms: int = 0  # At each start. They wrap at 2**30.

    # The rest need MicroPython.
    empty: bool = False  # Put no firmware on the flash.
    timed: bool = False  # Flash operations and serial output take time, and no Python runs.
    meter: bool = False  # So does the CPU, and `trace` is kept. Runs are no longer repeatable.
    # A board has 160,000 bytes free. The firmware takes 1.4 times as much in 64 bits as in 32.
    heap_bytes: int = 224_000
