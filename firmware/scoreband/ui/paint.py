"""Draws a frame as cells of text, and sends only what differs from the frame before."""

from array import array

from framebuf import MONO_HLSB, RGB565, FrameBuffer

from scoreband.rules.fields import codes
from scoreband.ui import icons
from scoreband.ui.font import Font, lookalike
from scoreband.ui.styles import CENTRE, COLORS, LEFT, PLAIN, STRUCK, TITLE, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.hardware import Display

    Codes = bytes | list[int]
    # x, y, width, height, font, style, where the text starts, and the text.
    Cell = tuple[int, int, int, int, "Font", int, int, str]

_ASCII_GLYPHS = 128
_FEW_CELLS = 3
_RULED = (TITLE, STRUCK)  # A line may run through their spaces.


class Painter:
    def __init__(self, display: "Display") -> None:
        self._display = display
        self.width, self.height, self.slow = display.width, display.height, display.slow
        self.roomy = self.height >= 128
        self._format = RGB565 if display.color else MONO_HLSB
        self._palette = FrameBuffer(bytearray(4), 2, 1, self._format)
        self._colors = array("H", COLORS)
        if not display.color:
            for at in range(0, len(self._colors), 2):
                inverse = at == 2 * WARNING or (self._colors[at + 1] > 0 and at != 2 * TITLE)
                self._colors[at], self._colors[at + 1] = not inverse, inverse
        self._strip = strip = display.scratch
        # A one-bit row is padded to whole bytes, which half of its room allows for.
        self._strip_pixels = len(strip) // 2 if display.color else len(strip) * 4
        self.cells: list[Cell] = []
        self._drawn = self._interjected = 0
        self._accents: dict[int, tuple[FrameBuffer, int]] = {}  # Until the cell is drawn.
        self.body = Font("text20" if self.roomy else "text10", _ASCII_GLYPHS)
        self.small = Font("text16" if self.roomy else "text8", _ASCII_GLYPHS)

    def release(self) -> None:
        """Frees its memory for good, even if a stale pointer keeps the painter itself."""
        self.cells.clear()
        self.body = self.small = None  # type: ignore[assignment]

    def digits(self) -> "Font":
        return Font("digits66" if self.roomy else "digits28", 10)

    def marks(self) -> "Font":
        return Font("marks17" if self.roomy else "marks9", 4)

    def text(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        text: str,
        font: "Font",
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

    def keep(self, count: int) -> bool:
        """Leaves the frame's next cells as they are, if they are on the panel."""
        kept = self._drawn + count <= len(self.cells) - self._interjected
        self._drawn += count * kept
        return kept

    def start_over(self) -> None:
        """The cells so far were an advance on the frame, which begins again."""
        self._drawn = 0

    def interject(self, words: str) -> None:
        """Shows the words at once in the last cell, unless the next frame has begun."""
        if self.cells and not self._drawn:
            self._drawn = len(self.cells) - 1
            x, y, width, height, font = self.cells[-1][:5]
            self.text(x, y, width, height, words + icons.MORE, font, WARNING, CENTRE)
            self.end()
            self._interjected = 1

    def end(self) -> None:
        self._erase_from(self._drawn)
        self._drawn = self._interjected = 0
        self._display.show()

    def _erase_from(self, index: int) -> None:
        cells = self.cells
        if len(cells) - index > _FEW_CELLS:
            top = min([cell[1] for cell in cells[index:]])
            # One fill is quicker, if the cells that stay are all above it.
            if not [cell for cell in cells[:index] if cell[1] + cell[3] > top]:
                self._display.fill(0, top, self.width, self.height - top, 0)
                del cells[index:]
        while len(cells) > index:
            old = cells.pop()
            self._redraw(old, old[:5] + (PLAIN, old[6], ""))

    def _redraw(self, old: "Cell", new: "Cell") -> None:
        x, y, width, height, font, style, left, text = new
        old_font, old_style, old_left, old_text = old[4:]
        fill, paper = self._display.fill, self._colors[2 * style + 1]
        top, right = y + (height - font.height) // 2, left + len(text) * font.width
        old_right = old_left + len(old_text) * old_font.width
        if paper != self._colors[2 * old_style + 1] and not text:
            fill(x, y, width, height, paper)
        elif paper != self._colors[2 * old_style + 1]:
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
        if not text:
            return
        shown: Codes = b""  # What is already there.
        if old_style == style and old_font is font and old_left == left and old_text:
            shown = codes(old_text)
        elif not (old_text or paper or self._colors[2 * old_style + 1] or style in _RULED):
            shown = b" " * len(text)
        # Only the span from the first difference to the last.
        glyphs = codes(text)
        start, end, shared = 0, len(glyphs), min(len(glyphs), len(shown))
        while start < shared and glyphs[start] == shown[start]:
            start += 1
        while start < end <= shared and glyphs[end - 1] == shown[end - 1]:
            end -= 1
        if start < end:
            left += start * font.width
            self._glyphs(left, top, glyphs[start:end], shown[start:end], font, style)

    def _glyphs(
        self, x: int, y: int, text: "Codes", shown: "Codes", font: "Font", style: int
    ) -> None:
        ink, paper = self._colors[2 * style], self._colors[2 * style + 1]
        palette, step, height, color = self._palette, font.width, font.height, self._display.color
        palette.pixel(0, 0, paper)
        palette.pixel(1, 0, ink)
        sheets, per_sheet, first = font.sheets, font.per_sheet, font.first
        band = min(height, self._strip_pixels // step)
        ruled = style == TITLE and not color
        lift = int(ruled and height < 12)  # Small letters would stand on the rule.
        at_once = self._strip_pixels // (step * band)
        for start in range(0, len(text), at_once):
            piece = text[start : start + at_once]
            width = step * len(piece)
            strip = FrameBuffer(self._strip, width, band, self._format)
            for top in (
                () if piece == shown[start : start + at_once] else range(lift, height, band)
            ):
                strip.fill(paper)
                left = 0
                for code in piece:
                    if code != 32:
                        code -= first
                        if code > 126:
                            sheet, row = self._beyond_ascii(font, code)
                        else:
                            sheet, row = sheets[code // per_sheet], code % per_sheet * height
                        # The strip is no higher than a glyph, so clipping picks it from the sheet.
                        strip.blit(sheet, left, -row - top, paper, palette)
                    left += step
                if style == STRUCK:
                    strip.fill_rect(0, height // 2 - 1, width, 1 + (height > 12), self._colors[0])
                elif ruled:
                    strip.fill_rect(0, height - 1, width, 1, ink)
                self._display.draw(x, y + top - lift, width, band, self._strip)
            x += width
        self._accents.clear()

    def _beyond_ascii(self, font: "Font", code: int) -> tuple[FrameBuffer, int]:
        code = lookalike(code)
        if not icons.FIRST_ACCENTED <= code <= icons.LAST_ACCENTED:
            sheet, place = divmod(code if code < 127 else ord(icons.UNKNOWN), font.per_sheet)
            return font.sheets[sheet], place * font.height
        key = font.height << 16 | code
        if key not in self._accents:
            self._accents[key] = font.later_glyph(code - icons.FIRST_ACCENTED + _ASCII_GLYPHS)
        return self._accents[key]
