"""Which part of a dump's history its own games hold, so that a watch need not store it twice."""

from typing import NamedTuple

from scoreband_tools.game_stream import Packed
from scoreband_tools.roster import Fields


class Split(NamedTuple):
    earlier: list[Fields]  # The entries that no game holds, which come first.
    games: set[Packed]  # Those whose points are the rest.
    telling: list[Fields]  # Enough of the rest to tell who has waited longest.


def split_history(history: list[Fields], games: list[Packed]) -> Split:
    end, linked, open_points = len(history), set(), 0
    for game in reversed(games):
        entries = game.history()
        if entries and history[max(0, end - len(entries)) : end] == entries:
            end -= len(entries)
            linked.add(game)
            open_points += len(entries) * game.open
    filed_end = len(history) - open_points
    latest = {one: at for at in range(end, filed_end) for one in history[at]["line"]}
    # The last gives the ratio, and the open game needs all of its own, for its undo.
    places = {*latest.values(), *range(max(end, filed_end - 1), len(history))}
    return Split(history[:end], linked, [history[at] for at in sorted(places)])
