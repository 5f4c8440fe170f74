"""Rebuilds the watch's font sheets from Debian's xfonts-terminus, xfonts-base and
fonts-roboto-unhinted packages, and draws the icons and Cricket marks.

A font is a glyph's width and height, the first code and the glyphs on a sheet; then the sheets,
each with its glyphs one below another as `framebuf.MONO_VLSB`. Accented letters follow ASCII.
"""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from scoreband.ui import icons

OUTPUT = Path(__file__).parent.parent / "firmware/scoreband/ui/fonts"
BITMAPS = Path("/usr/share/fonts/X11/misc")
DIGITS = "/usr/share/fonts/truetype/roboto/unhinted/RobotoCondensed-Bold.ttf"
TEXT = {
    (10, 20): "ter-u20b_unicode.pcf.gz",
    (8, 16): "ter-u16b_unicode.pcf.gz",
    (6, 10): "6x10.pcf.gz",
    (5, 8): "5x8.pcf.gz",
}
Size = tuple[int, int]

# Five by seven, scaled to each size.
PICTURES = {
    icons.TICK: "00000 00001 00011 10110 11100 01000 00000",
    icons.LOCK: "01110 01010 01010 11111 11011 11011 11111",
    icons.BATTERY: "01110 11111 10001 10001 10001 11111 11111",
    icons.MORE: "00000 00000 00000 00000 00000 00000 10101",
    icons.UNKNOWN: "11111 10001 10001 10001 10001 10001 11111",
}
# To the top left.
ARROWS = (
    "1111110 1111000 1111000 1111100 1001110 1000111 0000010",
    "111111100 111111000 111110000 111110000 111111000 110011100 100001110 000000111 000000010",
)
# In the two small faces a full stop is a cross, so that 4.50 would read as 4+50.
SMALL_STOPS = {".": "00 00 00 11 11", ":": "11 11 00 11 11"}
KEY_LETTERS = (
    "01110 11011 11011 11011 11111 11011 11011 11011",
    "11110 11011 11011 11110 11011 11011 11011 11110",
    "01111 11000 11000 11000 11000 11000 11000 01111",
    "11110 11011 11011 11011 11011 11011 11011 11110",
)
TINY_KEYS = (
    "010 101 111 101 101",
    "110 101 110 101 110",
    "011 100 100 100 011",
    "110 101 101 101 110",
)


def picture(rows: str) -> Image.Image:
    lines = rows.split()
    pixels = bytes(255 * int(bit) for line in lines for bit in line)
    return Image.frombytes("L", (len(lines[0]), len(lines)), pixels).convert("1")


