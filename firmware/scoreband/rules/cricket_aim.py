"""Where the thrower is likely to aim, which is where dart entry puts its cursor."""

from scoreband.rules.cricket import NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.cricket import Rules


def live_columns(game: "Rules") -> list[int]:
    return [column for column, marks in enumerate(zip(*game.marks)) if min(marks) < 3]


def likely_column(game: "Rules", live: list[int]) -> int:
    """The number just hit; else one to score on, when behind; else the highest still to close."""
    for index in range(game.darts - 1, game.darts - 1 - game.darts % 3, -1):
        number = game.dart(index) & 31
        if number >= 15 and NUMBERS.index(number) in live:
            return NUMBERS.index(number)
    seat = game.turn()[1]
    own, points = game.marks[seat], game.points
    to_close = [column for column in live if own[column] < 3]
    best = min(points) if game.setup["cutThroat"] else max(points)
    if points[seat] == best and to_close:
        return to_close[0]
    scoring = [column for column in live if own[column] == 3]
    if scoring:
        return scoring[0]
    for column in to_close:
        if any(marks[column] < 3 for marks in game.marks if marks is not own):
            return column
    return to_close[0]
