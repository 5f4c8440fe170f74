"""A NOR flash chip, kept in a file, as a block device for littlefs."""

from scoreband_sim.device import protocol
from scoreband_sim.device.link import settings
from scoreband_sim.device.protocol import BLOCK_BYTES
from scoreband_sim.device.soc import soc
from scoreband_sim.device.stopwatch import emulated

_PAGE_BYTES = 256
_ERASED_PAGE = b"\xff" * _PAGE_BYTES
_ERASE_US = 50_000
_PROGRAM_US = 600  # For each page touched.
_READ_US = 50
_READ_BYTE_NS = 400
_BLOCK_COUNT, _BLOCK_SIZE, _ERASE = 4, 5, 6


class NorFlash:
    def __init__(self, path: str) -> None:
        self._file = open(path, "r+b")
        self._blocks = self._file.seek(0, 2) // BLOCK_BYTES
        self._timed = settings["timed"]

    @emulated
    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        self._file.seek(block * BLOCK_BYTES + offset)
        self._file.readinto(buffer)
        self._spend(
            protocol.FLASH_READ, len(buffer), _READ_US + len(buffer) * _READ_BYTE_NS // 1000
        )

    @emulated
    def writeblocks(self, block: int, data: bytearray, offset: int) -> None:
        address, size = block * BLOCK_BYTES + offset, len(data)
        trap = self._sprung_trap()
        if trap != "cut":
            self._program(address, data[: size // 2] if trap == "tear" else data)
        pages = (address + size - 1) // _PAGE_BYTES - address // _PAGE_BYTES + 1
        self._finish(trap, protocol.FLASH_PROGRAM, size, pages * _PROGRAM_US)

    @emulated
    def ioctl(self, request: int, block: int) -> int:
        if request == _ERASE:
            trap = self._sprung_trap()
            size = 0 if trap == "cut" else BLOCK_BYTES // 2 if trap == "tear" else BLOCK_BYTES
            self._file.seek(block * BLOCK_BYTES)
            for _ in range(size // _PAGE_BYTES):
                self._file.write(_ERASED_PAGE)
            self._finish(trap, protocol.FLASH_ERASE, BLOCK_BYTES, _ERASE_US)
        return self._blocks if request == _BLOCK_COUNT else BLOCK_BYTES * (request == _BLOCK_SIZE)

    def _program(self, address: int, data: bytearray) -> None:
        """Programming can only clear bits."""
        self._file.seek(address)
        old = self._file.read(len(data))
        if not _ERASED_PAGE.startswith(old):
            data = bytearray(was & wanted for was, wanted in zip(old, data))
        self._file.seek(address)
        self._file.write(data)

    def _sprung_trap(self) -> "str | None":
        trap = soc.flash_trap
        if not trap:
            return None
        trap[0] -= 1
        if trap[0]:
            return None
        soc.flash_trap = None
        return str(trap[1])

    def _finish(self, trap: "str | None", what: int, size: int, cost_us: int) -> None:
        self._spend(what, size, cost_us)
        if trap == "interrupt":
            soc.interrupt()
        elif trap:
            soc.halt("power_lost")

    def _spend(self, what: int, size: int, cost_us: int) -> None:
        soc.flash_counts[what - protocol.FLASH_READ] += 1
        if self._timed:
            soc.now += cost_us
            soc.stalled = True
        soc.trace(what, size)
