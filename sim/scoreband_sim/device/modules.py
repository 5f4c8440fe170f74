"""Puts the emulated modules where the firmware's imports will find them."""

import builtins
import sys
from binascii import unhexlify

from scoreband_sim.device import clock, console, esp32, machine
from scoreband_sim.device.link import ON_MICROPYTHON, settings
from scoreband_sim.device.soc import soc

if ON_MICROPYTHON:
    from scoreband_sim.device import on_micropython as _port
else:
    from scoreband_sim.device import on_cpython as _port  # type: ignore[no-redef]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

port = _port


class _Overlay:
    """A module with some of its names replaced; MicroPython's own modules are read-only."""

    def __init__(self, module: object, names: "dict[str, Any]") -> None:
        self._module = module
        for name, value in names.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> object:
        value = getattr(self._module, name)
        setattr(self, name, value)
        return value


def install() -> None:
    replaced = port.prepare()
    replaced["sys"].update(
        {
            "stdin": console.stdio,
            "stdout": console.stdio,
            "stderr": console.stdio,
            "platform": "esp32",
            "print_exception": print_exception,
        }
    )
    replaced["os"]["urandom"] = _urandom
    replaced["micropython"]["kbd_intr"] = _kbd_intr
    replaced["select"] = {"poll": console.poll, "POLLIN": console.POLLIN}
    modules: dict[str, Any] = sys.modules
    for name, names in replaced.items():
        modules[name] = _Overlay(port.real_module(name), names)
    modules.update({"time": clock, "machine": machine, "esp32": esp32})
    builtins.print = console.print  # type: ignore[assignment]


def print_exception(error: BaseException, file: "Any" = console.stdio) -> None:
    """The firmware calls this to log a crash, so here the parent hears of it too."""
    text = port.traceback_text(error)
    if isinstance(error, Exception):
        soc.call("crash", text)
    port.write_text(file, text)


def _kbd_intr(byte: int) -> None:
    soc.uart.interrupt_byte = byte


def _urandom(count: int) -> bytes:
    """Bytes that differ from call to call and from boot to boot, but not from run to run."""
    from hashlib import sha256

    data = b""
    while len(data) < count:
        settings["seed"] += 1
        data += sha256(unhexlify(settings["unique_id"]) + b"%d" % settings["seed"]).digest()
    return data[:count]
