"""The roster on flash.

`roster` holds the players. `tally` holds what changes from game to game, small enough to cost
no erase, and counts only while it names the roster's edition. The history is a file of imported
entries, continued by the lines of each game that was filed with its number.
"""

import json
import struct

from scoreband.rules.fields import to_json
from scoreband.rules.roster import CONTEXTS, RATIO_MODES, Player, Squad
from scoreband.store import files, records
from scoreband.store.settings import FOLDER, TALLY_PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PATH = FOLDER + "/roster"


def history_path(number: int) -> str:
    return f"{FOLDER}/history{number}"


def previous_path(number: int) -> str:
    return f"{FOLDER}/previous{number}"


class Roster(Squad):
    edition = 0  # Rises with each save.
    history = 0
    previous = 0  # The edition whose push put the last roster aside.
    # A game's id, and the count and last time of its points that the history leaves out.
    skipped = (0, 0, 0)
    continued = False  # Whether any filed game continues the history.

    def load(self, salvage: files.Salvage, path: str = PATH) -> None:
        players = self.players
        count = 0
        for kind, index, data in salvage.read(path):
            if kind == records.HEAD:
                self.edition, self.history, self.previous, count, *skipped = json.loads(data)
                self.skipped = tuple(skipped)
            elif kind == records.TALLY:
                self._pad(count)
                self._take_tally(index, data)
            else:
                self._pad(index)
                row = data.decode().split("\t")
                player = Player(row[0], row[1])
                player.gender, player.position, player.pref = (_WORDS[at] for at in row[2])
                if row[3]:
                    player.extra = row[3]
                players.append(player)
        self._pad(count)
        if path == PATH:
            for _, flags, data in salvage.read(TALLY_PATH):
                if flags >> 8 == self.edition & 0xFFFF:
                    self._take_tally(flags, data)

    def continue_from(self, old: "Roster") -> None:
        """Takes over another roster's history, and who played last in it."""
        self.history, self.skipped = old.history, old.skipped
        self.continued, self.last_ratio = old.continued, old.last_ratio
        recency = {player.id: player.recency for player in old.players}
        for player in self.players:
            player.recency = recency.get(player.id, 0)

    def _pad(self, count: int) -> None:
        # A damaged record leaves a stand-in, so that the other players keep their places.
        for missing in range(len(self.players), count):
            self.players.append(Player(f"lost{missing + 1}", f"Player {missing + 1}"))

    def _take_tally(self, flags: int, data: bytes) -> None:
        self.next_context, self.next_ratio = CONTEXTS[flags & 1], RATIO_MODES[flags >> 1 & 3]
        self.last_ratio = (None, 0, 1)[flags >> 3 & 3]
        self.continued = bool(flags & 32)
        for at, player in zip(range(0, len(data), 3), self.players):
            player.points, standing = struct.unpack_from("<hB", data, at)
            player.available, player.recency = bool(standing & 128), standing & 127

    def tally(self, standings: "list[tuple[int, int]] | None" = None) -> bytes:
        """The tally's record, with other points and recencies if they are given."""
        flags = CONTEXTS.index(self.next_context) | RATIO_MODES.index(self.next_ratio) << 1
        flags |= (None, 0, 1).index(self.last_ratio) << 3 | self.continued << 5
        standings = standings or [(player.points, player.recency) for player in self.players]
        data = b"".join(
            struct.pack("<hB", points, recency | player.available << 7)
            for player, (points, recency) in zip(self.players, standings)
        )
        return records.pack(records.TALLY, (self.edition & 0xFFFF) << 8 | flags, data)

    def records(self, tally: bytes) -> "Iterator[bytes]":
        head = [self.edition, self.history, self.previous, len(self.players)] + list(self.skipped)
        yield records.pack(records.HEAD, 0, to_json(head).encode())
        for index, one in enumerate(self.players):
            letters = one.gender + one.position[0] + one.pref[0]
            row = "\t".join((one.id, one.name, letters, one.extra))
            yield records.pack(records.VALUE, index, row.encode())
        yield tally

    def save(self) -> None:
        self.edition += 1
        files.replace(PATH, self.records(self.tally()))

    def save_tally(self) -> None:
        files.replace(TALLY_PATH, (self.tally(),))


# Shared strings, where parsing would make new ones for every player.
_WORDS = {word[0]: word for word in ("M", "W", "handler", "cutter", "both", "O", "D", "either")}
