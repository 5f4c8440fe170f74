"""An ultimate game's figures, then its points."""

from scoreband.ui.menu import Sheet
from scoreband.ui.screen import minutes_seconds, shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.app import App
    from scoreband.rules.ultimate import Rules
    from scoreband.ui.menu import Row


def show(app: "App", game: "Rules") -> None:
    sheet = Sheet(app, "Stats", lambda: _rows(game, sheet.per_page()))
    app.show(sheet)


def _rows(game: "Rules", per_page: int) -> "Iterator[Row]":
    play, state = game.play, game.state()

    def pair(values: "list[int] | list[str]") -> str:
        return "".join(" " * (8 - len(str(one))) + str(one) for one in values)

    rows = [
        (f"Point {state['point']}" if not game.complete else "Final", f"Game to {play.target}"),
        ("", pair([shorten(name, 7) for name in game.setup["teams"]])),
        ("Goals", pair(play.score)),
        ("Breaks", pair(play.breaks)),
        ("Holds", pair([state["holds"]["a"], state["holds"]["b"]])),
    ]
    left = game.timeouts_left()
    if left:
        rows.append(("TO left", pair(left)))
    for label, value in rows + [("", "")] * (-len(rows) % per_page if play.points else 0):
        yield label, value, None
    score = [0, 0]
    for index, (team, pulled, ratio, _, _, length, second, _) in enumerate(play.points):
        if index % (per_page - 1) == 0:
            yield "Score Half Ratio", "Time", None
        score[team] += 1
        label = "%-6s%-4d%-3s" % (
            f"{score[0]}-{score[1]}",
            1 + second,
            game.ratio_label(ratio) or "",
        )
        yield label + ("break" if team == pulled else ""), minutes_seconds(length), None
