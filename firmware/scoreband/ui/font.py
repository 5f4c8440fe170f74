"""A bitmap font, held in sheets that are small enough to fit a fragmented heap."""

from framebuf import MONO_VLSB, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_FOLDER = __file__.rpartition("font")[0] + "fonts/"
_HEAD_BYTES = 4


class Font:
    def __init__(self, name: str, glyphs: int) -> None:
        """It holds the first `glyphs`, and reads any later one when asked."""
        self._path = f"{_FOLDER}{name}.bin"
        with open(self._path, "rb") as file:
            head = bytearray(_HEAD_BYTES)
            file.readinto(head)
            self.width, self.height, self.first, self.per_sheet = head
            rows = self.per_sheet * self.height
            self.sheets = [self._read(file, rows) for _ in range(0, glyphs, self.per_sheet)]

    def later_glyph(self, index: int) -> tuple[FrameBuffer, int]:
        """A picture, and the row in it at which the glyph starts."""
        page, row = divmod(index * self.height, 8)  # A text font's sheets are whole pages.
        with open(self._path, "rb") as file:
            file.seek(_HEAD_BYTES + page * self.width)
            return self._read(file, row + self.height), row

    def _read(self, file: "BinaryIO", rows: int) -> FrameBuffer:
        pixels = bytearray((rows + 7) // 8 * self.width)
        file.readinto(pixels)
        return FrameBuffer(pixels, self.width, rows, MONO_VLSB)


def lookalike(code: int) -> int:
    """The code of a glyph that will do for one that the fonts lack."""
    at = "\u2018\u2019\u2013\u0218\u0219\u021a\u021b".find("%c" % code)
    return code if at < 0 else ord("''-\u015e\u015f\u0162\u0163"[at : at + 1])
