"""A game together with what is stored about it, and its records."""

import json
import struct

from scoreband import meanwhile, sports
from scoreband.modules import load
from scoreband.rules.fields import Refused, ordered, to_json
from scoreband.store import files, records
from scoreband.store.records import ANCHOR, CAST, FOLLOWER, HEAD, SEAL, TALLY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.rules.fields import Json
    from scoreband.rules.game import Event
    from scoreband.scorer import OpenGame
    from scoreband.store.files import Source

_SPORT_AT = 11  # After the record's own head, the format and the id.
_CAST_PLAYERS = 7  # In a record, so that the longest ids and names fit.


def pack_setup(sport: str, setup: "Json") -> bytes:
    """A byte for each field, so that an ultimate game's first file stays inline; then JSON."""
    rules = sports.rules(sport)
    rest = ordered(*setup.items())
    values = [sports.SPORTS.index(sport), len(rules.fields())]
    for key, allowed, _ in rules.fields():
        value = rest.pop(key)
        values.append(allowed.index(value) if isinstance(allowed, tuple) else value)
    return bytes(values) + to_json([part for pair in rest.items() for part in pair]).encode()


def unpack_setup(data: bytes) -> "tuple[str, Json]":
    sport, count = sports.SPORTS[data[0]], data[1]
    setup = ordered()
    for index, (key, allowed, default) in enumerate(sports.rules(sport).fields()):
        if index < count:
            value = data[2 + index]
            default = allowed[value] if isinstance(allowed, tuple) else value
        setup[key] = default
    rest = json.loads(data[2 + count :])
    for index in range(0, len(rest), 2):
        setup[rest[index]] = rest[index + 1]
    return sport, setup


def pack_head(game_id: int, packed_setup: bytes) -> bytes:
    return records.pack(HEAD, 0, struct.pack("<BI", records.FORMAT, game_id) + packed_setup)


def sport_of(stream: "Source") -> str:
    """For a whole stream, which starts with its head; "" for an empty one."""
    start = stream if isinstance(stream, bytes) else files.read(stream, 0, _SPORT_AT + 1)
    return sports.SPORTS[start[_SPORT_AT]] if start else ""


def pack_cast(now: int, cast: list[str]) -> list[bytes]:
    return [
        records.pack(CAST, now, bytes((at,)) + "\t".join(cast[at : at + _CAST_PLAYERS]).encode())
        for at in range(0, len(cast), _CAST_PLAYERS)
    ]


class Saved:
    """Replays records. Raises ValueError if they make no game."""

    def __init__(self, *sources: "Source") -> None:
        self.damage: list[int] = []
        self.seconds = 0  # The newest event's time.
        self.latest = 0  # The newest time in the stream.
        self.anchor = 0  # The date at second 0, by the clock as it is now set; 0 if unknown.
        self.started = 0  # The same, but for any time that a board with no clock chip was off.
        self.tally = self.follower = b""
        found = files.scan(self.damage, *sources)
        try:
            self._replay(found)
        except (ArithmeticError, LookupError, TypeError):
            raise ValueError("its records make no game")
        finally:
            found.close()

    def _replay(self, found: "Iterator[Event]") -> None:
        for kind, _, data in found:
            if kind == HEAD and data[0] == records.FORMAT:
                self.id = int.from_bytes(data[1:5], "little")
                self.sport, setup = unpack_setup(data[5:])
                self.game = sports.rules(self.sport)(setup)
                self.game.replay(self._events(found))
                return
        raise ValueError("no readable setup")

    def _events(self, found: "Iterator[Event]") -> "Iterator[Event]":
        for record in found:
            kind, now, data = record
            self.latest = now
            meanwhile()
            if kind < HEAD:
                self.seconds = now
                yield record
            elif kind == ANCHOR:
                self.anchor = int.from_bytes(data[:4], "little")
                self.started = int.from_bytes(data[4:], "little")
            elif kind == CAST:
                lineup, words = self.game.lineup, data[1:].decode().split("\t")
                for at in range(0, len(words) if lineup else 0, 2):
                    assert lineup
                    lineup.name(data[0] + at // 2, words[at] + "\t" + words[at + 1])
            elif kind == TALLY:
                self.tally = data
            elif kind == FOLLOWER:
                self.follower = data
            elif kind == SEAL:
                return

    def checked(self) -> "Saved":
        """Raises ValueError now for a game that would fail later, however it came about."""
        try:
            game, lineup = self.game, self.game.lineup
            game.check_setup({key: game.setup[key] for key in game.setup_keys()})
            game.last_action()
            texts = [to_json([game.setup, game.state(), game.summary()])]
            for _ in game.plays(self.started):
                pass
            if lineup and max(len(lineup.cast) - 1, *(lineup.chosen + b"\0")) >= len(
                lineup.counts
            ):
                raise IndexError
            for text in texts + (lineup.cast if lineup else []):
                load("rules.strict_json").decode(text.encode())
        except (ArithmeticError, LookupError, TypeError, Refused):
            raise ValueError("its records make no game")
        return self


def pack_seal(found: "Saved | OpenGame", history: "list[int] | None" = None) -> bytes:
    """`history` is the roster's history that the game's lines continue, and what they skip."""
    game = found.game
    note = [found.id, found.sport, found.started, game.complete, history] + game.summary()
    return records.pack_seal(found.seconds, to_json(note).encode())
