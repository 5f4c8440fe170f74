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
    word: str = "",
) -> "Row":
    """Choosing it takes the next of a few choices, or opens a number."""

    def edit() -> None:
        if isinstance(allowed, range):
            app.show(load("ui.number").Number(app, label, allowed, value, change))
        else:
            change(allowed[(allowed.index(value) + 1) % len(allowed)])

    if isinstance(value, bool):
        return label, "on" if value else "off", edit
    return label, word or str(value), edit


def rows(
    app: "App",
    labels: str,
    fields: "Fields",
    values: "Json",
    change: "Callable[[str, Any], object]",
    words: "dict[Any, str] | None" = None,
) -> "list[Row]":
    """A row for each "key Label" between bars that is among the fields. 0 reads "none"."""
    found, shown = [], words or {}
    for pair in labels.split("|"):
        key, label = pair.split(" ", 1)
        for field in fields:
            if field[0] == key:
                value = values[key]
                word = shown.get(value, "none" if value == 0 else "")
                found.append(row(app, label, field[1], value, _setter(change, key), word))
                break
    return found


def _setter(change: "Callable[[str, Any], object]", key: str) -> "Callable[[Any], object]":
    return lambda value: change(key, value)
