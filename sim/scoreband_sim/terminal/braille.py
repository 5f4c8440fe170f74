"""A picture as braille characters: 2x4 dots and two colours in each cell."""

from PIL import Image

_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))  # By bit.
_BLANK = 0x2800
_LEAST_CONTRAST = 48
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)

Color = tuple[int, ...]
Cell = tuple[str, Color, Color]  # Character, ink and paper.


def cells(picture: Image.Image, columns: int, rows: int) -> list[list[Cell]]:
    """As large as fits; past its own size, only by whole multiples."""
    scale = min(2 * columns / picture.width, 4 * rows / picture.height)
    scale = scale if scale < 1 else int(scale)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    resampling = Image.Resampling.BOX if scale < 1 else Image.Resampling.NEAREST
    width, height = -(-size[0] // 2) * 2, -(-size[1] // 4) * 4
    padded = Image.new("RGB", (width, height), picture.getpixel((0, picture.height - 1)))
    padded.paste(picture.resize(size, resampling))
    colors, grays = padded.tobytes(), padded.convert("L").tobytes()
    return [_row(colors, grays, top, width) for top in range(0, height, 4)]


def ansi(row: list[Cell]) -> str:
    text, current = [], None
    for character, ink, paper in row:
        if (ink, paper) != current:
            current = (ink, paper)
            text.append(f"\x1b[38;5;{_palette_index(ink)};48;5;{_palette_index(paper)}m")
        text.append(character)
    return "".join(text) + "\x1b[0m"


def _row(colors: bytes, grays: bytes, top: int, width: int) -> list[Cell]:
    # The dots are whatever differs from the row's usual shade, be that dark or light.
    usual = sorted(grays[top * width : (top + 4) * width])[2 * width]
    row = []
    for left in range(0, width, 2):
        places = [(top + y) * width + left + x for x, y in _DOTS]
        distances = [abs(grays[place] - usual) for place in places]
        nearest, farthest = min(distances), max(distances)
        paper, ink = (
            tuple(colors[3 * place : 3 * place + 3])
            for place in (places[distances.index(nearest)], places[distances.index(farthest)])
        )
        if farthest - nearest < _LEAST_CONTRAST:
            row.append((" ", paper, paper))
        else:
            middle = (nearest + farthest) / 2
            bits = sum(1 << bit for bit, distance in enumerate(distances) if distance >= middle)
            row.append((chr(_BLANK + bits), ink, paper))
    return row


def _palette_index(color: Color) -> int:
    red, green, blue = (
        min(range(6), key=lambda index: abs(_CUBE_LEVELS[index] - level)) for level in color
    )
    return 16 + 36 * red + 6 * green + blue
