"""A 200x200 SSD1681 e-paper panel. Drawing goes to RAM, and `poll` refreshes from there."""

from time import ticks_diff, ticks_ms

from framebuf import MONO_HLSB, MONO_HMSB, FrameBuffer
from machine import SPI, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SIZE = const(200)
_FRAME_BYTES = const(5000)
_CHUNK_BYTES = const(250)
_WHITE = const(1)

_NEW_IMAGE = const(0x24)
_OLD_IMAGE = const(0x26)
_FULL_REFRESH = const(b"\xf7")
_PARTIAL_REFRESH = const(b"\xfc")
_POWER_OFF = const(b"\x83")

_RESET_MS = const(10)
_LONGEST_BUSY_MS = const(10_000)
# Presses come in runs, and a panel that is still powered answers the next one sooner.
_LINGER_MS = const(2000)
_PARTIALS_BEFORE_CLEARING = const(20)


class Ssd1681:
    width = _SIZE
    height = _SIZE
    color = False
    slow = True

    def __init__(self, spi: SPI, cs: int, dc: int, reset: int, busy: int) -> None:
        self._spi = spi
        self._cs = Pin(cs, Pin.OUT, value=1)
        self._dc = Pin(dc, Pin.OUT, value=1)
        self._reset = Pin(reset, Pin.OUT, value=1)
        self._busy = Pin(busy, Pin.IN)
        self.scratch = memoryview(bytearray(1024))
        self._drawing = bytearray(_FRAME_BYTES)
        # The chip wants each frame again after its refresh, when drawing may have moved on.
        self._on_panel = bytearray(_FRAME_BYTES)
        self._ink_to_black = FrameBuffer(bytearray(b"\x80"), 2, 1, MONO_HLSB)
        self._drawn = self._frame_due = self._quiet = self._resting = False
        self._partials: int | None = None  # Since the last full refresh, if there has been one.
        self._steps = self._run()

    def start(self, flipped: bool) -> None:
        # Half a turn reverses the bits of each byte, done here, and the bytes, done on sending.
        self._flipped = flipped
        self._frame = FrameBuffer(self._drawing, _SIZE, _SIZE, MONO_HMSB if flipped else MONO_HLSB)
        self.fill(0, 0, _SIZE, _SIZE, 0)

    def draw(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        if width > 0 and height > 0:
            source = FrameBuffer(pixels, width, height, MONO_HLSB)
            self._frame.blit(source, x, y, -1, self._ink_to_black)
            self._drawn = True

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        self._frame.fill_rect(x, y, width, height, 0 if color else _WHITE)
        self._drawn = True

    def show(self) -> None:
        if self._drawn:
            self._drawn = False
            self._frame_due = True

    def light(self, percent: int) -> None:
        self._resting = not percent

    def poll(self, quiet: bool) -> bool:
        self._quiet = quiet
        for working in self._steps:
            return working
        return False  # Ctrl-C ended the steps.

    def _run(self) -> "Iterator[bool]":
        """The panel's whole life. It yields in place of waiting: True if it has work in hand."""
        while True:
            while not self._take_frame():
                yield False
            yield from self._wake()
            while True:
                yield from self._refresh()
                refreshed_at = ticks_ms()
                while not (more := self._take_frame()):
                    if self._resting or ticks_diff(ticks_ms(), refreshed_at) > _LINGER_MS:
                        break
                    yield False
                if not more:
                    break
            yield from self._update(_POWER_OFF)
            self._command(0x10, b"\x01")  # Deep sleep, which keeps the RAM.

    def _take_frame(self) -> bool:
        """Copy the newest whole frame, if there is one; True if the panel needs a refresh."""
        changed = False
        if self._frame_due and not self._drawn:
            self._frame_due = False
            changed = self._partials is None
            for start in range(0, _FRAME_BYTES, _CHUNK_BYTES):
                end = start + _CHUNK_BYTES
                if self._flipped:
                    mirrored = self._drawing[_FRAME_BYTES - end : _FRAME_BYTES - start]
                    chunk = bytearray(reversed(mirrored))
                else:
                    chunk = self._drawing[start:end]
                if chunk != self._on_panel[start:end]:
                    self._on_panel[start:end] = chunk
                    changed = True
        return changed or self._should_clear_ghosts()

    def _should_clear_ghosts(self) -> bool:
        return self._quiet and (self._partials or 0) >= _PARTIALS_BEFORE_CLEARING

    def _wake(self) -> "Iterator[bool]":
        self._reset(0)
        yield from self._wait(_RESET_MS, _RESET_MS)  # A sleeping chip holds BUSY high.
        self._reset(1)
        yield from self._wait(_RESET_MS)
        self._command(0x12)  # Soft reset.
        yield from self._wait(_RESET_MS)
        self._command(0x01, b"\xc7\x00\x00")  # 200 gate lines.
        self._command(0x3C, b"\x05")  # White border.
        self._command(0x18, b"\x80")  # Internal temperature sensor.

    def _refresh(self) -> "Iterator[bool]":
        if self._partials is None or self._should_clear_ghosts():
            self._partials = 0
            self._write_image(_OLD_IMAGE)
        else:
            self._partials += 1
        self._write_image(_NEW_IMAGE)
        yield from self._update(_PARTIAL_REFRESH if self._partials else _FULL_REFRESH)
        self._write_image(_OLD_IMAGE)
        self._write_image(_NEW_IMAGE)

    def _update(self, sequence: bytes) -> "Iterator[bool]":
        self._command(0x22, sequence)
        self._command(0x20)
        yield from self._wait(1)

    def _wait(self, least_ms: int, most_ms: int = _LONGEST_BUSY_MS) -> "Iterator[bool]":
        began_at = ticks_ms()
        waited_ms = 0
        while waited_ms <= least_ms or (waited_ms <= most_ms and self._busy()):
            yield True
            waited_ms = ticks_diff(ticks_ms(), began_at)

    def _write_image(self, memory: int) -> None:
        # The whole panel, from its top left corner.
        self._command(0x11, b"\x03")
        self._command(0x44, b"\x00\x18")
        self._command(0x45, b"\x00\x00\xc7\x00")
        self._command(0x4E, b"\x00")
        self._command(0x4F, b"\x00\x00")
        self._command(memory, self._on_panel)

    def _command(self, command: int, data: bytes | bytearray = b"") -> None:
        self._cs(0)
        self._dc(0)
        self._spi.write(bytes((command,)))
        self._dc(1)
        if data:
            self._spi.write(data)
        self._cs(1)
