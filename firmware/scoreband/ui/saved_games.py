"""The history of filed games."""

from scoreband.modules import load
from scoreband.store import archive
from scoreband.ui.dates import local
from scoreband.ui.menu import Menu, ask, bound, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.app import App
    from scoreband.ui.menu import Row


def show(app: "App") -> None:
    def describe(number: int) -> "Row":
        note = app.scorer.archive().note(number)
        if not note:
            return "Damaged, and set aside", "", None
        unfinished = "" if note[archive.COMPLETE] or note[archive.SPORT] == "lines" else "*"
        return (
            note[archive.NAMES],
            note[archive.RESULT] + unfinished,
            bound(_show_game, app, number),
        )

    menu = Menu(
        app, "History  *unfinished", lambda: app.scorer.archive().numbers(newest_first=True)
    )
    menu.describe = describe
    menu.font, menu.empty = app.painter.small, "No saved games yet"
    app.show(menu)


def _show_game(app: "App", number: int) -> None:
    note: Any = app.scorer.archive().note(number)

    def details() -> None:
        saved = app.scorer.archive().peek(number)
        if saved:
            sport, game = saved.sport, saved.game
            del saved
            app.free(game, game.lineup)
            opener(app, sport + ".stats", game)()

    def delete() -> None:
        load("room").delete_game(app.scorer, number)
        app.back()
        app.say("Game deleted")

    started = note[archive.STARTED]
    when = "%d-%02d-%02d %02d:%02d" % local(app, started) if started else "No date"
    rows: list[Row] = [
        ("Details", note[archive.RESULT], details),
        ("Delete", "", bound(ask, app, "Delete this game for good?", delete)),
        (when, "", None),
    ]
    app.show(Menu(app, note[archive.NAMES], lambda: rows))
