"""Draws a frame as cells of text, and sends only what differs from the frame before."""

from framebuf import MONO_HLSB, MONO_VLSB, RGB565, FrameBuffer

from scoreband.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.hardware import Display

    # x, y, width, height, font, style, where the text starts, and the text.
    Cell = tuple[int, int, int, int, "Font", int, int, str]

LEFT, CENTRE, RIGHT = 0, 1, 2
PLAIN, DIM, FIRST, SECOND, WARNING, SELECTED, ALERT, TITLE, STRUCK, RED, GREEN, BLUE = range(12)
# Ink and paper for each style, as RGB565. On one-bit panels any paper means inverse.
_COLORS = (
    (0xFFFF, 0),
    (0xBDF7, 0),
    (0xFFE0, 0),
    (0x07FF, 0),
    (0xFD20, 0),
    (0, 0xFFFF),
    (0, 0xFD20),
    (0xFFFF, 0x0193),
    (0x8410, 0),
    (0xFFFF, 0xF800),
    (0, 0x07E0),
    (0xFFFF, 0x001F),
)
_STRIP_BYTES = 40 * 66 * 2  # One score digit.
_UNKNOWN = ord(icons.UNKNOWN)


class Font:
    def __init__(self, name: str) -> None:
        with open(__file__.rpartition("paint")[0] + f"fonts/{name}.bin", "rb") as file:
            size = file.seek(0, 2)
            file.seek(0)
            self.width, self.height, self.first = file.read(3)
            glyphs = bytearray(size - 3)
            file.readinto(glyphs)
        self.sheet = FrameBuffer(glyphs, self.width, len(glyphs) // self.width * 8, MONO_VLSB)


class Painter:
    def __init__(self, display: "Display") -> None:
        self._display = display
        self.width, self.height, self.slow = display.width, display.height, display.slow
        self.roomy = self.height >= 128
        names = ("text20", "text16", "digits66", "marks17")
        if not self.roomy:
            names = ("text10", "text8", "digits28", "marks9")
        self.body, self.small, self.digits, self.marks = (Font(name) for name in names)
        self._format = RGB565 if display.color else MONO_HLSB
        self._strip = memoryview(bytearray(_STRIP_BYTES if display.color else _STRIP_BYTES // 8))
        self._palette = FrameBuffer(bytearray(4), 2, 1, self._format)
        self._colors = [
            (_swapped(ink), _swapped(paper)) if display.color else (int(not paper), int(paper > 0))
            for ink, paper in _COLORS
        ]
        self.cells: list[Cell] = []
        self._drawn = 0

    def text(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        text: str,
        font: Font,
        style: int = PLAIN,
        align: int = LEFT,
    ) -> None:
        """The frame's next cell. Cells never overlap, and text that is too long is cut."""
        spare = width - len(text) * font.width
        if spare < 0:
            text = text[: width // font.width - 1] + icons.MORE
            spare = width % font.width
        cell = (x, y, width, height, font, style, x + spare * align // 2, text)
        cells, index = self.cells, self._drawn
        self._drawn = index + 1
        if index < len(cells):
            old = cells[index]
            if old == cell:
                return
            if old[:4] == cell[:4]:
                cells[index] = cell
                self._redraw(old, cell)
                return
            self._erase_from(index)
        cells.append(cell)
        self._redraw((x, y, width, height, font, PLAIN, x, ""), cell)

    def end(self) -> None:
        self._erase_from(self._drawn)
        self._drawn = 0
        self._display.show()

    def _erase_from(self, index: int) -> None:
        while len(self.cells) > index:
            old = self.cells.pop()
            self._redraw(old, old[:5] + (PLAIN, old[6], ""))

    def _redraw(self, old: "Cell", new: "Cell") -> None:
        x, y, width, height, font, style, left, text = new
        old_font, old_style, old_left, old_text = old[4:]
        fill, paper = self._display.fill, self._colors[style][1]
        top, right = y + (height - font.height) // 2, left + len(text) * font.width
        old_right = old_left + len(old_text) * old_font.width
        if paper != self._colors[old_style][1] and not text:
            fill(x, y, width, height, paper)
        elif paper != self._colors[old_style][1]:
            fill(x, y, left - x, height, paper)
            fill(right, y, x + width - right, height, paper)
            fill(left, y, right - left, top - y, paper)
            fill(left, top + font.height, right - left, y + height - top - font.height, paper)
        elif old_font is not font:
            old_top = y + (height - old_font.height) // 2
            fill(old_left, old_top, old_right - old_left, old_font.height, paper)
        else:
            if old_left < left:
                fill(old_left, top, min(left, old_right) - old_left, font.height, paper)
            if old_right > right:
                start = max(right, old_left)
                fill(start, top, old_right - start, font.height, paper)
            if old_style == style and old_left == left:
                # Only the span from the first difference to the last.
                start, end = 0, len(text)
                shared = min(end, len(old_text))
                while start < shared and text[start] == old_text[start]:
                    start += 1
                while start < end <= shared and text[end - 1] == old_text[end - 1]:
                    end -= 1
                left, text = left + start * font.width, text[start:end]
        if text:
            self._glyphs(left, top, text, font, style)

    def _glyphs(self, x: int, y: int, text: str, font: Font, style: int) -> None:
        ink, paper = self._colors[style]
        palette, sheet, first = self._palette, font.sheet, font.first
        palette.pixel(0, 0, paper)
        palette.pixel(1, 0, ink)
        step, height, color = font.width, font.height, self._display.color
        at_once = _STRIP_BYTES // (2 * step * height)
        for start in range(0, len(text), at_once):
            piece = text[start : start + at_once]
            width = step * len(piece)
            strip = FrameBuffer(self._strip, width, height, self._format)
            left = 0
            for character in piece:
                code = ord(character)
                if code > 126:
                    code = code - 33 if code in icons.ACCENTED else _UNKNOWN
                # The strip is one glyph high, so clipping picks the glyph from the sheet.
                strip.blit(sheet, left, (first - code) * height, -1, palette)
                left += step
            if style == STRUCK:
                strip.fill_rect(0, height // 2 - 1, width, 1 + (height > 12), self._colors[0][0])
            size = (2 * width if color else (width + 7) // 8) * height
            self._display.draw(x, y, width, height, self._strip[:size])
            x += width


def _swapped(color: int) -> int:
    """The panel takes the high byte first, and `framebuf` stores the low one first."""
    return color >> 8 | (color & 255) << 8
