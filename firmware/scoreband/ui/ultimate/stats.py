"""An ultimate game's figures, then its points."""

from scoreband import meanwhile
from scoreband.modules import load
from scoreband.ui.screen import minutes_seconds
from scoreband.ui.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.app import App
    from scoreband.rules.ultimate import Rules


def show(app: "App", game: "Rules") -> None:
    # As a string for each page, so that a filed game need not stay in memory.
    pages: list[str] = []
    sheet = Sheet(app, "Stats", lambda: (line for page in pages for line in page.split("\n")[1:]))
    for at, row in enumerate(_rows(game, sheet.per_page())):
        meanwhile()
        start = pages.pop() if at % sheet.per_page() else ""
        pages.append(start + "\n%s\t%s" % row)
    sheet.count = at + 1
    sheet.describe = lambda line: tuple(line.split("\t")) + (None,)
    app.show(sheet)


def _rows(game: "Rules", per_page: int) -> "Iterator[tuple[str, str]]":
    play = game.play

    def pair(values: "list[int] | list[str]") -> str:
        return "".join(" " * (8 - len(str(one))) + str(one) for one in values)

    rows = [
        (f"Point {play.points + 1}" if not game.complete else "Final", f"Game to {play.target}"),
        ("", pair(load("ui.names").short_names(game.setup["teams"], 7))),
        ("Goals", pair(play.score)),
        ("Breaks", pair(play.breaks)),
        ("Holds", pair([play.score[team] - play.breaks[team] for team in (0, 1)])),
    ]
    left = game.timeouts_left()
    if left:
        rows.append(("TO left", pair(left)))
    for label, value in rows + [("", "")] * (-len(rows) % per_page if play.points else 0):
        yield label, value
    score = [0, 0]
    for index in range(play.points):
        team, pulled, ratio, _, _, length, second, _ = play.point(index)
        if index % (per_page - 1) == 0:
            yield "Score Half Ratio", "Time"
        score[team] += 1
        label = "%-6s%-5d%-3s" % (
            f"{score[0]}-{score[1]}",
            1 + second,
            game.ratio_label(ratio) or "",
        )
        yield label + ("break" if team == pulled else ""), minutes_seconds(length)
