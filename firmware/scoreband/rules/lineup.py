"""Who has played in the open game, and who is to play next.

A line is bytes: the count of its Open players, then they and the FMP players, as places in
the cast. The cast only grows during a game, so a line keeps its meaning when the roster changes.
"""

import struct
from array import array

from scoreband.rules.fields import to_json
from scoreband.rules.game import LINE
from scoreband.rules.squad import CONTEXTS, RATIOS, Player, Squad, stand_in
from scoreband.rules.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    # For the coming point: on defence, Open in the majority, and the players each list gives.
    Call = tuple[bool, bool, tuple[int, int]]

MOST_CAST = 128
_PLAYED = "<IBB8s"  # Time, flags, the line's length, and the line.
_PLAYED_BYTES = 14
_ENTRY = '{"timestamp":%d,"line":%s,"context":"%s","ratio":"%s"}'


class Lineup:
    def __init__(self, in_game: bool, call: "Callable[[], Call]") -> None:
        self.in_game = in_game
        self.call = call
        self.squad = Squad()
        self.cast: list[str] = []  # Each player's id, a tab and their name.
        self._listed = b""  # The place of each of the roster's players.
        self.fewest_handlers = self.most_in_a_row = 0
        # The count and last time of the points that the history leaves out, since a push
        # replaced them.
        self.skipped: Sequence[int] = (0, 0)
        self.stored_cast: int | None = None  # A checksum of the cast as the journal has it.
        # By width, some places and their short names for the screens, until the cast changes.
        self.shortened: dict[int, tuple[bytes, str]] = {}
        self.clear()

    def clear(self) -> None:
        self.counts = array("H", bytes(2 * MOST_CAST))
        self.credit = array("H", self.counts)
        self.last_point = array("H", self.counts)
        self._played = Tape(_PLAYED_BYTES)
        self.chosen = b""
        self._suggested: tuple[Call, bytes] | None = None

    def name(self, place: int, words: str) -> None:
        if self.cast[place : place + 1] != [words]:
            self._reach(place, words)
            self.shortened.clear()
            self.cast[place] = words

    def _reach(self, place: int, words: str = "") -> None:
        if place >= MOST_CAST:
            raise IndexError  # Only a damaged record has such a place.
        for missing in range(len(self.cast), place + 1):
            self.shortened.clear()
            self.cast.append(words if words and missing == place else stand_in(missing))

    def join(self, squad: Squad) -> None:
        """Gives each of the roster's players a place in the cast, and takes their names."""
        cast, fresh = self.cast, not self.cast
        for player in squad.players:
            place = (
                -1
                if fresh
                else cast.index(player.words)
                if player.words in cast
                else self.find(player.id)
            )
            player.place = len(cast) if place < 0 else place
            if place < 0:
                self.shortened.clear()
                cast.append(player.words)
            else:
                self.name(place, player.words)
        played = [place for place in range(len(cast), MOST_CAST) if self.counts[place]]
        self._reach(max(played + list(self.chosen[1:]) + [-1]))
        self.cast = cast[:]  # With no room to grow.
        self.squad, self._suggested = squad, None
        self._listed = bytes(player.place for player in squad.players)

    def find(self, player_id: str) -> int:
        """The player's place, or -1."""
        start = player_id + "\t"
        for place, words in enumerate(self.cast):
            if words.startswith(start):
                return place
        return -1

    def player(self, place: int) -> Player | None:
        """None for someone who has left the roster."""
        at = self._listed.find(bytes((place,)))
        return None if at < 0 else self.squad.players[at]

    def ids(self, line: bytes) -> list[str]:
        cast = self.cast
        found = [cast[at] if at < len(cast) else stand_in(at) for at in line[1:]]
        return [words[: words.find("\t")] for words in found]

    def total(self, player: Player) -> int:
        return max(0, player.points + self.counts[player.place])

    def overdrawn(self) -> list[Player]:
        """Those whom an undo has taken below 0 points."""
        return [one for one in self.squad.players if one.points + self.counts[one.place] < 0]

    def points(self) -> int:
        return self._played.count

    def point(self, index: int) -> tuple[int, int, bytes]:
        """Its time, its flags (1: defence, 2: an FMP majority) and its line."""
        now, flags, length, line = struct.unpack(_PLAYED, self._played.get(index))
        return now, flags, line[:length]

    def history(
        self, started: int, skipped: "Sequence[int]" = (0, 0), most: int = 9999
    ) -> "Iterator[str]":
        """Each point as a roster's history entry, but for a count of them up to a time."""
        for index in range(max(0, self.points() - most), self.points()):
            now, flags, line = self.point(index)
            if index >= skipped[0] or now > skipped[1]:
                stamp = started and (started + now) * 1000
                ids = to_json(self.ids(line))
                yield _ENTRY % (stamp, ids, CONTEXTS[flags & 1], RATIOS[flags >> 1])

    def last_ratio(self) -> int | None:
        """That of the history's last point. A push may have replaced this game's."""
        if self.points():
            now, flags, _ = self.point(self.points() - 1)
            if self.points() > self.skipped[0] or now > self.skipped[1]:
                return flags >> 1
        return self.squad.last_ratio

    def record(self, now: int, line: bytes, flags: int | None = None) -> None:
        flags = self.flags() if flags is None else flags
        self._played.append(struct.pack(_PLAYED, now, flags, len(line), line))
        point, counts, last_point = self.points(), self.counts, self.last_point
        for place in line[1:]:
            counts[place] += 1
            last_point[place] = point
        self.chosen, self._suggested = b"", None

    def flags(self) -> int:
        defence, open_majority, _ = self.call()
        return defence + 2 * (not open_majority)

    def take_back(self) -> None:
        point = self.points() - 1
        self.chosen = self.point(point)[2]
        self._played.pop()
        unfound = set()
        for place in self.chosen[1:]:
            self.counts[place] -= 1
            self.last_point[place] = 0
            if self.counts[place]:
                unfound.add(place)
        while unfound:
            for place in self.point(point - 1)[2][1:]:
                if place in unfound:
                    unfound.remove(place)
                    self.last_point[place] = point
            point -= 1
        self._suggested = None

    def apply(self, kind: int, data: bytes) -> None:
        if kind == LINE:
            self.chosen = data
        else:
            standing = [self.counts[place] + self.credit[place] for place in data]
            self.credit[data[0]] += max(0, min(standing[1:]) - standing[0])
        self._suggested = None

    def as_line(self, places: list[int]) -> bytes:
        mixed = self.call()[2][1]
        fmps = [place for place in places if mixed and self.is_fmp(place)]
        opens = [place for place in places if place not in fmps]
        return bytes([len(opens)] + opens + fmps)

    def is_fmp(self, place: int) -> bool:
        player, chosen = self.player(place), self.chosen
        if player:
            return player.gender == "W"
        return bool(chosen) and place in list(chosen[1 + chosen[0] :])

    def line(self) -> bytes:
        if self.chosen:
            return self.chosen
        call = self.call()
        if not self._suggested or self._suggested[0] != call:
            from scoreband.rules.suggestion import suggest

            self._suggested = call, suggest(self, [])
        return self._suggested[1]

    def lateness(self, player: Player) -> int:
        """Higher for whoever has played more lately."""
        last = self.last_point[player.place]
        return 100 + last if last else player.recency

    def fault(self) -> str:
        """What is wrong with the line, or ""."""
        line, needs = self.line(), self.call()[2]
        short = sum(needs) + 1 - len(line)
        if short:
            return f"{short} short"
        return "off ratio" if line[0] != needs[0] else ""
