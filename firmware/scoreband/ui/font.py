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
            self.sheets = [self._read(file) for _ in range(0, glyphs, self.per_sheet)]

    def later_sheet(self, index: int) -> FrameBuffer:
        with open(self._path, "rb") as file:
            file.seek(_HEAD_BYTES + index * self._sheet_bytes())
            return self._read(file)

    def _sheet_bytes(self) -> int:
        return (self.per_sheet * self.height + 7) // 8 * self.width

    def _read(self, file: "BinaryIO") -> FrameBuffer:
        pixels = bytearray(self._sheet_bytes())
        file.readinto(pixels)
        return FrameBuffer(pixels, self.width, self.per_sheet * self.height, MONO_VLSB)
