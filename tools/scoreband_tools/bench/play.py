"""Plays each sport by keys on a metered watch, and keeps what every event cost."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from scoreband_tools.bench import workloads
from scoreband_tools.bench.cricket_games import endless_game, simulated_game
from scoreband_tools.bench.dart_keys import dart_gestures, make_gesture
from scoreband_tools.bench.rig import Cost, Metered
from scoreband_tools.errors import Failure

GAMES = 20
DART_PRESSES = 100
_UNDO_EVERY = 5
_SLIP_MS = 400  # With the press itself, past the half second in which a goal is a slip.
_VISIT = re.compile(r"(after )?((M|_|[SDT]\d+) *){3}")
_NUMBER = re.compile(r"[\d ]*\d[\d ]*k?")


@dataclass(frozen=True)
class Sample:
    shown: Cost  # Until it was saved, and the numbers that it changed were drawn.
    frame: Cost  # Until all was drawn.
    bus_bytes: int


@dataclass
class Run:
    samples: list[Sample] = field(default_factory=list)
    erases: int = 0  # With all that lay between the events, such as filing.


def sample(watch: Metered, gesture: str) -> Sample:
    before = {(*cell[:4], cell[5]) for cell in watch.cells()}
    bus_bytes = watch.counters.bus_bytes
    make_gesture(watch, gesture)
    bus_bytes = watch.counters.bus_bytes - bus_bytes
    changed = [cell for cell in watch.cells() if (*cell[:4], cell[5]) not in before]
    numbers = [cell[:4] for cell in changed if _NUMBER.fullmatch(cell[5])]
    # A dart that changes no mark or points shows in the visit's list.
    numbers = numbers or [cell[:4] for cell in changed if _VISIT.fullmatch(cell[5].strip())]
    return Sample(watch.cost.until_drawn(numbers), watch.cost, bus_bytes)


def saved_sample(watch: Metered, gesture: str) -> Sample:
    found = sample(watch, gesture)
    if not found.shown.saved:
        raise Failure(f"a press of {gesture} was not saved before it was shown")
    return found


def play_games(sport: str, lines: str = "", games: int = GAMES) -> Run:
    run = Run()
    with Metered() as watch:
        if sport == "lines" or lines == "roster":
            workloads.push_roster(watch)
        before = watch.counters
        for seed in range(games):
            if sport == "ultimate":
                run.samples += _ultimate(watch, seed, lines)
            else:
                run.samples += _cricket(watch, seed) if sport == "cricket" else _lines(watch)
        watch.do("reset")
        run.erases = (watch.counters - before).flash_erases
    return run


def _ultimate(watch: Metered, seed: int, lines: str) -> Iterable[Sample]:
    half_at = watch.new(teams=workloads.TEAMS, lines=lines)["halfAt"]
    score = {"a": 0, "b": 0}
    for team in workloads.goals(seed):
        watch.run(_SLIP_MS)
        yield saved_sample(watch, team)
        score[team] += 1
        if score[team] == half_at > min(score.values()):
            watch.run(_SLIP_MS)
            watch.tap("a")
    if watch.state()["score"] != score:
        raise Failure("goals by keys did not give the right score")


def _lines(watch: Metered) -> Iterable[Sample]:
    watch.new("lines")
    for _ in range(workloads.LINE_CALLER_POINTS):
        watch.run(_SLIP_MS)
        yield saved_sample(watch, "a")


def _cricket(watch: Metered, seed: int) -> Iterable[Sample]:
    game = simulated_game(seed)
    watch.new("cricket", **game.setup)
    for gesture in dart_gestures(watch, game.darts):
        make_gesture(watch, gesture)
        if watch.cost.saved:
            yield Sample(watch.cost, watch.cost, 0)


def darts_and_undos(throwers: int, opening: int) -> list[Sample]:
    """From that dart on. Every fifth entry is an undo, and the next makes the entry again."""
    game, samples = endless_game(throwers, opening, 3 * DART_PRESSES), list[Sample]()
    with Metered() as watch:
        workloads.send_darts(watch, game, opening)
        moves = ""
        for gesture in dart_gestures(watch, game.darts[opening:]):
            entry = sample(watch, gesture)
            if not entry.frame.saved:
                moves += gesture  # An undo puts the cursor back, so these are needed again.
                continue
            samples.append(entry)
            if len(samples) % _UNDO_EVERY == _UNDO_EVERY - 2:
                samples.append(saved_sample(watch, "C"))
                watch.keys_in(moves)
                samples.append(saved_sample(watch, gesture))
            moves = ""
            if len(samples) >= DART_PRESSES:
                break
    return samples
