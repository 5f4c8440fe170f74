"""The history of points, and playing time."""

import json

from scoreband import history
from scoreband.ui.lines import RATIO_WORDS
from scoreband.ui.menu import Sheet, wrap
from scoreband.ui.names import short_names
from scoreband.ui.paint import PLAIN, RIGHT, SELECTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.app import App
    from scoreband.rules.lines import Rules
    from scoreband.ui.menu import Row

_NAME_COLUMNS = 9


def show(app: "App", game: "Rules | None" = None) -> None:
    """A filed game's points, or else the roster's latest."""
    scorer = app.scorer
    lineup = game.lineup if game else scorer.team().lineup
    known = (
        {lineup.cast[at]: lineup.cast[at + 1] for at in range(0, len(lineup.cast), 2)}
        if lineup
        else {}
    )
    if not game:
        known.update({player.id: player.name for player in scorer.team().roster.players})
    ids = sorted(known)
    names = dict(zip(ids, short_names([known[one] for one in ids], 7)))

    def rows() -> "Iterator[Row]":
        entries = game.lineup.history(0, newest_first=True) if game else history.recent(scorer)
        for age, text in enumerate(entries):
            entry = json.loads(text)
            ratio = entry.get("ratio", "auto")
            when = f"{age + 1} ago" if age else "last"
            yield f"{entry.get('context', 'O')} {RATIO_WORDS.get(ratio, ratio)}", when, None
            # A no-break space keeps a name in one piece.
            line = " ".join(names.get(one, "?").replace(" ", "\xa0") for one in entry["line"])
            for part in wrap(line, sheet.columns() - 1):
                yield " " + part, "", None

    sheet = Sheet(app, "Points", rows)
    sheet.empty = "No points yet"
    app.show(sheet)


class PlayingTime(Sheet):
    def __init__(self, app: "App") -> None:
        team = app.scorer.team()
        players = team.roster.players
        names = short_names([player.name for player in players], _NAME_COLUMNS)
        self._bars = sorted(
            (player.gender, -team.total(player), name) for player, name in zip(players, names)
        )
        self._most = max([-bar[1] for bar in self._bars] + [1])
        super().__init__(app, "Points played", lambda: [("", "", None)] * len(players))

    def draw_row(self, index: int, y: int, height: int) -> None:
        page, font = self.page, self.font
        gender, points, name = self._bars[index]
        start, figure = (_NAME_COLUMNS + 3) * font.width, 4 * font.width
        length = -points * (page.width - start - figure) // self._most
        page.text(0, y, start, height, f"{gender} {name}", font)
        page.text(page.width - figure, y, figure, height, str(-points), font, PLAIN, RIGHT)
        page.text(start, y + height // 4, max(1, length), height // 2, "", font, SELECTED)
