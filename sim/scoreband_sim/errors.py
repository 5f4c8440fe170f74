"""What can go wrong in the simulator. Each message is one line, meant for the user."""


class SimError(OSError):
    """An `OSError`, as a real port's failures are, so that the tools treat both alike."""


class HardwareFault(SimError):
    """The firmware did something that would fail on a board."""


class FirmwareCrash(SimError):
    """The firmware raised an exception. The message is its traceback."""


class PowerLost(SimError):
    """The power went at the flash operation that `Watch.cut_at` chose."""


class NoAnswer(SimError):
    """A line was sent, and the firmware gave no reply."""
