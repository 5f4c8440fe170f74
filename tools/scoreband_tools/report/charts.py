"""Charts as inline SVG. Their colours come from the page's style sheet, by class."""

from dataclasses import dataclass
from math import ceil

import drawsvg as draw
from markupsafe import Markup

from scoreband.rules.ultimate_play import TEAMS
from scoreband_tools.report import cricket, ultimate
from scoreband_tools.report.games import Game

# About a phone's width in pixels, so that lettering is never shrunk much.
_WIDTH = 340
_LETTER_WIDTH = 6.4
_LINE_HEIGHT = 13
_FLOW_HEIGHT = 160
_MOST_LABELLED_COLUMNS = 36
MOST_MARGINS = 20


@dataclass(frozen=True)
class _Scale:
    """Maps 0 to `start` and `most` to `end`."""

    most: int
    start: float
    end: float

    def __call__(self, value: float) -> int:
        return round(self.start + (self.end - self.start) * value / self.most)

    def ticks(self, room: int) -> range:
        steps = (1, 2, 5, 10, 20, 50, 100)
        step = next((step for step in steps if self.most <= step * room), ceil(self.most / room))
        return range(0, self.most + 1, step)


def inline(drawing: draw.Drawing) -> Markup:
    return Markup(drawing.as_svg(header="").replace("\n", ""))


def text(words: object, x: float, y: float, class_: str | None = None) -> draw.Text:
    return draw.Text(str(words), None, x, y, class_=class_)


def score_flow(game: Game) -> Markup:
    scores = {side: [0] + [point["score"][side] for point in game.plays] for side in TEAMS}
    x = _Scale(len(game.plays), 24, _WIDTH - 24)
    flags = _stack_flags(game, x)
    top = 10 + _LINE_HEIGHT * max((lane + 1 for *_, lane in flags), default=0)
    bottom = top + _FLOW_HEIGHT
    y = _Scale(max(goals[-1] for goals in scores.values()), bottom, top)
    drawing = draw.Drawing(_WIDTH, bottom + 32)
    grid = draw.Path(class_="grid")
    drawing.append(grid)
    for goals in y.ticks(6):
        grid.M(x(0), y(goals)).H(x.end)
        drawing.append(text(goals, 10, y(goals) + 4))
    drawing.extend([text(played, x(played), bottom + 15) for played in x.ticks(8)])
    drawing.append(text("Points played", _WIDTH // 2, bottom + 29))
    for label, at, right, lane in flags:
        baseline = top - 8 - _LINE_HEIGHT * lane
        drawing.append(draw.Path(class_="pole").M(at, baseline - 9).V(bottom))
        drawing.append(text(label, right, baseline, "flag"))
    for side, goals_so_far in scores.items():
        corners = [(x(played), y(goals)) for played, goals in enumerate(goals_so_far)]
        drawing.append(draw.Lines(*(part for xy in corners for part in xy), class_=f"run {side}"))
    for side in TEAMS:
        drawing.append(_breaks(game, side, x, y))
    drawing.extend(_final_scores(game, x, y))
    return inline(drawing)


def _stack_flags(game: Game, x: _Scale) -> list[tuple[str, int, int, int]]:
    """Label, pole, the label's right edge and its lane. One that would overlap goes a lane up."""
    flags: list[tuple[str, int, int, int]] = []
    for played, names in ultimate.milestones(game).items():
        label = ", ".join(names).capitalize()
        width = round(_LETTER_WIDTH * len(label))
        right = max(width, x(played) - 4)
        under = [lane for _, _, edge, lane in flags if edge + 8 > right - width]
        flags.append((label, x(played), right, max(under, default=-1) + 1))
    return flags


def _breaks(game: Game, side: str, x: _Scale, y: _Scale) -> draw.Path:
    """Circles for the first team and diamonds for the second."""
    path = draw.Path(class_=f"breaks {side}")
    for played, point in enumerate(game.plays, 1):
        if point["break"] and point["scorer"] == side:
            across, down = x(played), y(point["score"][side])
            if side == "a":
                path.M(across - 4, down).a(4, 4, 0, 0, 0, 8, 0).a(4, 4, 0, 0, 0, -8, 0)
            else:
                path.M(across - 5, down).l(5, -5).l(5, 5).l(-5, 5).Z()
    return path


def _final_scores(game: Game, x: _Scale, y: _Scale) -> list[draw.Text]:
    score = game.state["score"]
    leader, trailer = sorted(TEAMS, key=lambda side: -score[side])
    upper = y(score[leader]) + 4
    lower = max(y(score[trailer]) + 4, upper + _LINE_HEIGHT)
    return [
        text(score[side], x.end + 15, baseline, f"final {side}")
        for side, baseline in ((leader, upper), (trailer, lower))
    ]


def margins(goals: list[int]) -> Markup:
    """A column for each game: up for a win and down for a loss."""
    low, high = min(0, *goals), max(1, *goals)
    y = _Scale(high - low, 112, 16)
    x = _Scale(max(len(goals), 6), 0, _WIDTH)
    level = y(-low)
    drawing = draw.Drawing(_WIDTH, 128 if low else 114)
    for index, margin in enumerate(goals):
        gap = (x(1) - x(0)) // 6
        left, right, end = x(index) + gap, x(index + 1) - gap, y(margin - low)
        column = draw.Path(class_="column" if margin > 0 else "column loss")
        drawing.append(column.M(left, level).V(end).H(right).V(level))
        baseline = end + 12 if margin < 0 else end - 4
        drawing.append(text(signed(margin), x(index + 0.5), baseline, "margin"))
    drawing.append(draw.Path(class_="axis").M(0, level).H(_WIDTH))
    return inline(drawing)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


def round_marks(game: Game) -> Markup:
    """A strip of columns for each player, so that eight need no colours to tell them apart."""
    seats = cricket.round_marks(game)
    rounds, strip = len(seats[0]), 62
    x = _Scale(max(rounds, 8), 0, _WIDTH)
    width = round(0.75 * _WIDTH / x.most, 1)
    unit = 27 / max(3, *(max(visits, default=0) for visits in seats))
    drawing = draw.Drawing(_WIDTH, strip * len(seats) + 26)
    columns, axes = draw.Path(class_="column"), draw.Path(class_="axis")
    drawing.extend([columns, axes])
    for seat, (name, visits) in enumerate(zip(game.setup["players"], seats)):
        floor = strip * (seat + 1) - 6
        drawing.append(text(name, 0, floor - 42, "who"))
        axes.M(0, floor).H(_WIDTH)
        for index, marks in enumerate(visits):
            middle, height = x(index + 0.5), round(unit * marks)
            if marks:
                columns.M(round(middle - width / 2, 1), floor).v(-height).h(width).V(floor)
            if rounds <= _MOST_LABELLED_COLUMNS:
                drawing.append(text(marks, middle, floor - height - 2))
    for number in _Scale(rounds, 0, 1).ticks(10)[1:]:
        across = min(x(number - 0.5), _WIDTH - 10)
        drawing.append(text(number, across, strip * len(seats) + 8))
    drawing.append(text("Round", _WIDTH // 2, strip * len(seats) + 23))
    return inline(drawing)
