"""Enters darts by keys, as a scorer does who knows them and reads the cursor off the screen."""

from collections.abc import Iterator, Sequence

from scoreband.rules.cricket import BULL, NUMBERS, parse_dart
from scoreband_sim.wearer import Json, Wearer
from scoreband_tools.errors import Failure

_MENU = "Menu"


def enter_darts(watch: Wearer, darts: Sequence[str]) -> None:
    """The watch shows a Cricket game, at any point of it."""
    for gesture in dart_gestures(watch, darts):
        make_gesture(watch, gesture)


def make_gesture(watch: Wearer, gesture: str) -> None:
    watch.tap(gesture) if gesture.islower() else watch.hold(gesture.lower())


def dart_gestures(watch: Wearer, darts: Sequence[str]) -> Iterator[str]:
    """Lower case taps and upper case holds. Each must be made before the next is asked for.

    A dart that cannot mark or score is left for the key that ends the visit. Only where no
    such key will come, in a visit that wins or is left unfinished, does it go in by the menu.
    """
    state, at = watch.state(), 0
    while at < len(darts):
        left = state["dartsLeft"]
        if not left:
            raise Failure(f"dart {at + 1} comes after the end of the game")
        visit = [divmod(parse_dart(dart), 32) for dart in darts[at : at + left]]
        at += len(visit)
        last_visit, skipped = at == len(darts), 0
        for times, number in visit:
            if number not in _live(state):
                skipped += 1
                continue
            while last_visit and skipped and _could_win(state, times, number):
                yield from _one_miss(watch, state)
                skipped -= 1
            yield from _move(watch, state, _heading(number))
            yield "a" if times == 1 else "A" if times == 3 or number == BULL else "A+B"
            state = watch.state()
        if len(visit) < left:
            for _ in range(skipped):
                yield from _one_miss(watch, state)
        elif skipped:
            yield "c"
            before, state = state, watch.state()
            if state == before:  # After a visit of three hits, the first press is taken for habit.
                yield "c"
                state = watch.state()


def _could_win(state: Json, times: int, number: int) -> bool:
    """Only once somebody has closed everything, or does so with this dart."""
    for player in state["players"]:
        marks = dict(player["marks"])
        marks[str(number)] += times * (player["name"] == state["thrower"])
        if min(marks.values()) >= 3:
            return True
    return False


def _live(state: Json) -> list[int]:
    players = state["players"]
    return [n for n in NUMBERS if any(player["marks"][str(n)] < 3 for player in players)]


def _heading(number: int) -> str:
    return "B" if number == BULL else str(number)


def _move(watch: Wearer, state: Json, stop: str) -> Iterator[str]:
    ring = [*map(_heading, _live(state)), _MENU]
    ahead = (ring.index(stop) - ring.index(watch.selected())) % len(ring)
    yield from "b" * ahead if 2 * ahead <= len(ring) else "B" * (len(ring) - ahead)


def _one_miss(watch: Wearer, state: Json) -> Iterator[str]:
    yield from _move(watch, state, _MENU)
    yield from "aa"  # It is the menu's first row.
