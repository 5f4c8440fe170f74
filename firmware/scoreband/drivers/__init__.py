"""What every board has in common. It lives here because each further file slows start-up."""

import select
import sys

from machine import unique_id
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband import hardware

# A sender that never pauses must not keep the keys waiting.
_MOST_BYTES_A_READ = const(255)


class Serial:
    """The REPL's own line, so that Ctrl-C keeps its meaning."""

    def __init__(self) -> None:
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)

    def read(self) -> bytes:
        waiting = self._input.poll
        if not waiting(0):
            return b""
        read = sys.stdin.buffer.read
        data = bytearray(read(1))
        while len(data) < _MOST_BYTES_A_READ and waiting(0):
            data += read(1)
        return bytes(data)

    def write(self, data: bytes) -> None:
        sys.stdout.buffer.write(data)


class Board:
    def __init__(
        self,
        name: str,
        display: "hardware.Display",
        buttons: "hardware.Buttons",
        beeper: "hardware.Beeper",
        battery: "hardware.Battery | None",
        clock: "hardware.Clock",
        power: "hardware.Power",
    ) -> None:
        self.name = name
        self.uid = unique_id()
        self.display = display
        self.buttons = buttons
        self.beeper = beeper
        self.battery = battery
        self.clock = clock
        self.power = power
        self.serial: hardware.Serial = Serial()
