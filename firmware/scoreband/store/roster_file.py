"""The roster on flash.

`roster` holds the players. `tally` holds what changes from game to game, small enough to cost
no erase, and counts only while it names the roster's edition. The history is a file of imported
entries, continued by the lines of each game that was filed with its number.
"""

import json
import struct

from scoreband.pack import collect
from scoreband.rules.fields import to_json
from scoreband.rules.squad import CONTEXTS, RATIO_MODES, Player, Squad, stand_in
from scoreband.store import files, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PATH = files.DATA + "/roster"
TALLY_PATH = files.DATA + "/tally"
HISTORY_PATH = files.DATA + "/history%d"
PREVIOUS_PATH = files.DATA + "/previous%d"
RESTORED_HISTORY = -1  # A restore files the games first, so this number is known in advance.


def load(salvage: files.Salvage, path: str = PATH) -> Squad:
    roster, count = Squad(), 0
    players = roster.players
    for kind, index, data in salvage.read(path):
        if kind == records.HEAD:
            roster.edition, roster.history, roster.previous, count, *skipped = json.loads(data)
            roster.skipped = tuple(skipped)
        elif kind == records.TALLY:
            _pad(players, count)
            _take_tally(roster, index, data)
        else:
            _pad(players, index)
            words, letters, extra = data.decode().rsplit("\t", 2)
            traits = "MW".index(letters[0]) | "hcb".index(letters[1]) << 2
            player = Player(words, traits | "ODe".index(letters[2]) << 4)
            if extra:
                player.extra = extra
            players.append(player)
    _pad(players, count)
    close_up(roster)
    if path == PATH:
        _load_tally(roster, salvage)
    return roster


def close_up(roster: Squad) -> None:
    """Made amid garbage, players cut the free heap into scraps. Copies fill its gaps instead."""
    collect()
    players = roster.players
    for at in range(len(players)):
        old = players[at]
        players[at] = new = Player(old.words[:], old.traits)
        new.points = old.points
        if old.extra:
            new.extra = old.extra
    roster.players = players[:]  # With no room to grow.


def _load_tally(roster: Squad, salvage: files.Salvage) -> None:
    headless, found = roster.players and not roster.edition, False
    for _, flags, data in salvage.read(TALLY_PATH):
        found = True
        if headless:
            roster.edition = flags >> 8
        if flags >> 8 == roster.edition & 0xFFFF:
            _take_tally(roster, flags, data)
    if headless:
        # The head was damaged. A push numbers its files by the edition that it makes.
        names = files.names(files.DATA)
        roster.history, roster.previous = (
            max([int(name[len(kind) :]) for name in names if name.startswith(kind)] or [0])
            for kind in ("history", "previous")
        )
        roster.edition = max(roster.edition, roster.history, roster.previous)
        save(roster)
    # A lost tally may have been the only word of filed games, and the flag only spares a search.
    if roster.players and not found and files.names(files.GAMES):
        roster.continued = True


def _pad(players: list[Player], count: int) -> None:
    # A damaged record leaves a stand-in, so that the other players keep their places.
    for missing in range(len(players), count):
        players.append(Player(stand_in(missing)))


def _take_tally(roster: Squad, flags: int, data: bytes) -> None:
    roster.next_context, roster.next_ratio = CONTEXTS[flags & 1], RATIO_MODES[flags >> 1 & 3]
    roster.last_ratio = (None, 0, 1)[flags >> 3 & 3]
    roster.continued = bool(flags & 32)
    for at, player in zip(range(0, len(data), 3), roster.players):
        player.points, standing = struct.unpack_from("<hB", data, at)
        player.stand(standing > 127, standing & 127)


def pack_tally(roster: Squad, standings: "list[tuple[int, int]] | None" = None) -> bytes:
    """The tally's record, with other points and recencies if they are given."""
    flags = CONTEXTS.index(roster.next_context) | RATIO_MODES.index(roster.next_ratio) << 1
    flags |= (None, 0, 1).index(roster.last_ratio) << 3 | roster.continued << 5
    data = b""
    for at, player in enumerate(roster.players):
        points, recency = standings[at] if standings else (player.points, player.recency)
        data += struct.pack("<hB", points, recency | player.available << 7)
    return records.pack(records.TALLY, (roster.edition & 0xFFFF) << 8 | flags, data)


def packed(roster: Squad, tally: bytes) -> "Iterator[bytes]":
    head = [roster.edition, roster.history, roster.previous, len(roster.players)]
    yield records.pack(records.HEAD, 0, to_json(head + list(roster.skipped)).encode())
    for index, one in enumerate(roster.players):
        row = "\t".join((one.words, one.gender + one.position[0] + one.pref[0], one.extra))
        yield records.pack(records.VALUE, index, row.encode())
    yield tally


def save(roster: Squad) -> None:
    roster.edition += 1
    files.replace(PATH, packed(roster, pack_tally(roster)))


def save_tally(roster: Squad) -> None:
    files.replace(TALLY_PATH, (pack_tally(roster),))


def replace_tally(roster: Squad | None, tally: bytes) -> None:
    """On flash, and in the roster if it is in memory."""
    files.replace(TALLY_PATH, (tally,))
    if roster:
        for _, flags, data in files.scan([], tally):
            _take_tally(roster, flags, data)
