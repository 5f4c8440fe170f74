"""How each watch looks: its case, its panel and its buttons."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from PIL import Image, ImageChops
from pygame import Rect

from scoreband_sim.window.paint import ACCENT, BACKGROUND, TEXT, write

SIZE = (720, 520)
_DIMMEST = 0.35


@dataclass(frozen=True)
class Case:
    shapes: list[tuple[str, Rect, int]]  # Colour, place and corner radius, from the back.
    panel: Rect
    buttons: dict[str, Rect]
    button_color: str
    tint: str = "#ffffff"  # Of the panel's white.


CASES = {
    "m5stickc-plus2": Case(
        shapes=[
            ("#11141a", Rect(220, 0, 200, 520), 0),
            ("#c98f00", Rect(24, 96, 672, 336), 38),
            ("#f7b500", Rect(24, 90, 672, 336), 38),
            ("#08080a", Rect(48, 108, 512, 300), 14),
        ],
        panel=Rect(64, 123, 480, 270),
        buttons={
            "a": Rect(584, 168, 88, 180),
            "b": Rect(250, 52, 140, 42),
            "c": Rect(490, 428, 140, 42),
        },
        button_color="#8a6100",
    ),
    "watchy": Case(
        shapes=[
            ("#11141a", Rect(250, 0, 220, 520), 0),
            ("#565d69", Rect(124, 24, 472, 472), 44),
            ("#e4e2d8", Rect(148, 48, 424, 424), 10),
        ],
        panel=Rect(160, 60, 400, 400),
        buttons={
            "a": Rect(72, 350, 56, 96),
            "b": Rect(592, 350, 56, 96),
            "c": Rect(72, 74, 56, 96),
            "d": Rect(592, 74, 56, 96),
        },
        button_color="#3d434d",
        tint="#e4e2d8",
    ),
    "esp32-oled": Case(
        shapes=[
            ("#1c5c3a", Rect(40, 24, 640, 472), 16),
            ("#1b4a94", Rect(72, 44, 576, 324), 10),
            ("#08080a", Rect(90, 64, 540, 284), 4),
        ],
        panel=Rect(104, 78, 512, 256),
        buttons={key: Rect(116 + 136 * index, 392, 80, 80) for index, key in enumerate("abcd")},
        button_color="#23262c",
        tint="#bfeaff",
    ),
}


def place(area: Rect, upside_down: bool) -> Rect:
    if not upside_down:
        return area
    return Rect(SIZE[0] - area.right, SIZE[1] - area.bottom, *area.size)


def draw_case(
    case: Case,
    picture: Image.Image,
    brightness: float,
    upside_down: bool,
    is_down: Callable[[str], bool],
) -> pygame.Surface:
    surface = pygame.Surface(SIZE)
    surface.fill(BACKGROUND)
    for color, area, radius in case.shapes:
        pygame.draw.rect(surface, color, place(area, upside_down), border_radius=radius)
    for key, area in case.buttons.items():
        area, down = place(area, upside_down), is_down(key)
        pygame.draw.rect(surface, ACCENT if down else case.button_color, area, border_radius=12)
        pygame.draw.rect(surface, TEXT, area, width=2, border_radius=12)
        write(surface, key.upper(), 40, BACKGROUND if down else TEXT, center=area.center)
    picture = ImageChops.multiply(picture, Image.new("RGB", picture.size, case.tint))
    if brightness:
        picture = picture.point(lambda level: level * (_DIMMEST + (1 - _DIMMEST) * brightness))
    panel = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
    surface.blit(pygame.transform.scale(panel, case.panel.size), place(case.panel, upside_down))
    return surface
