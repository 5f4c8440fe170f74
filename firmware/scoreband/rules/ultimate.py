"""An ultimate game: its events and undo. What a goal does not need is imported when used."""

from scoreband.rules.event_stack import EventStack
from scoreband.rules.fields import Refused, take
from scoreband.rules.game import ARRIVAL, LINE, UNDO, Game
from scoreband.rules.ultimate_play import (
    CALLED,
    CAP,
    CAPS,
    CLOCK,
    CONTINUE,
    CORRECT,
    CORRECTIONS,
    DUE,
    FINISH,
    GOAL,
    HALFTIME,
    HARD,
    LIFT,
    RATIOS,
    TEAMS,
    TIME,
    TIMEOUT,
    WAITING,
    Play,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from scoreband.rules.fields import Fields, Json
    from scoreband.rules.game import Event

# Calls and line edits are refused past this many events; goals and undo never are.
MOST_EVENTS = 500
_MOST_EVENTS_WITH_GOALS = 900


class Rules(Game):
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
        self._events = EventStack()  # Undo edits these, and plays them again.
        if setup["lines"] == "roster":
            from scoreband.rules.lineup import Lineup

            self.lineup = Lineup(in_game=True, call=self._call)

    @classmethod
    def fields(cls) -> "Fields":
        from scoreband.rules.ultimate_fields import FIELDS

        return FIELDS

    @classmethod
    def check_setup(cls, given: "Json") -> "Json":
        from scoreband.rules.formats import check_setup

        return check_setup(given)

    def _call(self) -> tuple[bool, bool, tuple[int, int]]:
        play = self.play
        # In halftime the coming point is the second half's first.
        pulling = 1 - play.first_pull if play.halftime else play.pulling
        return pulling == 0, play.open_majority(), play.needs()

    def plan(self, command: "Json", now: int) -> tuple[int, bytes]:
        name = command["cmd"]
        if self.complete:
            raise Refused("the game is over")
        if name in ("score", "timeout"):
            team = TEAMS.index(take(command, "team", TEAMS))
            if self.play.halftime:
                raise Refused("it is halftime: continue first")
            if name == "score":
                return GOAL, bytes((team,)) + (self.lineup.line() if self.lineup else b"")
        if name != "continue" and self._events.count >= MOST_EVENTS:
            raise Refused(f"a game takes at most {MOST_EVENTS} calls")
        if name != "setLine":
            from scoreband.rules.ultimate_calls import plan

            return plan(self.play, command, now)
        if not self.lineup:
            raise Refused("this game has no roster lines")
        from scoreband.rules.line_calls import plan_line

        return plan_line(self.lineup, command)

    def apply(self, kind: int, now: int, data: bytes) -> str:
        if kind == UNDO:
            self._take_back()
            self._play_again()
            return "undo"
        self._keep(kind, now, data)
        return self._move_on(kind, now, data)

    def replay(self, events: "Iterable[Event]") -> None:
        """However many undos there are, the game is played again only once."""
        undone = False
        for kind, now, data in events:
            if self._events.count > _MOST_EVENTS_WITH_GOALS:
                raise ValueError("no game has so many events")
            if kind == UNDO:
                undone = True
                self._take_back()
            else:
                self._keep(kind, now, data)
                if not undone:
                    self._move_on(kind, now, data)
        if undone:
            self._play_again()

    def _keep(self, kind: int, now: int, data: bytes) -> None:
        if kind == LINE and self._events.count and next(self._events.newest_first())[0] == LINE:
            self._events.pop()
        self._events.push(kind, now, data)

    def undo_steps(self) -> int:
        return self._events.count

    def _play_again(self) -> None:
        self.play = Play(self.setup)
        self.complete = False
        if self.lineup:
            self.lineup.clear()
        for event in self._events.oldest_first():
            self._move_on(*event)

    def _newest_call(self) -> "Event | None":
        for event in self._events.newest_first():
            if GOAL <= event[0] <= FINISH:
                return event
        return None

    def _take_back(self) -> None:
        if not self._newest_call():
            return
        later = EventStack()
        kind, now, data = self._events.pop()
        while not GOAL <= kind <= FINISH:
            later.push(kind, now, data)
            kind, now, data = self._events.pop()
        if kind == GOAL and self.lineup:
            # The line that played comes back, whatever has become of the roster since.
            self._keep(LINE, now, data[1:])
        lines_go = kind == GOAL or (kind == CORRECT and _corrects_ratio(data))
        for event in later.newest_first():
            if not ((event[0] == LINE and lines_go) or (event[0] == CONTINUE and kind == GOAL)):
                self._keep(*event)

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
            from scoreband.rules.ultimate_corrections import apply_corrections

            apply_corrections(play, data)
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
        event = self._newest_call()
        if not event:
            return ""
        kind, _, data = event
        if kind in (GOAL, TIMEOUT):
            return ("goal " if kind == GOAL else "timeout ") + str(self.setup["teams"][data[0]])
        if kind in (CAP, LIFT):
            return CAPS[data[0]] + (" cap" if kind == CAP else " cap lifted")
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

    def ratio_label(self, ratio: int) -> str | None:
        rule = self.setup["ratioRule"]
        return None if rule == "none" else RATIOS[ratio] if rule == "abba" else RATIOS[ratio][0]

    def game_point(self) -> list[str]:
        """The teams that win if they score the next goal."""
        play = self.play
        if self.complete:
            return []
        hard_cap = DUE <= play.caps[HARD] <= CALLED
        return [
            name
            for name, own, other in zip(TEAMS, play.score, play.score[::-1])
            if play.wins_with(own + 1, other) or (hard_cap and own >= other)
        ]

    def timeouts_left(self) -> list[int] | None:
        allowed = self.setup["timeouts"]
        return [allowed - taken for taken in self.play.timeouts_taken] if allowed else None

    def current_setup(self) -> "Json":
        from scoreband.rules.ultimate_report import current_setup

        return current_setup(self)

    def state(self) -> "Json":
        from scoreband.rules.ultimate_report import state

        return state(self)

    def timers(self, now: int) -> "Json":
        from scoreband.rules.ultimate_report import timers

        return timers(self, now)

    def plays(self, started: int) -> "Iterator[str]":
        from scoreband.rules.ultimate_report import plays

        return plays(self)

    def summary(self) -> list[str]:
        return ["%d-%d" % tuple(self.play.score), " v ".join(self.setup["teams"])]


def _corrects_ratio(data: bytes) -> bool:
    return any(CORRECTIONS[data[at]] == "ratio" for at in range(0, len(data), 2))
