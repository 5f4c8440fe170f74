"""Approves the screens as they now are, and makes the manual's pictures from them.

Look at what changed in host_tests/screens/approved before you commit it.
"""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from scoreband_sim.image import BOARDS
from scoreband_sim.listen import Listener
from scoreband_sim.live import Live
from scoreband_sim.wearer import Wearer
from scoreband_sim.window.main import Window

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"
LCD, PAPER, OLED = "m5stickc-plus2", "watchy", "esp32-oled"
SCALE, BEZEL, GAP = 2, 12, 16

Scene = tuple[str, str, str]  # A board, a subject and a name.


def on_lcd(subject: str, *names: str) -> list[Scene]:
    return [(LCD, subject, name) for name in names]


MANUAL: dict[str, list[Scene]] = {
    "hero": [
        (LCD, "ultimate", "game point"),
        (LCD, "lines", "line"),
        (LCD, "cricket", "two players, a dead number"),
    ],
    "boards": [(board, "ultimate", "rolling lines") for board in (LCD, PAPER, OLED)],
    "ultimate": on_lcd("ultimate", "setup", "rolling lines", "halftime"),
    "ultimate-caps": on_lcd("ultimate", "timeout", "soft cap due", "soft cap"),
    "lines": on_lcd("lines", "line", "picker", "playing time"),
    "lines-in-a-game": [(board, "ultimate", "roster lines") for board in (LCD, PAPER)],
    "cricket": on_lcd("cricket", "two players, a dead number", "menu", "result"),
    "watch": [*on_lcd("ultimate", "keyboard", "number"), (LCD, "watch", "history")],
}


def side_by_side(panels: Sequence[Image.Image]) -> Image.Image:
    """Enlarged, each in a bezel, on a clear ground."""
    sizes = [(SCALE * one.width + 2 * BEZEL, SCALE * one.height + 2 * BEZEL) for one in panels]
    width = sum(size[0] + GAP for size in sizes) - GAP
    strip = Image.new("RGBA", (width, max(size[1] for size in sizes)))
    x = 0
    for panel, (across, down) in zip(panels, sizes):
        y = (strip.height - down) // 2
        ground = panel.getpixel((0, panel.height - 1))
        box = (x, y, x + across - 1, y + down - 1)
        ImageDraw.Draw(strip).rounded_rectangle(box, BEZEL + 4, ground, "#6e7681", 4)
        enlarged = panel.resize(
            (SCALE * panel.width, SCALE * panel.height), Image.Resampling.NEAREST
        )
        strip.paste(enlarged, (x + BEZEL, y + BEZEL))
        x += across + GAP
    return strip


def window_picture() -> Image.Image:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    with Wearer() as wearer:
        wearer.new("cricket", players=["Ann", "Bob", "Chloé"])
        wearer.keys_in("Aac aAa Abac Aa")
        window = Window(Live(wearer, Listener(wearer, None)))
        window.step()
        wearer.wait(1)
        window.draw()
    surface = pygame.display.get_surface()
    assert surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def save(picture: Image.Image, name: str) -> None:
    picture.quantize(dither=Image.Dither.NONE).save(PICTURES / f"{name}.png", optimize=True)


def main() -> None:
    sys.path.insert(0, str(ROOT / "host_tests"))
    sheets = import_module("screens.sheets")
    scenes = {}
    for board in BOARDS:
        for subject in sheets.SUBJECTS:
            pictures = sheets.photograph(board, subject)
            sheets.approve(board, subject, pictures)
            scenes.update({(board, subject, name): one for name, one in pictures.items()})
    for name, chosen in MANUAL.items():
        save(side_by_side([scenes[scene] for scene in chosen]), name)
    save(window_picture(), "window")
    print(f"Approved {len(scenes)} screens, and renewed {PICTURES}", file=sys.stderr)


if __name__ == "__main__":
    main()
