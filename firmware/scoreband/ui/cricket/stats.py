"""Standings in the game and the match."""

from scoreband.ui.menu import Sheet
from scoreband.ui.names import short_names
from scoreband.ui.screen import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.cricket import Rules


def _table(game: "Rules", columns: int, heading: str, figures: list[str]) -> list[str]:
    names = short_names(game.names, columns - 3 - max(len(one) for one in figures))
    order = sorted(zip(game.ranks(), range(len(names))))
    rows = [spread(f"{rank} {names[seat]}", figures[seat], columns) for rank, seat in order]
    return [spread("", heading, columns)] + rows


def result_rows(game: "Rules", columns: int) -> list[str]:
    """A heading, then each player's place, points, match points and place in the match."""
    match = zip(game.points, game.match_points(), game.match_ranks())
    return _table(game, columns, "Pts    Match", ["%4d %3d (#%d)" % row for row in match])


def show(app: "App", game: "Rules") -> None:
    columns = app.painter.width // app.painter.small.width
    figures = [
        "%4d %d.%02d" % ((points,) + divmod(game.mpr_hundredths(seat), 100))
        for seat, points in enumerate(game.points)
    ]
    lines = _table(game, columns, "Pts  MPR", figures)
    if game.complete or game.setup["gameNumber"] > 1:
        lines += result_rows(game, columns)
    app.show(Sheet(app, "Standings", lambda: [(line, "", None) for line in lines]))
