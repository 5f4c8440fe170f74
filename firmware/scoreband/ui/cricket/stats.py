"""Standings in the game and the match."""

from scoreband.ui.cricket.tables import result_rows, table
from scoreband.ui.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.cricket import Rules


def show(app: "App", game: "Rules") -> None:
    columns = app.painter.width // app.painter.small.width
    figures = [
        "%4d  %d.%02d" % ((points,) + divmod(game.mpr_hundredths(seat), 100))
        for seat, points in enumerate(game.points)
    ]
    lines = table(game, columns, "Pts   MPR", figures)
    heading = "Standings, cut-throat" if game.setup["cutThroat"] else "Standings"
    sheet = Sheet(app, heading, lambda: [(line, "", None) for line in lines])
    if game.complete or game.setup["gameNumber"] > 1:
        if 2 * len(lines) > sheet.per_page():
            lines += [""] * (-len(lines) % sheet.per_page())
        lines += result_rows(game, columns)
    app.show(sheet)
