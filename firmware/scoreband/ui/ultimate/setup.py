"""Setting up an ultimate game."""

from scoreband.modules import load
from scoreband.ui import form
from scoreband.ui.menu import Menu, borrow, bound, opener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.ui.menu import Row

_USUAL = (
    "firstPull First pull|startRatio Start ratio|openCount Open players|fmpCount FMP players|"
    "target Game to|halfAt Half at|lines Lines|format Format"
)
_MORE = (
    "firstEnd Team A defends|perSide Players a side|ratioRule Ratio rule|winByTwo Win by two|"
    "pointCap Point cap|halfCapMin Half cap, min|softCapMin Soft cap, min|"
    "hardCapMin Hard cap, min|timeouts Timeout limit|timeoutsPer Timeouts per|"
    "timeoutSec Timeout, s|halftimeMin Halftime, min|lineUpSec Line-up at, s|"
    "readySec Ready at, s|pullSec Pull at, s"
)
_WORDS = {"O": "Open", "F": "FMP", "wfdf": "WFDF", "usau": "USAU", "abba": "ABBA"}


def show(app: "App", setup: "Json | None" = None) -> None:
    values = load("ui.starting").starting_values(app, "ultimate", setup, {})
    teams = values["teams"]

    def change(key: str, value: "Any") -> None:
        formats = load("rules.formats")
        usual_half = values["halfAt"] == formats.usual_half(values["format"], values["target"])
        values[key] = value
        if key == "format":
            values.update(formats.format_values(value))
        elif key == "target" and usual_half:
            values["halfAt"] = formats.usual_half(values["format"], value)

    def rename(team: int) -> None:
        def done(name: str) -> None:
            teams[team] = name

        opener(app, "naming", "ultimate", teams[team], done, [])()

    def describe(label: str) -> "Row":
        words: dict[Any, str] = dict(_WORDS, a=teams[0], b=teams[1])
        if label.startswith("pointCap"):
            words[0] = "+2"  # With no point cap of its own, win by two stops two past the target.
        fields = borrow(app, "rules.ultimate_fields").FIELDS
        return form.rows(app, label, fields, values, change, words)[0]

    def show_menu(heading: str, source: "Callable[[], list[Any]]") -> None:
        menu = Menu(app, heading, source)
        menu.describe = describe
        app.show(menu)

    def rows() -> "list[Any]":
        found: list[Any] = [("Start", "", opener(app, "starting", "ultimate", values))]
        found += [(f"Team {'AB'[team]}", teams[team], bound(rename, team)) for team in (0, 1)]
        more = bound(show_menu, "More rules", lambda: _MORE.split("|"))
        return found + _USUAL.split("|") + [("More rules", "", more)]

    show_menu("Ultimate", rows)
