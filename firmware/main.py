"""Start Scoreband, and start it again if it crashes. Ctrl-C leaves it for the REPL."""

import gc
import sys

import machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.hardware import Board

# The stored game may be the cause of this many quick crashes in a row, so it stays shut.
CRASHES_BEFORE_SAFE_MODE = 3


def play(hardware: "Board", safe: bool) -> None:
    from scoreband.app import App

    app = App(hardware, safe=safe)
    try:
        app.run()
    finally:
        try:
            app.close()
        except Exception:
            pass  # This must not hide the crash, or turn Ctrl-C into a restart.


def unload() -> None:
    """Make room for the crash handler, as the crash may be a full heap. This allocates little."""
    while True:
        for name in sys.modules:
            if name.startswith("scoreband"):
                del sys.modules[name]
                break
        else:
            gc.collect()
            return


def main() -> None:
    machine.freq(240_000_000)
    # MicroPython does not remember these, and would search the flash at every import of one.
    for name in ("binascii", "errno", "io", "json", "os", "time"):
        sys.modules[name] = __import__(name)
    # A crash leaves its count for the next start alone: any other start is a clean one.
    crashes = len(machine.RTC().memory())
    machine.RTC().memory(b"")
    safe = crashes >= CRASHES_BEFORE_SAFE_MODE
    hardware = None
    try:
        import board

        hardware = board.create()
        try:
            play(hardware, safe)
        finally:
            hardware.beeper.play(())
    except Exception as error:
        unload()
        try:
            from scoreband.crash import recover
        except MemoryError:
            # A stale pointer can keep the heap full. The restart then goes unlogged.
            if not safe:
                machine.RTC().memory(bytes(crashes + 1))
                machine.soft_reset()
            raise
        recover(error, hardware, crashes, safe)


main()
