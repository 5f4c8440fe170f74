"""The menu of a Cricket game, with the darts that have no gesture of their own."""

from scoreband.rules.cricket import BULL, NUMBERS
from scoreband.ui.menu import Menu, bound, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.cricket import Rules
    from scoreband.ui.menu import Row


def rows(app: "App", game: "Rules", aimed: int) -> "list[Row]":
    def throw(dart: str) -> None:
        app.do({"cmd": "throw", "dart": dart})
        app.home()

    def pick_bed(number: int) -> None:
        beds = ("Single", "Double", "Treble")[: 2 if number == BULL else 3]
        rows: list[Row] = [(bed, str(number), bound(throw, f"{bed[0]}{number}")) for bed in beds]
        app.show(Menu(app, "Any dart", lambda: rows))

    def describe(number: int) -> "Row":
        return "Bull" if number == BULL else str(number), "", bound(pick_bed, number)

    def pick_number() -> None:
        menu = Menu(app, "Any dart", lambda: list(NUMBERS) + list(range(14, 0, -1)), cursor=aimed)
        menu.describe = describe
        app.show(menu)

    found: list[Row] = [("Standings", "", opener(app, "cricket.stats", game))]
    if not game.complete:
        double = f"D{NUMBERS[aimed]}"
        found[:0] = [
            ("One miss", "", bound(throw, "M")),
            ("Double", double, bound(throw, double)),
            ("Any dart", "", pick_number),
        ]
    return found
