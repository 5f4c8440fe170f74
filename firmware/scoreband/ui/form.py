"""Menu rows that edit a value."""

from scoreband.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scoreband.app import App
    from scoreband.rules.fields import Allowed, Fields, Json
    from scoreband.ui.menu import Row


def row(
    app: "App",
    label: str,
    allowed: "Allowed",
    value: "Any",
    change: "Callable[[Any], object]",
    words: "dict[Any, str] | None" = None,
) -> "Row":
    """Choosing it takes the next of a few choices, or opens a number."""

    def edit() -> None:
        if isinstance(allowed, range):
            app.show(load("ui.number").Number(app, label, allowed, value, change))
        else:
            change(allowed[(allowed.index(value) + 1) % len(allowed)])

    if isinstance(value, bool):
        return label, "on" if value else "off", edit
    return label, (words or {}).get(value, str(value)), edit


def rows(
    app: "App",
    labels: str,
    fields: "Fields",
    values: "Json",
    change: "Callable[[str, Any], object]",
    words: "dict[Any, str] | None" = None,
) -> "list[Row]":
    """A row for each "key Label" between bars that is among the fields. 0 reads "none"."""
    allowed = {field[0]: field[1] for field in fields}
    shown = {0: "none"}
    shown.update(words or {})

    def one(key: str, label: str) -> "Row":
        return row(app, label, allowed[key], values[key], lambda new: change(key, new), shown)

    pairs = (pair.split(" ", 1) for pair in labels.split("|"))
    return [one(key, label) for key, label in pairs if key in allowed]
