"""Points played, as bars."""

from scoreband.ui.names import short_names
from scoreband.ui.sheet import Sheet
from scoreband.ui.styles import PLAIN, RIGHT, SELECTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.ui.menu import Row

_NAME_COLUMNS = 9


class PlayingTime(Sheet):
    def __init__(self, app: "App") -> None:
        team = app.scorer.team()
        players = team.roster.players
        names = short_names((player.name for player in players), _NAME_COLUMNS)
        # With a key, MicroPython would work it out again for every comparison.
        order = sorted((one.gender, -team.total(one), at) for at, one in enumerate(players))
        self._labels = "\t".join(f"{gender}M {names[at]}" for gender, _, at in order)
        self._points = [-points for _, points, _ in order]
        super().__init__(app, "Points played", lambda: list(range(len(self._points))))

    def describe(self, index: int) -> "Row":
        return self._labels.split("\t", index + 1)[index], str(self._points[index]), None

    def draw_row(self, row: "Row", selected: bool, y: int, height: int) -> None:
        page, font = self.page, self.font
        start, figure = (_NAME_COLUMNS + 4) * font.width, 4 * font.width
        length = int(row[1]) * (page.width - start - figure) // max(self._points + [1])
        page.text(0, y, start, height, row[0], font)
        page.text(page.width - figure, y, figure, height, row[1], font, PLAIN, RIGHT)
        page.text(start, y + height // 4, max(1, length), height // 2, "", font, SELECTED)


def show(app: "App") -> None:
    app.show(PlayingTime(app))
