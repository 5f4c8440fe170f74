"""A roster in the line caller web app's format: checking one, and sending it to a watch."""

import zlib
from collections.abc import Container
from typing import Any

from scoreband.link.transfer import MOST_UPLOAD_BYTES
from scoreband.rules import strict_json
from scoreband.rules.fields import check, to_json
from scoreband.rules.roster import (
    ENTRY_BYTES,
    MOST_HISTORY,
    MOST_PLAYERS,
    check_entry,
    check_newcomer,
    check_player,
    player_fields,
)
from scoreband.rules.squad import CONTEXTS, RATIO_MODES, Player
from scoreband_tools.connection import Connection
from scoreband_tools.errors import Failure
from scoreband_tools.progress import progress
from scoreband_tools.reading import blaming, excerpt
from scoreband_tools.transfer import upload

Roster = dict[str, Any]
Fields = dict[str, Any]

# The rest of an upload is for its head and players.
_HISTORY_BYTES = MOST_UPLOAD_BYTES - (1 + MOST_PLAYERS) * (ENTRY_BYTES + 1)


def check_roster(roster: Roster, one_push: bool = True) -> Roster:
    """The roster as a watch will give it back. Failure names whatever a watch would refuse.

    A dump's history need not fit `one_push`, since its games hold most of it.
    """
    players, history = roster["players"], roster["history"]
    check_count(len(players))
    if one_push and len(history) > MOST_HISTORY:
        raise Failure(f"history has {len(history):,} entries, and the most is {MOST_HISTORY:,}")
    checked: list[Player] = []
    for index, given in enumerate(players):
        with blaming(player_label(index, given)):
            player = check_player(given)
            check_newcomer(player, checked)
            _check_line(given)
        checked.append(player)
    for index, entry in enumerate(history):
        with blaming(f"history[{index}]"):
            _check_line(check_entry(entry))
    if one_push and len(newest_that_fit(history)) < len(history):
        raise Failure(f"history takes more than {_HISTORY_BYTES:,} bytes as compact JSON")
    return {
        "players": [
            given | player_fields(one, one.points)
            for given, one in zip(players, checked, strict=True)
        ],
        "history": history,
        "nextContext": check("nextContext", roster["nextContext"], CONTEXTS),
        "nextRatio": check("nextRatio", roster["nextRatio"], RATIO_MODES),
    }


def check_count(players: int) -> None:
    if players > MOST_PLAYERS:
        raise Failure(f"there are {players:,} players, and the most is {MOST_PLAYERS}")


def player_label(index: int, player: object) -> str:
    name = player.get("name") if isinstance(player, dict) else None
    return f"players[{index}]" + (f" ({excerpt(name)})" if name else "")


def newest_that_fit(history: list[Fields]) -> list[Fields]:
    """A watch's own games can grow its history past what one push takes."""
    room, newest = _HISTORY_BYTES, history[-MOST_HISTORY:]
    for count, entry in enumerate(reversed(newest)):
        room -= len(_line(entry))
        if room < 0:
            return newest[len(newest) - count :]
    return newest


def new_id(name: str, taken: Container[str]) -> str:
    """Seven letters and digits, as the web app's are. The same name gets the same id again."""
    seed = zlib.crc32(name.encode()) >> 4
    while f"{seed:07x}" in taken:
        seed = (seed + 1) % 16**7
    return f"{seed:07x}"


def push_roster(
    watch: Connection, roster: Roster, keep_history: bool = False, restored: int | None = None
) -> None:
    head = {
        "players": len(roster["players"]),
        "keepHistory": keep_history,
        "nextContext": roster["nextContext"],
        "nextRatio": roster["nextRatio"],
    }
    if restored is not None:
        head["restored"] = restored
    values = [head, *roster["players"], *([] if keep_history else roster["history"])]
    content = b"".join(map(_line, values))
    with progress("Sending the roster", len(content)) as advance:
        upload(watch, content, {"cmd": "putRoster"}, advance)


def _line(value: Fields) -> bytes:
    return to_json(value).encode() + b"\n"


def _check_line(value: Fields) -> None:
    text = to_json(value)
    if len(text.encode()) > ENTRY_BYTES:
        raise Failure(f"it takes more than {ENTRY_BYTES:,} bytes as compact JSON")
    strict_json.parse(text)
