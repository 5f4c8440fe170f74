"""The players in order of rank, as rows of text."""

from scoreband.ui.names import short_names
from scoreband.ui.screen import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.cricket import Rules


def table(game: "Rules", columns: int, heading: str, figures: list[str]) -> list[str]:
    names = short_names(game.names, columns - 3 - max(len(one) for one in figures))
    order = sorted(zip(game.ranks(), range(len(names))))
    rows = [spread(f"{rank} {names[seat]}", figures[seat], columns) for rank, seat in order]
    return [spread("", heading, columns)] + rows


def result_rows(game: "Rules", columns: int) -> list[str]:
    """A heading, then each player's place, points, match points and place in the match."""
    match = zip(game.points, game.match_points(), game.match_ranks())
    return table(game, columns, "Pts    Match", ["%4d %3d (#%d)" % row for row in match])
