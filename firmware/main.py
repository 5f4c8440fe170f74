"""Start Scoreband, and start it again if it crashes. Ctrl-C leaves it for the REPL."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.hardware import Board

# The stored game may be the cause of this many quick crashes in a row, so it stays shut.
CRASHES_BEFORE_SAFE_MODE = 3
NO_FLASH = [".frozen"]  # An empty path would also hide the loaded modules.


def play(hardware: "Board", safe: bool) -> None:
    from scoreband.app import App

    hardware.display.poll(False)  # The panel wakes while the game is read.
    app = App(hardware, safe)
    try:
        app.run()
    finally:
        try:
            app.close()
        except Exception:
            pass  # This must not hide the crash, or turn Ctrl-C into a restart.


def unload() -> None:
    """Make room for the crash handler, as the crash may be a full heap. This allocates little."""
    package = sys.modules["scoreband"]
    for name in package.__dict__:
        if type(getattr(package, name)) is type(package):
            setattr(package, name, None)
    while True:
        for name in sys.modules:
            if name.startswith("scoreband."):
                del sys.modules[name]
                break
        else:
            gc.collect()
            return


def main() -> None:
    # MicroPython searches its path on the flash at every import of `os`, `time` and others.
    sys.path[:] = NO_FLASH
    for name in ("binascii", "io", "os"):
        sys.modules[name] = __import__(name)
    import machine

    machine.freq(240_000_000)
    # A crash leaves its count for the next start alone: any other start is a clean one.
    crashes = len(machine.RTC().memory())
    machine.RTC().memory(b"")
    safe = crashes >= CRASHES_BEFORE_SAFE_MODE
    hardware = None
    sys.path[:] = ["/lib"]
    __import__("scoreband")
    try:
        sys.path[:] = [""]
        import board

        sys.path[:] = NO_FLASH
        hardware = board.create()
        del board, sys.modules["board"]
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


usual_path = list(sys.path)
try:
    main()
finally:
    sys.path[:] = usual_path
