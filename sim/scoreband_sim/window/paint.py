"""The window's colours and lettering."""

from functools import cache

import pygame

BACKGROUND = "#20242b"
TEXT = "#f2f2ee"
FAINT = "#a3abb8"
ACCENT = "#ffd23f"


@cache
def font(size: int) -> pygame.font.Font:
    return pygame.font.Font(None, size)


def write(
    surface: pygame.Surface,
    text: str,
    size: int,
    color: str,
    most_width: int | None = None,
    **anchor: tuple[float, float],
) -> None:
    """`anchor` is one of a `Rect`'s points, such as `center`. Wide text shrinks, then is cut."""
    text = "".join(character if character.isprintable() else "?" for character in text)
    smallest = size * 2 // 3
    while most_width and font(size).size(text)[0] > most_width:
        if size > smallest:
            size -= 1
        else:
            text = text[:-2] + "…"
    image = font(size).render(text, True, color)
    surface.blit(image, image.get_rect(**anchor))
