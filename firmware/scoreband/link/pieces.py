"""JSON in pieces, since a long text may not fit a fragmented heap."""

from scoreband.rules.fields import to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.rules.fields import Json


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
