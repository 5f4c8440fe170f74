"""An ultimate game: its events, undo, and what it reports."""

import struct

from scoreband.rules import formats, ultimate_calls
from scoreband.rules.fields import Refused, ordered, take, to_json
from scoreband.rules.formats import ENDS, TEAMS
from scoreband.rules.game import ARRIVAL, LINE, UNDO, Game
from scoreband.rules.ultimate_calls import (
    CAP,
    CLOCK,
    CONTINUE,
    CORRECT,
    FINISH,
    GOAL,
    HALFTIME,
    LIFT,
    TIME,
    TIMEOUT,
)
from scoreband.rules.ultimate_play import CALLED, CAPS, CORRECTIONS, RATIOS, WAITING, Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from scoreband.rules.fields import Json
    from scoreband.rules.game import Event

# Calls and line edits are refused past this many events; goals and undo never are.
MOST_EVENTS = 500
_CAP_WORDS = (None, "pending", "pending", "applied", "lifted")
_POINT = (
    '{"scorer":"%s","pulling":"%s","break":%s,"score":{"a":%d,"b":%d},"ratio":%s,"line":%s,'
    '"half":%d,"clock":%d,"seconds":%d,"caps":%s}'
)


class Rules(Game):
    FIELDS = formats.FIELDS
    NAMES = "teams"
    COMMANDS = {
        "score": ("team",),
        "undo": (),
        "continue": (),
        "timeout": ("team",),
        "halftime": (),
        "cap": ("cap",),
        "liftCap": ("cap",),
        "end": (),
        "correct": CORRECTIONS,
        "gameClock": ("seconds", "running"),
        "setLine": ("line",),
    }

    def __init__(self, setup: "Json") -> None:
        self.setup = setup
        self.play = Play(setup)
        # Each event as its kind, time and data. Undo edits this list and plays it again.
        self._events: list[bytes] = []
        if setup["lines"] == "roster":
            from scoreband.rules.lineup import Lineup

            self.lineup = Lineup(in_game=True, call=self._call)

    @classmethod
    def check_setup(cls, given: "Json") -> "Json":
        return formats.check_setup(given)

    def _call(self) -> tuple[bool, bool, tuple[int, int]]:
        play = self.play
        # In halftime the coming point is the second half's first.
        pulling = 1 - play.first_pull if play.halftime else play.pulling
        return pulling == 0, play.open_majority(), play.needs()

    def plan(self, command: "Json", now: int) -> tuple[int, bytes]:
        name = command["cmd"]
        if self.complete:
            raise Refused("the game is over")
        if name == "score":
            team = TEAMS.index(take(command, "team", TEAMS))
            ultimate_calls.check_in_play(self.play)
            return GOAL, bytes((team,)) + (self.lineup.line() if self.lineup else b"")
        if name != "continue" and len(self._events) >= MOST_EVENTS:
            raise Refused(f"a game takes at most {MOST_EVENTS} calls")
        if name != "setLine":
            return ultimate_calls.plan(self.play, command, now)
        if not self.lineup:
            raise Refused("this game has no roster lines")
        return self.lineup.plan_line(command)

    def apply(self, kind: int, now: int, data: bytes) -> str:
        if kind == UNDO:
            self._take_back()
            self._play_again()
            return "undo"
        self._keep(kind, now, data)
        return self._move_on(kind, now, data)

    def replay(self, events: "Iterable[Event]") -> None:
        for kind, now, data in events:
            if kind == UNDO:
                self._take_back()
            else:
                self._keep(kind, now, data)
        self._play_again()

    def _keep(self, kind: int, now: int, data: bytes) -> None:
        events = self._events
        if kind == LINE and events and events[-1][0] == LINE:
            events.pop()
        events.append(struct.pack("<BI", kind, now) + data)

    def _play_again(self) -> None:
        self.play = Play(self.setup)
        self.complete = False
        if self.lineup:
            self.lineup.clear()
        for event in self._events:
            self._move_on(event[0], int.from_bytes(event[1:5], "little"), event[5:])

    def _newest_call(self) -> int:
        index = len(self._events) - 1
        while index >= 0 and not GOAL <= self._events[index][0] <= FINISH:
            index -= 1
        return index

    def _take_back(self) -> None:
        events, index = self._events, self._newest_call()
        if index < 0:
            return
        undone, later = events[index], events[index + 1 :]
        del events[index:]
        kind = undone[0]
        if kind == GOAL and self.lineup:
            # The line that played comes back, whatever has become of the roster since.
            events.append(bytes((LINE,)) + undone[1:5] + undone[6:])
        lines_go = kind == GOAL or (kind == CORRECT and _corrects_ratio(undone[5:]))
        for event in later:
            if not ((event[0] == LINE and lines_go) or (event[0] == CONTINUE and kind == GOAL)):
                events.append(event)

    def _move_on(self, kind: int, now: int, data: bytes) -> str:
        play, lineup, news = self.play, self.lineup, "saved"
        if self.complete:
            return ""
        if kind == GOAL:
            line = data[1:] if lineup else play.rolling_line()
            if lineup:
                lineup.record(now, line)
            news = play.goal(now, data[0], line)
        elif kind in (TIME, CLOCK):
            if kind == CLOCK:
                play.set_clock(now, int.from_bytes(data[:4], "little"), bool(data[4]))
            news = play.pass_time(now)
        elif kind == CONTINUE:
            play.resume(now)
        elif kind == TIMEOUT:
            play.timeout(now, data[0])
            news = "timeout"
        elif kind == CORRECT:
            for at in range(0, len(data), 2):
                play.correct(CORRECTIONS[data[at]], data[at + 1])
            if lineup and _corrects_ratio(data):
                lineup.apply(LINE, b"")
        elif kind == HALFTIME:
            play.start_halftime(now)
            news = play.settle(now) or "halftime"
        elif kind == CAP:
            play.caps[data[0]] = CALLED
            news = play.settle(now) or CAPS[data[0]] + "Cap"
        elif kind == LIFT:
            play.lift(data[0])
        elif kind == FINISH:
            play.finish(now)
            news = "win"
        elif lineup and kind in (LINE, ARRIVAL):
            lineup.apply(kind, data)
        self.complete = play.ended_at is not None
        return news

    def last_action(self) -> str:
        index = self._newest_call()
        if index < 0:
            return ""
        event = self._events[index]
        kind = event[0]
        if kind in (GOAL, TIMEOUT):
            return ("goal " if kind == GOAL else "timeout ") + str(self.setup["teams"][event[5]])
        if kind in (CAP, LIFT):
            return CAPS[event[5]] + (" cap" if kind == CAP else " cap lifted")
        return {CORRECT: "correction", HALFTIME: "halftime", FINISH: "early end"}[kind]

    def begun(self) -> bool:
        return bool(self.play.points)

    def due(self, now: int) -> tuple[int, bytes] | None:
        play = self.play
        for cap in range(3):
            if play.caps[cap] == WAITING and play.timed_status(cap, now) != WAITING:
                return TIME, b""
        return None

    def signals(self) -> list[tuple[int, str]]:
        play, signals = self.play, []
        if play.pull_clock_began is not None:
            for name in ("lineUp", "ready", "pull"):
                if self.setup[name + "Sec"]:
                    signals.append((play.pull_clock_began + self.setup[name + "Sec"], name))
        if play.timeout_ends:
            signals.append((play.timeout_ends, "timeoutOver"))
        if play.halftime:
            signals.append((play.halftime_ends, "halftimeOver"))
        return signals

    def timers(self, now: int) -> "Json":
        play = self.play
        return ordered(
            ("game", play.clock(now)),
            ("pull", max(0, play.pull_due() - now) or None),
            ("timeout", max(0, play.timeout_ends - now) or None),
            ("halftime", max(0, play.halftime_ends - now) if play.halftime else None),
        )

    def ratio_label(self, ratio: int) -> str | None:
        rule = self.setup["ratioRule"]
        return None if rule == "none" else RATIOS[ratio] if rule == "abba" else RATIOS[ratio][0]

    def game_point(self) -> list[str]:
        """The teams that win if they score the next goal."""
        play = self.play
        if self.complete:
            return []
        hard_cap = _CAP_WORDS[play.caps[2]] == "pending"
        return [
            name
            for name, own, other in zip(TEAMS, play.score, play.score[::-1])
            if play.wins_with(own + 1, other) or (hard_cap and own >= other)
        ]

    def timeouts_left(self) -> list[int] | None:
        allowed = self.setup["timeouts"]
        return [allowed - taken for taken in self.play.timeouts_taken] if allowed else None

    def current_setup(self) -> "Json":
        play, setup = self.play, ordered(*self.setup.items())
        setup["firstPull"] = TEAMS[play.first_pull]
        setup["startRatio"] = RATIOS[play.first_ratio][0]
        setup["firstEnd"] = ENDS[play.first_end]
        return setup

    def shown_line(self) -> bytes:
        if not self.lineup:
            return self.play.rolling_line()
        if not self.complete:
            return self.lineup.line()
        return self.play.points[-1][3] if self.play.points else b"\0"

    def _line(self, line: bytes) -> "Json | None":
        if self.setup["lines"] == "off":
            return None
        players = self.lineup.ids(line) if self.lineup else list(line[1:])
        return ordered(("open", players[: line[0]]), ("fmp", players[line[0] :]))

    def state(self) -> "Json":
        play, left = self.play, self.timeouts_left()
        return ordered(
            ("game", "ultimate"),
            ("teams", self.setup["teams"]),
            ("score", _pair(play.score)),
            ("breaks", _pair(play.breaks)),
            ("pulling", TEAMS[play.pulling]),
            ("point", len(play.points) + 1),
            ("ratio", self.ratio_label(play.ratio)),
            ("line", self._line(self.shown_line())),
            ("target", play.target),
            ("halfAt", play.half_at),
            ("halftime", play.halftime),
            ("complete", self.complete),
            ("winner", None if play.winner is None else TEAMS[play.winner]),
            ("holds", _pair([goals - breaks for goals, breaks in zip(play.score, play.breaks)])),
            ("half", 1 + play.second_half),
            ("end", ENDS[play.end]),
            ("gamePoint", self.game_point()),
            ("caps", ordered(*zip(CAPS, [_CAP_WORDS[status] for status in play.caps]))),
            ("timeoutsLeft", left and _pair(left)),
            ("paused", play.paused_at is not None),
        )

    def summary(self) -> list[str]:
        first, second = self.play.score
        return [f"{first}-{second}", " v ".join(self.setup["teams"])]

    def plays(self, started: int) -> "Iterator[str]":
        score = [0, 0]
        ratios = [to_json(self.ratio_label(ratio)) for ratio in range(4)]
        for team, pulled, ratio, line, clock, length, second, acted in self.play.points:
            score[team] += 1
            caps = to_json([CAPS[cap] for cap in range(3) if acted >> cap & 1]) if acted else "[]"
            yield _POINT % (
                TEAMS[team],
                TEAMS[pulled],
                "true" if team == pulled else "false",
                score[0],
                score[1],
                ratios[ratio],
                to_json(self._line(line)),
                1 + second,
                clock,
                length,
                caps,
            )


def _pair(values: list[int]) -> "Json":
    return ordered(*zip(TEAMS, values))


def _corrects_ratio(data: bytes) -> bool:
    return any(CORRECTIONS[data[at]] == "ratio" for at in range(0, len(data), 2))
