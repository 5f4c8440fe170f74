"""The list of filed games, from their seals."""

from scoreband.rules.fields import ordered, to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.scorer import Scorer


def listing(scorer: "Scorer") -> "Iterator[str]":
    keys, store = "number id game started complete result names seconds".split(), scorer.archive()
    for number in store.numbers():
        note = store.note(number)
        if note:
            game_id, sport, started, complete, _, *rest = note
            values = (number, "%08x" % game_id, sport, started or None, complete) + tuple(rest)
            yield to_json(ordered(*zip(keys, values)))
