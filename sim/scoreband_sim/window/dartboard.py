"""A dartboard: its picture, and the dart at each point. Points are measured from the bull."""

import math
from functools import cache

import pygame

from scoreband_sim.dart_beds import BULLS, NUMBERS_RADIUS, RADIUS, RINGS, SECTOR_DEGREES, SECTORS
from scoreband_sim.window.paint import ACCENT, BACKGROUND, TEXT, write

_RED, _GREEN, _BLACK, _CREAM, _WIRE = "#d2323c", "#1f9254", "#17171a", "#ead9b0", "#8d929b"


def dart_at(x: float, y: float) -> str | None:
    distance = math.hypot(x, y)
    for dart, radius in BULLS:
        if distance < radius:
            return dart
    sector = round(math.degrees(math.atan2(x, -y)) / SECTOR_DEGREES) % len(SECTORS)
    for letter, _, outer in RINGS:
        if distance < outer:
            return f"{letter}{SECTORS[sector]}"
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
    for sector, number in enumerate(SECTORS):
        middle = sector * SECTOR_DEGREES
        angles = [middle + step for step in range(-9, 10, 3)]
        for letter, inner, outer in RINGS:
            color = ((_BLACK, _CREAM) if letter == "S" else (_RED, _GREEN))[sector % 2]
            outline = [point(outer, angle) for angle in angles]
            outline += [point(inner, angle) for angle in reversed(angles)]
            pygame.draw.polygon(
                surface, ACCENT if lit_dart == f"{letter}{number}" else color, outline
            )
            pygame.draw.polygon(surface, _WIRE, outline, width=scale)
        write(surface, str(number), 28 * scale, TEXT, center=point(NUMBERS_RADIUS, middle))
    for (dart, radius), color in zip(reversed(BULLS), (_GREEN, _RED)):
        pygame.draw.circle(
            surface, ACCENT if dart == lit_dart else color, point(0, 0), radius * scale
        )
        pygame.draw.circle(surface, _WIRE, point(0, 0), radius * scale, width=scale)
    return pygame.transform.smoothscale(surface, (2 * RADIUS,) * 2)
