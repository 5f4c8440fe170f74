"""Finding and opening the serial port of a watch."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import serial
from mpremote.transport import TransportError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]
from serial.tools.list_ports import comports

from scoreband_tools.errors import Failure

# Vendor and product of the USB bridges on ESP32 boards: CH9102, CH340, CP210x, FT232R, FT231X.
_BRIDGES = {
    (0x1A86, 0x55D4),
    (0x1A86, 0x7523),
    (0x10C4, 0xEA60),
    (0x0403, 0x6001),
    (0x0403, 0x6015),
}


def find_port() -> str:
    # macOS lists a bridge twice when its maker's driver is installed beside Apple's.
    by_socket = {
        port.location or port.device: port.device
        for port in sorted(comports(), key=lambda port: port.device)
        if (port.vid, port.pid) in _BRIDGES
    }
    names = sorted(by_socket.values())
    if not names:
        raise Failure(
            "no watch found: plug it in with a USB cable that carries data, "
            "or name its port with --port"
        )
    if len(names) > 1:
        raise Failure(f"more than one board is attached ({', '.join(names)}): choose with --port")
    return names[0]


@contextmanager
def open_transport(name: str) -> Iterator[Any]:
    """mpremote's transport, which knows how to open and close `.serial` without a reset."""
    try:
        transport = SerialTransport(name)
    except TransportError:
        raise Failure(_why_unopenable(name))
    except ValueError as error:
        raise Failure(f"{name} is not a port: {error}")
    try:
        yield transport
    finally:
        # An unplugged port has no control lines left to drop.
        with suppress(OSError):
            transport.close()
        transport.serial.close()


def _why_unopenable(name: str) -> str:
    """mpremote hides the cause, so try once more for it."""
    try:
        serial.serial_for_url(name, exclusive=True).close()
    except OSError as error:
        # On Windows the cause is only in the text, and a port in use is "denied".
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return (
                f"{name} is busy: close the program that has it open, such as Thonny or mpremote"
            )
        if error.errno in (errno.EACCES, errno.EPERM):
            group = "dialout, or uucp on Arch" if sys.platform == "linux" else "see ls -l"
            return f"no permission to open {name}: join its group ({group}) and log in again"
        if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
            return f"there is no port {name}: plug the watch in, or leave out --port to find it"
        return f"cannot open {name} ({error.__context__ or error}): check --port"
    return f"{name} was busy for a moment: try again"
