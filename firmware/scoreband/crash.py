"""The crash log, and what follows a crash."""

import io
import os
import sys
from time import sleep_ms

import esp32
import machine
from micropython import const

from scoreband import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.hardware import Board

_LOG = "crash.log"
_NEW_LOG = "crash.new"
_LOG_BYTES = const(2048)
_PIECE_BYTES = const(128)
# A watch that ran for this long was not in a crash loop.
_STEADY_S = const(60)
_WAIT_FOR_CTRL_C_S = const(120)


def read_log() -> list[str]:
    """The latest crashes, oldest first, in pieces that fit a fragmented heap."""
    try:
        with open(_LOG, "rb") as file:
            return [
                _printable(file.read(_PIECE_BYTES)) for _ in range(0, _LOG_BYTES, _PIECE_BYTES)
            ]
    except OSError:
        return []


def recover(error: Exception, board: "Board | None", crashes: int, safe: bool) -> None:
    """Log `error` and restart, unless even safe mode, after `crashes` in a row, cannot run."""
    uptime_s, date = 0, None
    try:
        if board:
            uptime_s, date = board.clock.seconds(), board.clock.date()
        _log(error, uptime_s, date)
    except Exception:
        pass  # Getting back to the game matters more than the record.
    steady = uptime_s >= _STEADY_S
    if steady or not safe:
        # The count is kept in RTC memory, which a full flash cannot refuse.
        machine.RTC().memory(bytes(1 if steady else crashes + 1))
        # Unlike a hard reset, this cannot let go of a power-hold pin.
        machine.soft_reset()
    _give_up(board)


def _log(error: Exception, uptime_s: int, date: int | None) -> None:
    text = io.StringIO()
    text.write(f"Scoreband {VERSION} crashed {uptime_s} s after start-up, at Unix time {date}\n")
    sys.print_exception(error, text)
    report = _printable(text.getvalue().encode())
    print(report)
    with open(_NEW_LOG, "wb") as file:
        file.write("".join(read_log() + [report])[-_LOG_BYTES:].encode())
    # By way of a new file, so that a full flash keeps the old log.
    os.rename(_NEW_LOG, _LOG)


def _printable(data: bytes) -> str:
    """ASCII can be cut anywhere, and is safe in JSON whatever became of the file."""
    return bytes(byte if 32 <= byte < 127 or byte == 10 else 63 for byte in data).decode()


def _give_up(board: "Board | None") -> None:
    """The REPL never sleeps, so it is only for someone who is there to ask for it."""
    print("Scoreband cannot start. Press Ctrl-C for the REPL, or it will switch off.")
    for _ in range(_WAIT_FOR_CTRL_C_S):
        sleep_ms(1000)
    if board:
        board.power.off()
    esp32.wake_on_gpio((), False)
    machine.deepsleep()
