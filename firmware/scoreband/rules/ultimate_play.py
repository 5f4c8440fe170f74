"""Where an ultimate game stands, and how each event moves it on."""

import struct

from scoreband.rules.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Json

    # Scorer, puller, ratio, line, game clock, length in seconds, second half, caps that acted.
    Point = tuple[int, int, int, bytes, int, int, bool, int]

TEAMS = ("a", "b")
ENDS = ("left", "right")
MOST_GOALS = 99
COUNTS = range(1, 100)
TARGETS = range(1, MOST_GOALS + 1)
HALVES = range(MOST_GOALS + 1)
RATIOS = ("O2", "F1", "F2", "O1")
CAPS = ("half", "soft", "hard")
HALF, SOFT, HARD = 0, 1, 2
WAITING, DUE, CALLED, ACTED, LIFTED = 0, 1, 2, 3, 4
# Kinds of event. Undo takes back those from GOAL to FINISH.
GOAL, TIMEOUT, CORRECT, HALFTIME, CAP, LIFT, FINISH, CONTINUE, CLOCK, TIME = range(4, 14)
# Stored by position: only ever add to the end.
CORRECTIONS = (
    "pulling",
    "ratio",
    "end",
    "openCount",
    "fmpCount",
    "openFirst",
    "fmpFirst",
    "target",
    "halfAt",
)
_POINT = "<BiiB8sB"
_POINT_BYTES = 19
_NUMBERS = bytes(range(1, 100))


