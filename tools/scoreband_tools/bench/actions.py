"""Times every key action on every screen of every board, and every serial command."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

from scoreband.rules.roster import MOST_PLAYERS
from scoreband.sports import SPORTS, TITLES
from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_tools.bench import workloads
from scoreband_tools.bench.cricket_games import endless_game, new_game
from scoreband_tools.bench.rig import Cost, Metered, wire_ms
from scoreband_tools.bench.runs import Runs
from scoreband_tools.bench.tour import Step, Tourist

SERIAL = "serial"
_MATCH_GAMES = 20
_REST_S = 30
# Each is followed by whatever returns to the game's screen.
_GAME_GESTURES = {
    "ultimate": ("a", "C", "b", "C", "A", "d", "B", "C"),
    "lines": ("a", "C", "A", "d", "B", "B", "b"),
    "cricket": ("a", "C", "A", "C", "A+B", "d", "b", "B", "c", "c", "C"),
}
# Rows that lead from an ultimate game's menu to a question. "" is the first row.
_QUESTIONS = (
    ("Roster", "Reset points"),
    ("Roster", "Edit a player", "", "Delete"),
    ("Main menu", "History", "", "Delete"),
    ("Caps and half", "End game now"),
)


@dataclass(frozen=True)
class Timing:
    """Of the slowest time that an action was made, erases, housekeeping and the wire aside."""

    group: str  # A board, or SERIAL.
    size: str
    screen: str
    action: str
    ms: float  # Until the last pixel, or the reply's last byte.
    shown_ms: float  # Until the first pixels.
    erase_ms: float
    housekeeping_ms: float
    wire_ms: float
    median_ms: float
    times: int
    times_with_erase: int
    times_with_moment: int


class _Sample(NamedTuple):
    cost: Cost
    wire_ms: float = 0
    said_moment: bool = False

    @property
    def own_ms(self) -> float:
        return max(0, self.cost.own_ms - self.wire_ms)


class _Timekeeper(Tourist, Metered):
    def __init__(self, board: str, flash: Path | None) -> None:
        self.costs: dict[tuple[str, str, str], list[_Sample]] = defaultdict(list)
        self.sport = "No game"
        super().__init__(board, flash)

    def step(self, screen: str, gesture: str, row: str = "") -> Step:
        step = super().step(screen, gesture, row)
        costs = self.costs[self.board, f"{self.sport}: {screen}", step.action]
        costs.append(_Sample(self.cost, said_moment=self.said_moment))
        return step

    def send(self, line: str | bytes) -> str:
        reply = super().send(line)
        if self.board == DEFAULT_BOARD:
            costs = self.costs[SERIAL, self.sport, json.loads(line)["cmd"]]
            costs.append(_Sample(self.cost, wire_ms(reply.encode())))
        return reply

    def answer_yes(self, *labels: str) -> None:
        _exhaust(self.open_menu())
        self.choose(*labels)
        self.step(" > ".join(("Menu", *filter(None, labels))), "A", "yes")

    def press_on(self, screen: str, gestures: Iterable[str]) -> None:
        for gesture in gestures:
            if gesture[0].lower() in self.keys:
                self.wait(0.5)  # Sooner would be a slip.
                self.step(screen, gesture)
                _exhaust(self.leave_to(1))


def time_actions(runs: Runs, board: str, large: bool) -> list[Timing]:
    with _Timekeeper(board, runs.season(board) if large else None) as watch:
        players = MOST_PLAYERS if large else workloads.SMALL_ROSTER
        workloads.push_roster(watch, players, workloads.HISTORY_ENTRIES if large else 0)
        # Cricket's and the line caller's games then fill a small watch's history.
        for sport, title in reversed([*zip(SPORTS, TITLES)]):
            watch.sport = title
            _open_game(watch, sport, large)
            watch.press_on("Game", _GAME_GESTURES[sport])
            _exhaust(watch.tour())
            workloads.push_roster(watch, players)  # The tour has benched some.
            if watch.state().get("complete"):  # It has also called the caps.
                _open_game(watch, sport, large)
            if board == DEFAULT_BOARD:
                _send_the_rest(watch, sport)
            watch.answer_yes("Reset")
            watch.step("Setup", "a", "Start")
        _finish_ultimate(watch)
        _play_match(watch, *((8, _MATCH_GAMES) if large else (2, 2)))
        if board == DEFAULT_BOARD:
            _manage_games(watch)
    size = "large" if large else "small"
    return [_timing(size, *key, costs) for key, costs in watch.costs.items()]


def _timing(size: str, group: str, screen: str, action: str, samples: list[_Sample]) -> Timing:
    worst = max(samples, key=lambda one: one.own_ms)
    return Timing(
        group,
        size,
        screen,
        action,
        worst.own_ms,
        max(one.cost.until_answered().own_ms for one in samples),
        worst.cost.erase_ms,
        worst.cost.housekeeping_ms,
        worst.wire_ms,
        median(one.own_ms for one in samples),
        len(samples),
        sum(one.cost.erases > 0 for one in samples),
        sum(one.said_moment for one in samples),
    )


def _exhaust(steps: Iterable[Step]) -> None:
    for _ in steps:
        pass


def _open_game(watch: _Timekeeper, sport: str, large: bool) -> None:
    if large:
        workloads.open_long_game(watch, sport)
    elif sport == "cricket":
        workloads.send_darts(watch, endless_game(2, 0, 12))
    elif sport == "lines":
        workloads.send_lines(watch, 3)
    else:
        watch.new(teams=workloads.TEAMS)
        workloads.send_goals(watch, "abab")


def _send_the_rest(watch: _Timekeeper, sport: str) -> None:
    """The commands that opening the game did not need."""
    state = watch.state()
    if sport == "cricket":
        watch.do("endVisit")
    elif sport == "lines":
        watch.do("next", context="D")
        watch.do("setLine", line=state["line"])
    else:
        watch.do("timeout", team="a")
        watch.do("correct", pulling="b")
        watch.do("gameClock", seconds=60)
    watch.do("undo")
    watch.do("settings", sound=True)
    watch.do("clock", unix=watch.ask("info")["unix"] + 60)
    watch.roster()
    watch.do("dump", last=1)


def _finish_ultimate(watch: _Timekeeper) -> None:
    watch.new(teams=workloads.TEAMS, lines="roster")
    for _ in range(2):
        watch.wait(_REST_S)
        watch.step("Resting", "a")
        watch.step("Resting", "A")
    watch.do("cap", cap="soft")
    watch.do("liftCap", cap="soft")
    watch.do("halftime")
    watch.press_on("Halftime", "ba")
    for labels in _QUESTIONS:
        watch.answer_yes(*labels)
    watch.press_on("Winner", "abC")
    watch.do("end")
    watch.answer_yes("Main menu", "Roster", "Previous roster")
    watch.do("rosterBack")


def _play_match(watch: _Timekeeper, throwers: int, games: int) -> None:
    watch.sport = f"Cricket, match of {games}"
    watch.new("cricket", **new_game(throwers, roundLimit=1).setup)
    for game in range(games):
        watch.press_on("Game", "A" + "c" * throwers)
        if game:
            watch.press_on("Result", "bcA")
        else:
            watch.do("nextGame")


def _manage_games(watch: _Timekeeper) -> None:
    watch.sport = "No game"
    watch.do("reset")
    watch.dump()
    games = watch.ask("games")["games"]
    number, spare = games[0]["number"], games[-1]["number"] + 1
    stream = workloads.saved_stream(watch, number)
    watch.do("moveGame", number=number, to=spare)
    watch.do("deleteGame", number=spare, id=games[0]["id"])
    watch.do("putGame", crc32=watch.upload(stream), number=number)