def letter(font: ImageFont.FreeTypeFont, size: Size, character: str) -> Image.Image:
    """Its blank column comes first, which parts it from a key's icon."""
    width, height = size
    image = Image.new("1", size)
    draw = ImageDraw.Draw(image)
    if character in SMALL_STOPS and width < 8:
        image.paste(picture(SMALL_STOPS[character]), (1, height * 3 // 10))
    elif character == "O" and width >= 8:
        # Round, or the ratio O2 would read as 02.
        draw.text((0, 0), character, 1, font)
        box = image.getbbox()
        assert box
        image.paste(0, box)
        draw.ellipse((0, box[1], width - 2, box[3] - 1), outline=1, width=2)
    else:
        draw.text((0, 0), character, 1, font)
    fills_its_cell = image.crop((width - 1, 0, width, height)).getbbox()
    return image if fills_its_cell else ImageChops.offset(image, 1, 0)


def icon(size: Size, code: str) -> Image.Image:
    width, height = size
    image = Image.new("1", size)
    draw = ImageDraw.Draw(image)
    if code in PICTURES:
        scaled = (5, 7) if width < 8 else (width - 1, height * 11 // 16)
        shape = picture(PICTURES[code]).resize(scaled, Image.Resampling.NEAREST)
        image.paste(shape, (width - scaled[0], (height - scaled[1]) // 2 - (width >= 8)))
    elif code in icons.KEYS:
        shape = picture(TINY_KEYS[icons.KEYS.index(code)])
        if width >= 8:
            shape = picture(KEY_LETTERS[icons.KEYS.index(code)])
        top, margin = (height - shape.height) // 2 - (width >= 8), 1 if width < 8 else 2
        right = shape.width + 1 + 2 * (width > 8)
        draw.rectangle((0, top - margin, right, top + shape.height + margin - 1), 1)
        image.paste(0, ((right + 1 - shape.width) // 2, top), shape)
    elif code in icons.CORNERS:
        low, right = divmod(icons.CORNERS.index(code), 2)
        shape = picture(ARROWS[width > 8])
        shape = ImageOps.flip(shape) if low else shape
        image.paste(ImageOps.mirror(shape) if right else shape, (0, (height - width) // 2))
    elif code in (icons.LEFT, icons.RIGHT):
        reach, middle = width // 2 + 1, (height - 1) // 2
        for step in range(reach):
            x = 1 + (step if code == icons.LEFT else reach - 1 - step)
            draw.line((x, middle - step, x, middle + step), 1)
    return image


def digit(size: Size, character: str) -> Image.Image:
    font = ImageFont.truetype(DIGITS, 400)
    _, top, _, bottom = font.getbbox("0")
    large = Image.new("L", (round(font.getlength("0")), int(bottom - top)))
    ImageDraw.Draw(large).text((0, -top), character, 255, font)
    return large.resize(size, Image.Resampling.LANCZOS).point(lambda level: 255 * (level > 110))


def mark(side: int, count: int) -> Image.Image:
    image = Image.new("1", (side, side))
    draw, pen = ImageDraw.Draw(image), 1 if side < 12 else 2
    near = max(3, side // 4) if count == 3 else side // 6
    far = side - 1 - near
    for shift in range(pen):
        if count >= 1:
            draw.line((near + shift, far, far + shift + 1 - pen, near), 1)
        if count >= 2:
            draw.line((near + shift, near, far + shift + 1 - pen, far), 1)
    if count == 0:
        draw.rectangle((side // 2 + 1 - pen,) * 2 + (side // 2,) * 2, 1)
    if count == 3:
        draw.ellipse((0, 0, side - 1, side - 1), outline=1, width=pen)
    return image


def sheet(glyphs: Sequence[Image.Image]) -> bytearray:
    width, height = glyphs[0].size
    pixels = bytearray(-(-height * len(glyphs) // 8) * width)
    for index, glyph in enumerate(glyphs):
        for y in range(height):
            row = index * height + y
            for x in range(width):
                pixels[row // 8 * width + x] |= bool(glyph.getpixel((x, y))) << row % 8
    return pixels


def save(name: str, first: int, per_sheet: int, glyphs: list[Image.Image]) -> None:
    sheets = [sheet(glyphs[at : at + per_sheet]) for at in range(0, len(glyphs), per_sheet)]
    head = bytes((*glyphs[0].size, first, per_sheet))
    (OUTPUT / f"{name}.bin").write_bytes(head + b"".join(sheets))


def main() -> None:
    for size, file in TEXT.items():
        font = ImageFont.truetype(BITMAPS / file, size[1])
        codes = [*range(32, 127), 32, *icons.ACCENTED]
        glyphs = [icon(size, chr(code)) for code in range(32)]
        glyphs += [letter(font, size, chr(code)) for code in codes]
        # No sheet is above 512 bytes, to fit a fragmented heap.
        save(f"text{size[1]}", 0, 16 if size[1] > 16 else 32, glyphs)
    for size in ((40, 66), (18, 28)):
        save(f"digits{size[1]}", ord("0"), 1, [digit(size, str(number)) for number in range(10)])
    for side in (17, 9):
        save(f"marks{side}", ord("0"), 4, [mark(side, count) for count in range(4)])


if __name__ == "__main__":
    main()
