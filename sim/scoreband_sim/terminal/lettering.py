"""Shows the watch's text as the terminal's own, since small print does not survive as dots."""

from typing import NamedTuple

from PIL import Image

from scoreband.ui import icons
from scoreband.ui.styles import STRUCK
from scoreband_sim.terminal import braille
from scoreband_sim.terminal.braille import Cell, Color
from scoreband_sim.watch import Watch

# Notes the firmware's painter, which knows the text on the panel, and which way up it is.
PROBE = """
painter, flipped = None, False

def note_painter(Painter):
    create = Painter.__init__
    def noting(self, *arguments):
        global painter
        create(self, *arguments)
        painter = self
    Painter.__init__ = noting

def note_turns(Board):
    create = Board.__init__
    def noting(self, *arguments):
        create(self, *arguments)
        start = self.display.start
        def turn(to):
            global flipped
            flipped = to
            start(to)
        self.display.start = turn
    Board.__init__ = noting

try:
    from scoreband.drivers import Board
    from scoreband.ui.paint import Painter
    note_painter(Painter)
    note_turns(Board)
except ImportError:
    pass
"""
_READ = f"""flipped, [
    (x, width, left, y + (height - font.height) // 2, font.width, font.height, text,
     style == {STRUCK})
    for x, y, width, height, font, style, left, text in (painter.cells if painter else ())
    if text and font in (painter.body, painter.small)
]"""
_ICONS = str.maketrans(
    icons.KEYS + icons.CORNERS + icons.LEFT + icons.RIGHT + icons.TICK,
    "ABCD↖↗↙↘◂▸✓",
) | str.maketrans(icons.LOCK + icons.BATTERY + icons.MORE + icons.UNKNOWN, "⊘▯…?")
_STRIKE = "\u0336"


class Text(NamedTuple):
    box_left: int
    box_width: int
    left: int
    top: int
    glyph_width: int
    height: int
    text: str
    struck: bool

    @property
    def area(self) -> tuple[int, int, int, int]:
        right = self.left + len(self.text) * self.glyph_width
        return self.left, self.top, right, self.top + self.height


def look(watch: Watch) -> tuple[Image.Image, list[Text]]:
    """The panel, upright on either wrist, and the text on it."""
    texts = []
    if watch.running and not watch.at_repl:
        watch.upside_down, texts = watch.execute(_READ)
    return watch.screen(), [] if watch.dark else [Text(*text) for text in texts]


def lettered(picture: Image.Image, texts: list[Text], columns: int, rows: int) -> list[list[Cell]]:
    picture = picture.copy()
    colors = [_ink_and_paper(picture.crop(text.area)) for text in texts]
    for text, (_, paper) in zip(texts, colors):
        picture.paste(paper, text.area)
    grid = braille.cells(picture, columns, rows)
    across, down = len(grid[0]) / picture.width, len(grid) / picture.height
    for text, (ink, paper) in zip(texts, colors):
        row = grid[min(len(grid) - 1, int((text.top + text.height / 2) * down))]
        # Letters are narrower here, so the text keeps its alignment and not its extent.
        left, _, right, _ = text.area
        spare = text.box_width - (right - left)
        alignment = (left - text.box_left) / spare if spare else 0.5
        start = text.box_left * across + (text.box_width * across - len(text.text)) * alignment
        for column, character in zip(range(max(0, round(start)), len(row)), text.text):
            shown = _readable(character) + _STRIKE * text.struck
            row[column] = (shown, paper, ink) if character in icons.KEYS else (shown, ink, paper)
    return grid


def _readable(character: str) -> str:
    known = ord(character) < 127 or ord(character) in icons.ACCENTED
    character = character.translate(_ICONS) if known else "?"
    return character if character.isprintable() else " "


def _ink_and_paper(crop: Image.Image) -> tuple[Color, Color]:
    paper = crop.crop((crop.width - 1, 0, crop.width, 1)).tobytes()
    pixels = crop.tobytes()
    others = (pixels[at : at + 3] for at in range(0, len(pixels), 3))
    # E-paper may not show the text yet.
    ink = next((color for color in others if color != paper), bytes(255 - part for part in paper))
    return tuple(ink), tuple(paper)
