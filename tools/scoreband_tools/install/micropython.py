"""The MicroPython under Scoreband: checking the one on a board, and flashing a new one."""

import re
import subprocess
import sys
from pathlib import Path

from scoreband_tools.errors import Failure
from scoreband_tools.install.remote import NEEDS_MICROPYTHON, Remote
from scoreband_tools.ports import open_transport

_OLDEST_VERSION = (1, 29)

_FLASH_OFFSET = 0x1000
_IMAGE_MAGIC = b"\xe9"
_CHIP_ID = slice(12, 14)
_CLASSIC_ESP32 = b"\0\0"
_PARTITIONS_AT = 0x8000 - _FLASH_OFFSET
_PARTITIONS_MAGIC = b"\xaa\x50"


def check(remote: Remote, sample_mpy: bytes) -> None:
    platform, machine, version, mpy = remote.evaluate(
        "(sys.platform, getattr(sys.implementation, '_machine', ''),"
        " sys.implementation.version[:3], getattr(sys.implementation, '_mpy', 0))"
    )
    if platform != "esp32" or re.search(r"ESP32-?[CHPS]\d", machine):
        raise Failure(f"this is a {machine or platform}, and Scoreband needs a classic ESP32")
    name = "MicroPython " + ".".join(map(str, version))
    if version < _OLDEST_VERSION:
        raise Failure(f"{name} is too old: {NEEDS_MICROPYTHON}, which erases the board")
    if mpy & 0xFF != sample_mpy[1]:
        raise Failure(
            f"{name} is too new for this Scoreband: upgrade it, or flash MicroPython 1.29"
        )
    # A vendor's build mounts its files elsewhere, and a failed mount leaves none.
    if not remote.evaluate("os.statvfs('/')[2]"):
        raise Failure(f"this board has no filesystem at /: {NEEDS_MICROPYTHON}")


def flash(image: Path, port: str, confirmed: bool) -> None:
    content = image.read_bytes()
    if not (
        content.startswith(_IMAGE_MAGIC)
        and content[_CHIP_ID] == _CLASSIC_ESP32
        and content.startswith(_PARTITIONS_MAGIC, _PARTITIONS_AT)
    ):
        raise Failure(f"{image} is not a whole image for a classic ESP32: {NEEDS_MICROPYTHON}")
    with open_transport(port):
        pass  # A busy or forbidden port gets a clearer message here than from esptool.
    if not confirmed:
        question = f"This erases the board at {port}, saved games included. Go on? [y/N] "
        print(question, end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Failure("nothing was changed")
    # Another firmware's leftovers can stop MicroPython from making its filesystem.
    esptool = [sys.executable, "-m", "esptool", "--chip", "esp32", "--port", port]
    command = ["write-flash", "--erase-all", hex(_FLASH_OFFSET), str(image.resolve())]
    if subprocess.run(esptool + command, stdout=sys.stderr).returncode:
        raise Failure(
            "esptool could not flash the board: hold its BOOT key, if any, and try again"
        )
