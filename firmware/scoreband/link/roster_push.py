"""Replaces the roster, whole or not at all, and keeps the old one to be had back."""

import json

from scoreband import history
from scoreband.modules import pack_closely
from scoreband.rules import strict_json
from scoreband.rules.fields import YES_NO, Refused, check_keys, fill
from scoreband.rules.roster import (
    ENTRY_BYTES,
    MOST_HISTORY,
    MOST_PLAYERS,
    check_entry,
    check_newcomer,
    check_player,
)
from scoreband.rules.squad import CONTEXTS, RATIO_MODES, RATIOS, Squad
from scoreband.store import files, records, roster_file
from scoreband.store.roster_file import HISTORY_PATH, PREVIOUS_PATH, RESTORED_HISTORY
from scoreband.team_editor import TeamEditor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, BinaryIO

    from scoreband.rules.fields import Fields
    from scoreband.scorer import Scorer

HEAD_FIELDS: "Fields" = (
    ("players", range(MOST_PLAYERS + 1), 0),
    ("keepHistory", YES_NO, False),
    ("restored", range(-1, MOST_HISTORY + 1), -1),
    ("nextContext", CONTEXTS, "O"),
    ("nextRatio", RATIO_MODES, RATIOS[0]),
)


def push(scorer: "Scorer", path: str) -> None:
    """The file has a line of JSON for its head, for each player, and for each history entry."""
    old, new = scorer.team().roster, Squad()
    with open(path, "rb") as file:
        given = _read_line(file)[1]
        if not isinstance(given, dict):
            raise Refused("a roster must start with an object")
        check_keys(given, [field[0] for field in HEAD_FIELDS])
        head = fill(given, HEAD_FIELDS)
        for _ in range(head["players"]):
            player = check_player(_read_line(file)[1])
            check_newcomer(player, new.players)
            new.players.append(player)
        roster_file.close_up(new)
        new.next_context, new.next_ratio = head["nextContext"], head["nextRatio"]
        if head["keepHistory"]:
            _continue_history(old, new)
        else:
            new.continued = head["restored"] >= 0
            new.history = RESTORED_HISTORY if new.continued else old.edition + 1
            path = HISTORY_PATH % new.history
            pack_closely(False)
            files.replace(path, _history(scorer, new, file, head["restored"]))
            pack_closely(True)
            if not files.read(path, 0, 1):
                files.remove(path)
    _swap(scorer, new)


def bring_back(scorer: "Scorer") -> None:
    path = PREVIOUS_PATH % scorer.team().roster.previous
    if not files.exists(path):
        raise Refused("no roster has been replaced")
    _swap(scorer, roster_file.load(scorer.salvage, path))


def _continue_history(old: Squad, new: Squad) -> None:
    new.history, new.skipped = old.history, old.skipped
    new.continued, new.last_ratio = old.continued, old.last_ratio
    recency = {player.id: player.recency for player in old.players}
    for player in new.players:
        player.stand(player.available, recency.get(player.id, 0))


def _read_line(file: "BinaryIO") -> "tuple[bytes, Any]":
    line = file.readline(ENTRY_BYTES + 1)
    if len(line) > ENTRY_BYTES and line[-1:] != b"\n":
        raise Refused(f"a player or history entry may take at most {ENTRY_BYTES} bytes")
    line = line.strip()
    return line, strict_json.parse(strict_json.decode(line)) if line else None


def _history(scorer: "Scorer", new: Squad, file: "BinaryIO", restored: int) -> "Iterator[bytes]":
    """A history that ends with the open game's points leaves those to the game, and its undo.

    A restored one leaves all but its first entries to the filed games.
    """
    lineup, found = scorer.team().lineup, scorer.open
    latest = {player.id: 0 for player in new.players}
    own, held_from, held, count = iter(history.of_open_game(scorer)), file.tell(), 0, 0
    holding = bool(lineup)
    while True:
        line, entry = _read_line(file)
        if (
            holding
            and line
            and lineup
            and held < lineup.points()
            and entry == json.loads(next(own))
        ):
            held += 1
            continue
        if held and not (not line and lineup and held == lineup.points()):
            # They were not the end after all.
            file.seek(held_from)
            holding, held = False, 0
            continue
        if not line:
            break
        count += 1
        if count > MOST_HISTORY and restored < 0:
            raise Refused(f"a history has at most {MOST_HISTORY} entries")
        for one in check_entry(entry)["line"]:
            if one in latest:
                latest[one] = count
        if entry.get("ratio") in RATIOS:
            new.last_ratio = RATIOS.index(entry["ratio"])
        if not 0 <= restored < count:
            yield records.pack(records.VALUE, 0, line)
        own, held_from = iter(history.of_open_game(scorer)), file.tell()
    order = sorted(set(latest.values()) | {0})
    for player in new.players:
        player.stand(player.available, order.index(latest[player.id]))
    if found and lineup and not held:
        new.skipped = (found.id, lineup.points(), found.seconds)


def _swap(scorer: "Scorer", new: Squad) -> None:
    team = TeamEditor(scorer)
    old, lineup, next_point = team.roster, team.lineup, team.next_point(exported=True)
    new.edition = old.edition
    new.previous = old.edition + 1
    files.replace(PREVIOUS_PATH % new.previous, roster_file.packed(old, team.snapshot()))
    for player in new.players:
        place = lineup.find(player.id) if lineup else -1
        if lineup and place >= 0:
            player.points -= lineup.counts[place]

    def swap() -> None:
        team.roster = new

    wanted, found = (new.next_context, new.next_ratio), scorer.open
    caller: Any = found.game if found and found.sport == "lines" else None
    moves_on = caller and caller.has_choice() and team.next_point() != wanted != next_point
    # `next` clears the line, so it then needs no mending.
    team.change(swap, newcomers=len(new.players), pushed=True, mend_line=not moves_on)
    if moves_on:
        scorer.do({"cmd": "next", "context": wanted[0], "ratio": wanted[1]})
    needed = (HISTORY_PATH % old.history, HISTORY_PATH % new.history, PREVIOUS_PATH % new.previous)
    for name in files.names(files.DATA):
        path = f"{files.DATA}/{name}"
        if (name.startswith("history") or name.startswith("previous")) and path not in needed:
            files.remove(path)
