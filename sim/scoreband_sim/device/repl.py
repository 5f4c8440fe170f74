"""The REPL on the emulated serial line: the raw one that mpremote uses, and a plain one."""

import struct
import sys

from scoreband_sim.device.console import stdio
from scoreband_sim.device.link import ON_MICROPYTHON
from scoreband_sim.device.modules import port
from scoreband_sim.device.soc import soc

_RAW_MODE, _PLAIN_MODE, _CANCEL, _END, _PASTE = b"\x01", b"\x02", b"\x03", b"\x04", b"\x05"
_PASTE_WINDOW_BYTES = 128
_line = stdio.buffer


def serve(names: dict[str, object], raw: bool) -> bool:
    """Run until a soft reset, and say whether the REPL was then raw."""
    if not ON_MICROPYTHON:
        # Here "/" is the computer's own disk, which mpremote must not be let loose on.
        stdio.write("Stopped. Ctrl-D starts again; the REPL needs --micropython.\n")
        while _read() != _END:
            pass
        return False
    while not (_raw if raw else _plain)(names):
        raw = not raw
    return raw


def _read() -> bytes:
    soc.uart.interrupt_byte = -1
    return _line.read(1)


def _run(source: bytes, names: dict[str, object], separator: bytes) -> bool:
    """True if the code asks for a soft reset."""
    soc.uart.interrupt_byte = _CANCEL[0]
    try:
        exec(compile(source.decode(), "<stdin>", "exec"), names)
        _line.write(separator)
    except SystemExit:
        _line.write(separator * 2)
        return True
    except BaseException as error:
        _line.write(separator)
        stdio.write(port.traceback_text(error))
    _line.write(separator)
    return False


def _raw(names: dict[str, object]) -> bool:
    """True for a soft reset, False for the other REPL."""
    stdio.write("raw REPL; CTRL-B to exit\n>")
    source = b""
    while True:
        byte = _read()
        if byte == _PLAIN_MODE:
            stdio.write("\n")
            return False
        if byte == _RAW_MODE and source != _PASTE + b"A":
            stdio.write("raw REPL; CTRL-B to exit\n>")
        elif byte in (_RAW_MODE, _END):
            if byte == _END:
                stdio.write("OK" if source else "OK\n")
                if not source:
                    return True
            if _run(source if byte == _END else _pasted(), names, _END):
                return True
            stdio.write(">")
        source = b"" if byte in (_RAW_MODE, _CANCEL, _END) else source + byte


def _pasted() -> bytes:
    _line.write(b"R\x01" + struct.pack("<H", _PASTE_WINDOW_BYTES) + b"\x01")
    source = bytearray()
    while (byte := _read()) not in (_END, _CANCEL):
        source += byte
        if not len(source) % _PASTE_WINDOW_BYTES:
            _line.write(b"\x01")
    _line.write(_END)
    return bytes(source) if byte == _END else b"raise KeyboardInterrupt"


def _plain(names: dict[str, object]) -> bool:
    """True for a soft reset, False for the other REPL. It takes one line at a time."""
    version = ".".join([str(part) for part in sys.implementation.version[:3]])
    stdio.write(f"MicroPython v{version}; simulated ESP32 module with ESP32\n>>> ")
    source = b""
    while True:
        byte = _read()
        if byte in (_RAW_MODE, _END):
            stdio.write("\n")
            return byte == _END
        if byte in (b"\r", _CANCEL, _PLAIN_MODE):
            stdio.write("\n")
            if byte == b"\r" and source and _run(_echoing(source), names, b""):
                return True
            source = b""
            stdio.write(">>> ")
        elif byte in (b"\x08", b"\x7f"):
            _line.write(b"\x08 \x08" if source else b"")
            source = source[:-1]
        elif byte >= b" ":
            source += byte
            _line.write(byte)


def _echoing(source: bytes) -> bytes:
    """An expression becomes a statement that prints its value."""
    try:
        compile(source.decode(), "<stdin>", "eval")
    except (SyntaxError, UnicodeError):
        return source
    return b"if (_ := (" + source + b")) is not None: print(repr(_))"
