"""A dartboard: its picture, and the dart at each point. Points are measured from the bull."""

import math
from functools import cache

import pygame

from scoreband_sim.window.paint import ACCENT, BACKGROUND, TEXT, write

RADIUS = 230

_NUMBERS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
_SECTOR_DEGREES = 18
# Wider than on a real board, to be easy to click.
_BULLS = (("D25", 14), ("S25", 32))
_RINGS = (("S", 32, 102), ("T", 102, 124), ("S", 124, 174), ("D", 174, 196))
_NUMBERS_RADIUS = 213
_RED, _GREEN, _BLACK, _CREAM, _WIRE = "#d2323c", "#1f9254", "#17171a", "#ead9b0", "#8d929b"


def dart_at(x: float, y: float) -> str | None:
    distance = math.hypot(x, y)
    for dart, radius in _BULLS:
        if distance < radius:
            return dart
    sector = round(math.degrees(math.atan2(x, -y)) / _SECTOR_DEGREES) % len(_NUMBERS)
    for letter, _, outer in _RINGS:
        if distance < outer:
            return f"{letter}{_NUMBERS[sector]}"
    return "M" if distance <= RADIUS else None


@cache
def picture(lit_dart: str | None) -> pygame.Surface:
    scale = 2  # Drawn large and shrunk, for smooth edges.
    surface = pygame.Surface((2 * RADIUS * scale,) * 2)
    surface.fill(BACKGROUND)

    def point(radius: float, degrees: float) -> tuple[float, float]:
        offset = pygame.Vector2(0, -radius).rotate(degrees)
        return (RADIUS + offset.x) * scale, (RADIUS + offset.y) * scale

    rim = "#4b4326" if lit_dart == "M" else "#0b0b0d"
    pygame.draw.circle(surface, rim, point(0, 0), RADIUS * scale)
    for sector, number in enumerate(_NUMBERS):
        middle = sector * _SECTOR_DEGREES
        angles = [middle + step for step in range(-9, 10, 3)]
        for letter, inner, outer in _RINGS:
            color = ((_BLACK, _CREAM) if letter == "S" else (_RED, _GREEN))[sector % 2]
            outline = [point(outer, angle) for angle in angles]
            outline += [point(inner, angle) for angle in reversed(angles)]
            pygame.draw.polygon(
                surface, ACCENT if lit_dart == f"{letter}{number}" else color, outline
            )
            pygame.draw.polygon(surface, _WIRE, outline, width=scale)
        write(surface, str(number), 28 * scale, TEXT, center=point(_NUMBERS_RADIUS, middle))
    for (dart, radius), color in zip(reversed(_BULLS), (_GREEN, _RED)):
        pygame.draw.circle(
            surface, ACCENT if dart == lit_dart else color, point(0, 0), radius * scale
        )
        pygame.draw.circle(surface, _WIRE, point(0, 0), radius * scale, width=scale)
    return pygame.transform.smoothscale(surface, (2 * RADIUS,) * 2)