class Play:
    def __init__(self, setup: "Json") -> None:
        self.setup = setup
        self.score = [0, 0]
        self.breaks = [0, 0]
        self.first_pull = self.pulling = int(setup["firstPull"] == "b")
        self.first_ratio = self.ratio = 2 * (setup["startRatio"] == "F")
        self.first_end = self.end = int(setup["firstEnd"] == "right")
        self.counts: list[int] = [setup["openCount"], setup["fmpCount"]]
        self.cursors = [0, 0]
        self.target: int = setup["target"]
        self.half_at: int = setup["halfAt"]
        self.halftime = self.second_half = False
        self.ended_at: int | None = None
        self.winner: int | None = None
        self.points = 0
        self._points = Tape(_POINT_BYTES)
        self._point_began = 0
        self.caps = [WAITING] * 3
        self.cap_seconds: list[int] = [60 * setup[cap + "CapMin"] for cap in CAPS]
        self.uncapped = [self.half_at, self.target]
        self.timeouts_taken = [0, 0]
        self.timeout_ends = self.halftime_ends = 0
        self.pull_clock_began: int | None = None
        self.paused_at: int | None = None
        self._clock_offset = 0

    def point(self, index: int) -> "Point":
        flags, clock, length, size, line, acted = struct.unpack(_POINT, self._points.get(index))
        team, pulled, ratio = flags & 1, flags >> 1 & 1, flags >> 2 & 3
        return team, pulled, ratio, line[:size], clock, length, flags > 15, acted

    def clock(self, now: int) -> int:
        if self.paused_at is not None:
            return self.paused_at
        return (now if self.ended_at is None else self.ended_at) - self._clock_offset

    def set_clock(self, now: int, seconds: int, running: bool) -> None:
        self._clock_offset = now - seconds
        self.paused_at = None if running else seconds

    def open_majority(self) -> bool:
        return self.ratio in (0, 3)

    def needs(self) -> tuple[int, int]:
        """How many play from the Open list and the FMP list. Single-gender play has one list."""
        side = self.setup["perSide"]
        if self.setup["ratioRule"] == "none":
            return side, 0
        open_need = side // 2 + self.open_majority()
        return open_need, side - open_need

    def rolling_line(self) -> bytes:
        """A line is the count of its Open players, then they, then its FMP players."""
        opens, fmps = self.needs()
        first = _roll(self.counts[0], self.cursors[0], opens)
        return bytes((len(first),)) + first + _roll(self.counts[1], self.cursors[1], fmps)

    def wins_with(self, goals: int, against: int) -> bool:
        if goals < self.target:
            return False
        if not self.setup["winByTwo"] or ACTED in self.caps[SOFT:]:
            return True
        point_cap: int = self.setup["pointCap"] or min(self.target + 2, MOST_GOALS)
        return goals - against >= 2 or goals >= point_cap

    def half_to_come(self) -> bool:
        return not (self.halftime or self.second_half) and 0 < self.half_at < self.target

    def goal(self, now: int, team: int, line: bytes) -> str:
        self.resume(now)  # Only a damaged journal has a goal in halftime.
        pulled, ratio, score = self.pulling, self.ratio, self.score
        score[team] += 1
        self.breaks[team] += team == pulled
        self.pulling = team
        self.end ^= 1
        opens, fmps = self.needs()
        counts, cursors = self.counts, self.cursors
        self.cursors = [(cursors[0] + opens) % counts[0], (cursors[1] + fmps) % counts[1]]
        if self.setup["ratioRule"] == "abba":
            self.ratio = (ratio + 1) % 4
        self.timeout_ends = 0
        self.pull_clock_began = now
        acted = 0
        if self.wins_with(score[team], score[1 - team]):
            self.finish(now)
        else:
            acted = self._end_caps(now)
            if self.ended_at is None and self.half_to_come():
                if max(score) >= self.half_at:
                    self.start_halftime(now)
                elif self._takes_effect(HALF):
                    self.half_at = max(score) + 1
                    acted |= 1 << HALF
        flags, length = (
            team | pulled << 1 | ratio << 2 | self.second_half << 4,
            now - self._point_began,
        )
        self._points.append(
            struct.pack(_POINT, flags, self.clock(now), length, len(line), line, acted)
        )
        self.points += 1
        self._point_began = now
        if self.ended_at is not None:
            return "win"
        if self.halftime:
            return "halftime"
        return "capped" if acted else "break" if team == pulled else "goal"

    def _takes_effect(self, cap: int) -> bool:
        if DUE <= self.caps[cap] <= CALLED:
            self.caps[cap] = ACTED
            return True
        return False

    def _end_caps(self, now: int) -> int:
        """Applies the hard and the soft cap, and returns a bit for each that acted."""
        acted = 0
        for cap in (HARD, SOFT):
            if self.ended_at is None and self._takes_effect(cap):
                acted |= 1 << cap
                if cap == HARD and self.score[0] != self.score[1]:
                    self.finish(now)
                else:
                    self.target = max(self.score) + 1
        return acted

    def can_act(self, cap: int) -> bool:
        return self.ended_at is None and (cap != HALF or self.half_to_come())

    def timed_status(self, cap: int, now: int) -> int:
        """What the game clock makes of a cap; one that was called, acted or was lifted stays."""
        status = self.caps[cap]
        if status > DUE:
            return status
        return (
            DUE if 0 < self.cap_seconds[cap] <= self.clock(now) and self.can_act(cap) else WAITING
        )

    def pass_time(self, now: int) -> str:
        news = ""
        for cap in (HALF, SOFT, HARD):
            status = self.timed_status(cap, now)
            if status > self.caps[cap]:
                news = CAPS[cap] + "Cap"
            self.caps[cap] = status
        return self.settle(now) or news

    def settle(self, now: int) -> str:
        """In halftime no point is in progress, so caps act at once."""
        acted = self.halftime and self._end_caps(now)
        if not acted:
            return ""
        if self.points:
            last = self._points.pop()
            last[-1] |= acted
            self._points.append(last)
        return "capped" if self.ended_at is None else "win"

    def lift(self, cap: int) -> None:
        self.caps[cap] = LIFTED
        if cap == HALF:
            self.half_at = self.uncapped[0]
        elif ACTED not in self.caps[SOFT:]:
            self.target = self.uncapped[1]

    def start_halftime(self, now: int) -> None:
        self.halftime = True
        if DUE <= self.caps[HALF] <= CALLED:
            self.caps[HALF] = WAITING
        self.halftime_ends = now + 60 * self.setup["halftimeMin"]
        self.pull_clock_began = None
        self.timeout_ends = 0

    def resume(self, now: int) -> None:
        if self.halftime:
            self.halftime, self.second_half = False, True
            self.pulling, self.end = 1 - self.first_pull, 1 - self.first_end
            self._point_began = now
            if self.setup["timeoutsPer"] == "half":
                self.timeouts_taken = [0, 0]

    def timeout(self, now: int, team: int) -> None:
        length = self.setup["timeoutSec"]
        self.timeouts_taken[team] += 1
        self.timeout_ends = max(now, self.timeout_ends) + length
        # Nobody tells the watch of the pull: it is taken as still to come while its clock runs.
        if self.pull_clock_began is not None and now < self.pull_due():
            self.pull_clock_began += length

    def pull_due(self) -> int:
        setup = self.setup
        if self.pull_clock_began is None:
            return 0
        last: int = max(setup["lineUpSec"], setup["readySec"], setup["pullSec"])
        return last and self.pull_clock_began + last

    def finish(self, now: int) -> None:
        first, second = self.score
        self.ended_at = now
        self.winner = None if first == second else int(second > first)
        self.halftime = False
        self.pull_clock_began = None
        self.timeout_ends = 0


def _roll(count: int, cursor: int, need: int) -> bytes:
    end = cursor + min(need, count)
    if end <= count:
        return _NUMBERS[cursor:end]
    return _NUMBERS[cursor:count] + _NUMBERS[: end - count]
