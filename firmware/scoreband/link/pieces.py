"""JSON in pieces, since a long text may not fit a fragmented heap."""

from scoreband.rules.fields import to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from scoreband.rules.fields import Json


def reply_pieces(pairs: "list[tuple[str, Any]]") -> "Iterator[str]":
    """An object and its line's end; nothing if there are no pairs."""
    before = "{"
    for key, value in pairs:
        yield '%s"%s":' % (before, key)
        before = ","
        if key == "state":
            yield from state_pieces(value)
        elif key == "crashLog":
            yield '"'
            yield from (to_json(piece)[1:-1] for piece in value)
            yield '"'
        else:
            yield to_json(value)
    if pairs:
        yield "}\n"


def state_pieces(state: "Json | None") -> "Iterator[str]":
    """Its list of players, if it has one, comes last and one by one."""
    players = state.pop("players", ()) if state else ()
    text = to_json(state)
    if players:
        text = text[:-1] + ',"players":['
        for player in players:
            yield text + to_json(player)
            text = ","
        text = "]}"
    yield text
