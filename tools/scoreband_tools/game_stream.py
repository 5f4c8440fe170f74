"""A dumped game as the records that a watch stores, checked by the firmware's own replay."""

import base64
import json
import struct
from collections.abc import Iterator
from typing import Any

from scoreband import sports
from scoreband.link.game_json import game_json
from scoreband.rules.game import LINE
from scoreband.rules.lineup import MOST_CAST
from scoreband.rules.names import check_text
from scoreband.rules.roster import ID_CHARS
from scoreband.store import archive, journal, records, saved
from scoreband.store.roster_file import RESTORED_HISTORY
from scoreband_tools.errors import Failure
from scoreband_tools.reading import blaming, excerpt

Game = dict[str, Any]

_EVENT_HEAD = struct.Struct("<BIB")
# A board's floats are single precision.
_FLOAT_SLACK = 0.001
# The parts of an open game's state that its log does not settle.
_UP_TO_THE_ROSTER = {"ultimate": ("line",), "lines": ("line", "context", "ratio", "ratioMode")}


class Packed:
    """A dump's game, ready for a watch."""

    def __init__(self, game: Game) -> None:
        self._stream, self._seconds = pack_game(game), game["seconds"]
        self.id: str = game["id"]
        self.started: int | None = game["started"]
        self.open: bool = game["open"]
        self.begun = bool(plays(game))
        self.has_lines = "cast" in game  # Its points count towards the roster.
        self.log = played_log(game)
        self.filed_stream = self._stream + (
            saved.pack_seal(saved.Saved(self._stream)) if self.open else b""
        )
        note = json.loads(records.seal(self.filed_stream))
        self.summary = (
            self.started,
            note[archive.COMPLETE],
            *note[archive.RESULT :],
            self._seconds,
        )

    def history(self) -> list[dict[str, Any]]:
        """The entries that its points give a roster's history."""
        lineup = saved.Saved(self._stream).game.lineup if self.has_lines else None
        return [*map(json.loads, lineup.history(self.started or 0))] if lineup else []

    def linked_stream(self) -> bytes:
        """As `filed_stream`, for a game whose points continue the restored history."""
        stream = self.filed_stream
        unsealed = stream[: -len(records.pack_seal(0, records.seal(stream)))]
        return unsealed + saved.pack_seal(saved.Saved(stream), [RESTORED_HISTORY, 0, 0])

    def open_stream(self, now_unix: int | None) -> bytes:
        """Its clock goes on from its last event, and its date stays as it is, even if unknown."""
        anchor = max(0, now_unix - self._seconds) if now_unix else 0
        return self._stream + records.pack_anchor(self._seconds, anchor, self.started or 0)


def plays(game: Game) -> list[dict[str, Any]]:
    """Its points or its darts."""
    found: list[dict[str, Any]] = game[sports.rules(game["game"]).PLAYS]
    return found


def played_log(game: Game) -> bytes:
    """Its log without the lines chosen at its end, since filing a game adds one."""
    size = end = 0
    for kind, _, data in events(game):
        size += _EVENT_HEAD.size + len(data)
        end = end if kind == LINE else size
    return base64.b64decode(game["log"])[:end]


def pack_game(game: Game) -> bytes:
    """Raises Failure unless the game's log, played again, gives all that the dump says of it."""
    _check_inputs(game)
    try:
        stream = _stream(game)
        replayed = saved.Saved(stream).checked()
        if replayed.damage:
            raise ValueError
        expected = json.loads("".join(game_json(replayed, game["open"], stream)))
    except (ValueError, LookupError, struct.error):
        raise Failure("log and setup make no game")
    if game["open"] and "cast" in game:
        for key in _UP_TO_THE_ROSTER.get(game["game"], ()):
            expected["state"][key] = game["state"][key]
    for key, value in expected.items():
        _compare(key, game.get(key), value)
    return stream if game["open"] else stream + saved.pack_seal(replayed)


def first_setup(game: Game) -> dict[str, Any]:
    setup: dict[str, Any] = game["firstSetup" if "firstSetup" in game else "setup"]
    return setup


def events(game: Game) -> Iterator[tuple[int, int, bytes]]:
    log, at = base64.b64decode(game["log"], validate=True), 0
    while at < len(log):
        kind, seconds, length = _EVENT_HEAD.unpack_from(log, at)
        at += _EVENT_HEAD.size + length
        yield kind, seconds, log[at - length : at]


def _check_inputs(game: Game) -> None:
    if len(game["log"]) > 2 * journal.MOST_BYTES:
        raise Failure("log is longer than a game can be")
    rules, setup = sports.rules(game["game"]), first_setup(game)
    with blaming("firstSetup" if "firstSetup" in game else "setup"):
        rules.check_setup({key: setup.get(key) for key in rules.setup_keys()})
    if len(game.get("cast", ())) > MOST_CAST:
        raise Failure(f"cast has more than {MOST_CAST} players")
    for index, player in enumerate(game.get("cast", ())):
        with blaming(f"cast[{index}]"):
            check_text("id", player["id"], ID_CHARS)
            check_text("name", player["name"])


def _stream(game: Game) -> bytes:
    setup = saved.pack_setup(game["game"], first_setup(game))
    parts = [saved.pack_head(int(game["id"], 16), setup)]
    if game["started"]:
        parts.append(records.pack_anchor(0, 0, game["started"]))
    last = 0
    for kind, last, data in events(game):
        parts.append(records.pack(kind, last, data))
    cast = ["{id}\t{name}".format_map(player) for player in game.get("cast", ())]
    return b"".join(parts + saved.pack_cast(last, cast))


def _compare(key: str, given: Any, expected: Any) -> None:
    # Not ==, which takes true for 1.
    if repr(given) == repr(expected):
        return
    if isinstance(expected, dict) and isinstance(given, dict):
        for name, value in expected.items():
            _compare(f"{key}.{name}", given.get(name), value)
    elif isinstance(expected, list) and isinstance(given, list):
        for index, (one, value) in enumerate(zip(given, expected)):
            _compare(f"{key}[{index}]", one, value)
        if len(given) != len(expected):
            raise Failure(f"{key} has {len(given)}, but its setup and log give {len(expected)}")
    elif not (isinstance(expected, float) and _is_near(given, expected)):
        raise Failure(f"{key} is {excerpt(given)}, but its setup and log give {excerpt(expected)}")


def _is_near(given: Any, expected: float) -> bool:
    least, most = expected - _FLOAT_SLACK, expected + _FLOAT_SLACK
    return type(given) in (int, float) and least < given < most
