"""A dartboard, with each bed shaded by its share of the darts and marked with their count."""

from collections import Counter
from math import ceil, cos, radians, sin

import drawsvg as draw
from markupsafe import Markup

from scoreband_sim.dart_beds import BULLS, NUMBERS_RADIUS, RADIUS, RINGS, SECTOR_DEGREES, SECTORS
from scoreband_tools.report.charts import inline, text

_SHADES = 5
_HALF_DIGIT = 6  # From the middle of a line of figures to its baseline.


def shapes() -> Markup:
    """What every map refers to, once in a page: the empty board, and the beds of its 20."""
    drawing = draw.Drawing(0, 0, class_="shapes", aria_hidden="true")
    for letter in "STD":
        drawing.append_def(_beds(letter))
    wires = draw.Group(id="wires")
    for sector, number in enumerate(SECTORS):
        wires.extend([_turned(letter, sector) for letter in "STD"])
        wires.append(text(number, *_label_place(NUMBERS_RADIUS, sector), "sector"))
    drawing.append_def(wires)
    return inline(drawing)


def heat_map(hits: Counter[str]) -> Markup:
    most = max((count for dart, count in hits.items() if dart != "M"), default=1)

    def shade(dart: str) -> str:
        return f"h{ceil(_SHADES * hits[dart] / most)}"

    drawing = draw.Drawing(2 * RADIUS, 2 * RADIUS, origin="center", class_="board")
    drawing.append(draw.Use("wires", 0, 0, class_="h0"))
    # A single does not say which of its two beds it was in. The outer one has the count.
    middles = {letter: (inner + outer) / 2 for letter, inner, outer in RINGS}
    places = {}
    for sector, number in enumerate(SECTORS):
        for letter, radius in middles.items():
            if hits[dart := f"{letter}{number}"]:
                drawing.append(_turned(letter, sector, shade(dart)))
                places[dart] = _label_place(radius, sector)
    inner = 0
    for dart, radius in BULLS:
        drawing.insert(1, draw.Circle(0, 0, radius, class_=shade(dart)))
        if hits[dart]:
            places[dart] = _label_place(inner and (inner + radius) / 2, 0)
        inner = radius
    for dart, place in places.items():
        drawing.append(text(_short(hits[dart]), *place, f"on-{shade(dart)}"))
    return inline(drawing)


def _beds(letter: str) -> draw.Path:
    path = draw.Path(id=f"bed-{letter}")
    edge = SECTOR_DEGREES / 2
    for inner, outer in (ring[1:] for ring in RINGS if ring[0] == letter):
        path.M(*_point(outer, -edge)).A(outer, outer, 0, 0, 1, *_point(outer, edge))
        path.L(*_point(inner, edge)).A(inner, inner, 0, 0, 0, *_point(inner, -edge)).Z()
    return path


def _turned(letter: str, sector: int, class_: str | None = None) -> draw.Use:
    turn = f"rotate({sector * SECTOR_DEGREES})"
    return draw.Use(f"bed-{letter}", None, None, transform=turn, class_=class_)


def _point(radius: float, degrees: float) -> tuple[float, float]:
    angle = radians(degrees)
    return round(radius * sin(angle), 1), round(-radius * cos(angle), 1)


def _label_place(radius: float, sector: int) -> tuple[int, int]:
    x, y = _point(radius, sector * SECTOR_DEGREES)
    return round(x), round(y) + _HALF_DIGIT


def _short(count: int) -> str:
    return str(count) if count < 1000 else f"{count / 1000:.0f}k"
