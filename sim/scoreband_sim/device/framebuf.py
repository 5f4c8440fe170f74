"""MicroPython's `framebuf` for CPython: the calls and formats that the firmware uses.

It works a row at a time, with one byte a pixel in between, so that no loop is per pixel.
"""

MONO_VLSB, RGB565, MONO_HLSB, MONO_HMSB = 0, 1, 3, 4

_BIT_OF = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]
_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")
_MAX_CACHED_GLYPHS = 4096

_glyphs: dict[tuple[object, ...], list[bytes]] = {}


class FrameBuffer:
    def __init__(
        self,
        buffer: bytearray | memoryview,
        width: int,
        height: int,
        format: int,
        stride: int | None = None,
    ) -> None:
        stride = width if stride is None else stride
        if format not in (MONO_VLSB, RGB565, MONO_HLSB, MONO_HMSB):
            raise ValueError("invalid format")
        self._bytes = memoryview(buffer).cast("B")
        if self._bytes.readonly:
            raise TypeError("object with buffer protocol required")
        self._width, self._height, self._format = width, height, format
        self._bit_order = _REVERSED if format == MONO_HMSB else None
        # The bytes from one row to the next; in MONO_VLSB, from one band of 8 rows to the next.
        if format == MONO_VLSB:
            self._pitch, rows, last = stride, (height + 7) // 8, width
        elif format == RGB565:
            self._pitch, rows, last = stride * 2, height, width * 2
        else:
            self._pitch, rows, last = (stride + 7) // 8, height, (width + 7) // 8
        needed = (rows - 1) * self._pitch + last
        if not (0 < width <= stride <= 0xFFFF and 0 < height <= 0xFFFF) or needed > len(
            self._bytes
        ):
            raise ValueError

    def fill(self, color: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, color)

    def fill_rect(self, x: int, y: int, width: int, height: int, color: int) -> None:
        left, top, width, height = self._clip(x, y, width, height)
        if width <= 0 or height <= 0:
            return
        row = self._encode(color) * width
        if self._format == RGB565 and len(row) == self._pitch:
            self._bytes[top * self._pitch : (top + height) * self._pitch] = row * height
        else:
            self._write_rows(left, top, [row] * height)

    def hline(self, x: int, y: int, width: int, color: int) -> None:
        self.fill_rect(x, y, width, 1, color)

    def vline(self, x: int, y: int, height: int, color: int) -> None:
        self.fill_rect(x, y, 1, height, color)

    def pixel(self, x: int, y: int, color: int | None = None) -> int | None:
        if not (0 <= x < self._width and 0 <= y < self._height):
            return None
        if color is None:
            return int.from_bytes(self._read_row(x, y, 1), "little")
        self._write_rows(x, y, [self._encode(color)])
        return None

    def blit(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | None" = None,
    ) -> None:
        left, top, width, height = self._clip(x, y, source._width, source._height)
        if width <= 0 or height <= 0:
            return
        if source._format == RGB565:
            self._blit_by_pixel(source, x, y, key, palette)
            return
        colors = (palette.pixel(0, 0) or 0, palette.pixel(1, 0) or 0) if palette else (0, 1)
        part = (source, left - x, top - y, width, height)
        rows = self._colored(*part, colors)
        if key in colors:
            opaque = (-(colors[0] != key), -(colors[1] != key))
            rows = self._laid_over(left, top, width, rows, self._colored(*part, opaque))
        self._write_rows(left, top, rows)

    def _clip(self, x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
        left, top = max(x, 0), max(y, 0)
        return left, top, min(x + width, self._width) - left, min(y + height, self._height) - top

    def _encode(self, color: int) -> bytes:
        if self._format == RGB565:
            return (color & 0xFFFF).to_bytes(2, "little")
        return b"\1" if color else b"\0"

    def _colored(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        width: int,
        height: int,
        colors: tuple[int, int],
    ) -> list[bytes]:
        """Rows of a one-bit source in this buffer's colours, remembered by their content."""
        band = 8 if source._format == MONO_VLSB else 1
        pitch = source._pitch
        content = bytes(source._bytes[y // band * pitch : -(-(y + height) // band) * pitch])
        paper, ink = map(self._encode, colors)
        key = (content, band, pitch, x, y % band, width, height, paper, ink)
        if key not in _glyphs:
            if len(_glyphs) >= _MAX_CACHED_GLYPHS:
                _glyphs.clear()
            bits = b"".join(source._read_row(x, y + row, width) for row in range(height))
            size = len(ink)
            pixels = bytearray(len(bits) * size)
            for index in range(size):
                table = bytes.maketrans(b"\0\1", bytes((paper[index], ink[index])))
                pixels[index::size] = bits.translate(table)
            step = width * size
            _glyphs[key] = [bytes(pixels[at : at + step]) for at in range(0, len(pixels), step)]
        return _glyphs[key]

    def _laid_over(
        self, x: int, y: int, width: int, rows: list[bytes], masks: list[bytes]
    ) -> list[bytes]:
        """The rows where their masks are set, and elsewhere what is there now."""
        mixed = []
        for line, (row, mask) in enumerate(zip(rows, map(int.from_bytes, masks)), y):
            kept = int.from_bytes(self._read_row(x, line, width)) & ~mask
            mixed.append((kept | int.from_bytes(row) & mask).to_bytes(len(row)))
        return mixed

    def _blit_by_pixel(
        self, source: "FrameBuffer", x: int, y: int, key: int, palette: "FrameBuffer | None"
    ) -> None:
        left, top, width, height = self._clip(x, y, source._width, source._height)
        for row in range(top, top + height):
            for column in range(left, left + width):
                color = source.pixel(column - x, row - y) or 0
                if palette:
                    color = palette.pixel(color, 0) or 0
                if color != key:
                    self.pixel(column, row, color)

    def _read_row(self, x: int, y: int, width: int) -> bytes:
        if self._format == RGB565:
            start = y * self._pitch + x * 2
            return bytes(self._bytes[start : start + width * 2])
        if self._format == MONO_VLSB:
            start = y // 8 * self._pitch + x
            return bytes(self._bytes[start : start + width]).translate(_BIT_OF[y % 8])
        start = y * self._pitch
        packed = self._bytes[start + x // 8 : start + (x + width + 7) // 8]
        digits = f"{int.from_bytes(bytes(packed).translate(self._bit_order)):0{len(packed) * 8}b}"
        return digits[x % 8 : x % 8 + width].encode().translate(_FROM_DIGITS)

    def _write_rows(self, x: int, y: int, rows: list[bytes]) -> None:
        data, pitch, size = self._bytes, self._pitch, len(rows[0])
        if self._format == RGB565:
            start = y * pitch + x * 2
            for row in rows:
                data[start : start + size] = row
                start += pitch
        elif self._format == MONO_VLSB:
            ones = int.from_bytes(b"\1" * size)
            for line, row in enumerate(rows, y):
                start, bit = line // 8 * pitch + x, line % 8
                kept = int.from_bytes(data[start : start + size]) & ~(ones << bit)
                data[start : start + size] = (kept | int.from_bytes(row) << bit).to_bytes(size)
        else:
            start, count = y * pitch + x // 8, (x % 8 + size + 7) // 8
            shift = -(x + size) % 8
            others = ~((1 << size) - 1 << shift)
            for row in rows:
                old = bytes(data[start : start + count]).translate(self._bit_order)
                bits = int.from_bytes(old) & others | int(row.translate(_TO_DIGITS), 2) << shift
                data[start : start + count] = bits.to_bytes(count).translate(self._bit_order)
                start += pitch
