"""Who has played in the open game, and who should play next.

A line is bytes: the count of its Open players, then they and the FMP players, as places in
the cast. The cast only grows during a game, so a line keeps its meaning when the roster changes.
"""

import struct
from array import array

from scoreband.rules.fields import to_json
from scoreband.rules.game import LINE
from scoreband.rules.squad import CONTEXTS, RATIOS, Player, Squad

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
        self.cast: list[str] = []  # Id, name, id, name...
        self._listed: dict[int, Player] = {}
        self.fewest_handlers = self.most_in_a_row = 0
        # The count and last time of the points that the history leaves out, since a push
        # replaced them.
        self.skipped: Sequence[int] = (0, 0)
        self.stored_cast: int | None = None  # A checksum of the cast as the journal has it.
        self.shortened: dict[int, str] = {}  # The screens' short names, until the cast changes.
        self.clear()

    def clear(self) -> None:
        self.counts = array("H", [0] * MOST_CAST)
        self._credit = array("H", self.counts)
        self._last_point = array("H", self.counts)
        self._played = bytearray()
        self.chosen = b""
        self._suggested: tuple[Call, bytes] | None = None

    def name(self, first: int, words: list[str]) -> None:
        """Sets the ids and names of the cast from one place on."""
        self._reach(first - 1)
        if self.cast[2 * first : 2 * first + len(words)] != words:
            self.shortened.clear()
        self.cast[2 * first : 2 * first + len(words)] = words

    def _reach(self, place: int) -> None:
        # Places are only ever missing where a file was damaged.
        for missing in range(len(self.cast) // 2, place + 1):
            self.shortened.clear()
            self.cast += [f"lost{missing + 1}", f"Player {missing + 1}"]

    def join(self, squad: Squad) -> None:
        """Gives each of the roster's players a place in the cast, and takes their names."""
        places = self.places()
        for player in squad.players:
            player.place = places.get(player.id, len(self.cast) // 2)
            self.name(player.place, [player.id, player.name])
        played = [place for place in range(MOST_CAST) if self.counts[place]]
        self._reach(max(played + list(self.chosen[1:]) + [-1]))
        self.squad, self._suggested = squad, None
        self._listed = {player.place: player for player in squad.players}

    def places(self) -> dict[str, int]:
        return {self.cast[at]: at // 2 for at in range(0, len(self.cast), 2)}

    def player(self, place: int) -> Player | None:
        """None for someone who has left the roster."""
        return self._listed.get(place)

    def ids(self, line: bytes) -> list[str]:
        cast = self.cast
        return [cast[2 * at] if 2 * at < len(cast) else f"lost{at + 1}" for at in line[1:]]

    def total(self, player: Player) -> int:
        return max(0, player.points + self.counts[player.place])

    def overdrawn(self) -> list[Player]:
        """Those whom an undo has taken below 0 points."""
        return [one for one in self.squad.players if one.points + self.counts[one.place] < 0]

    def points(self) -> int:
        return len(self._played) // _PLAYED_BYTES

    def point(self, index: int) -> tuple[int, int, bytes]:
        """Its time, its flags (1: defence, 2: an FMP majority) and its line."""
        now, flags, length, line = struct.unpack_from(_PLAYED, self._played, index * _PLAYED_BYTES)
        return now, flags, line[:length]

    def history(
        self, started: int, skipped: "Sequence[int]" = (0, 0), newest_first: bool = False
    ) -> "Iterator[str]":
        """Each point as a roster's history entry, but for a count of them up to a time."""
        for index in range(self.points())[:: -1 if newest_first else 1]:
            now, flags, line = self.point(index)
            if index >= skipped[0] or now > skipped[1]:
                stamp = started and (started + now) * 1000
                ids = to_json(self.ids(line))
                yield _ENTRY % (stamp, ids, CONTEXTS[flags & 1], RATIOS[flags >> 1])

    def last_ratio(self) -> int | None:
        """That of the history's last point. A push may have replaced this game's."""
        if self._played:
            now, flags, _ = self.point(self.points() - 1)
            if self.points() > self.skipped[0] or now > self.skipped[1]:
                return flags >> 1
        return self.squad.last_ratio

    def record(self, now: int, line: bytes, flags: int | None = None) -> None:
        flags = self.flags() if flags is None else flags
        self._played.extend(struct.pack(_PLAYED, now, flags, len(line), line))
        point, counts, last_point = self.points(), self.counts, self._last_point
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
        self._played[-_PLAYED_BYTES:] = b""
        unfound = set()
        for place in self.chosen[1:]:
            self.counts[place] -= 1
            self._last_point[place] = 0
            if self.counts[place]:
                unfound.add(place)
        while unfound:
            for place in self.point(point - 1)[2][1:]:
                if place in unfound:
                    unfound.remove(place)
                    self._last_point[place] = point
            point -= 1
        self._suggested = None

    def apply(self, kind: int, data: bytes) -> None:
        if kind == LINE:
            self.chosen = data
        else:
            standing = [self.counts[place] + self._credit[place] for place in data]
            self._credit[data[0]] += max(0, min(standing[1:]) - standing[0])
        self._suggested = None

    def as_line(self, places: list[int]) -> bytes:
        mixed = self.call()[2][1]
        fmps = [place for place in places if mixed and self._is_fmp(place)]
        opens = [place for place in places if place not in fmps]
        return bytes([len(opens)] + opens + fmps)

    def _is_fmp(self, place: int) -> bool:
        player, chosen = self.player(place), self.chosen
        if player:
            return player.gender == "W"
        return bool(chosen) and place in list(chosen[1 + chosen[0] :])

    def line(self) -> bytes:
        if self.chosen:
            return self.chosen
        call = self.call()
        if not self._suggested or self._suggested[0] != call:
            self._suggested = call, self.suggest([])
        return self._suggested[1]

    def lateness(self, player: Player) -> int:
        """Higher for whoever has played more lately."""
        last = self._last_point[player.place]
        return 100 + last if last else player.recency

    def ranked(self) -> list[Player]:
        """Every available player, the most deserving first."""
        context = CONTEXTS[self.call()[0]]
        tired, rows = self._tired(), []
        for order, player in enumerate(self.squad.players):
            if player.available:
                place = player.place
                played = self.counts[place] + self._credit[place] if self.in_game else 0
                pref = 0 if player.pref == context else 1 if player.pref == "either" else 2
                total, lateness = self.total(player), self.lateness(player)
                rows.append((place in tired, played, total, pref, lateness, order))
        rows.sort()
        return [self.squad.players[row[-1]] for row in rows]

    def _tired(self) -> set[int]:
        points, run = self.points(), self.most_in_a_row
        if not 0 < run <= points:
            return set()
        tired = set(self.point(points - 1)[2][1:])
        for index in range(points - run, points - 1):
            tired &= set(self.point(index)[2][1:])
        return tired

    def suggest(self, kept: list[int], most: int = 7) -> bytes:
        """Adds up to `most` players to `kept`, never filling in from the other gender."""
        needs = self.call()[2]
        mixed, room = needs[1] > 0, list(needs)
        for place in kept:
            room[mixed and self._is_fmp(place)] -= 1
        most = min(most, sum(room))
        added: list[Player] = []
        bench = []
        for player in self.ranked():
            fmp = mixed and player.gender == "W"
            if player.place in kept:
                continue
            if room[fmp] > 0 and len(added) < most:
                room[fmp] -= 1
                added.append(player)
            else:
                bench.append(player)
        if self.fewest_handlers:
            on_line = added + [self._listed[place] for place in kept if place in self._listed]
            lacking = self.fewest_handlers - sum(_handles(player) for player in on_line)
            tired = self._tired()
            for player in bench:
                if lacking > 0 and _handles(player) and player.place not in tired:
                    lacking -= _swap_in(player, added, mixed)
        return self.as_line(kept + [player.place for player in added])

    def fault(self) -> str:
        """What is wrong with the line, or ""."""
        line, needs = self.line(), self.call()[2]
        short = sum(needs) + 1 - len(line)
        if short:
            return f"{short} short"
        return "off ratio" if line[0] != needs[0] else ""


def _swap_in(handler: Player, line: list[Player], mixed: bool) -> bool:
    """Puts a handler in for the least deserving cutter of the same list."""
    for spot in range(len(line) - 1, -1, -1):
        if not _handles(line[spot]) and (line[spot].gender == handler.gender or not mixed):
            line[spot] = handler
            return True
    return False


def _handles(player: Player) -> bool:
    return player.position != "cutter"
