"""Stops a scene at one flash operation, and judges what the watch makes of it."""

import bisect
import copy
from contextlib import suppress

from scoreband.rules.game import LINE
from scoreband.rules.lines import NEXT
from scoreband.ui.styles import ALERT
from scoreband_sim.errors import NoAnswer, PowerLost
from scoreband_tools.game_stream import events
from stress import play
from stress.disk import Disk
from stress.faults import assert_same, differences

CUT, TORN, CTRL_C = WAYS = ("whole", "torn", "Ctrl-C")
_AFTER_TICK_MS = 100
_NOTICE_S = 4
_COMING_LINE = ("line", "context", "ratio", "ratioMode")


def arm(watch, way, operation):
    if way == CTRL_C:
        watch.interrupt_at(operation)
    else:
        watch.cut_at(operation, torn=way == TORN)


def sprung(watch, way):
    return watch.at_repl if way == CTRL_C else not watch.simulation.powered


class Take:
    """A scene, rehearsed once to learn which flash operations belong to which step."""

    def __init__(self, watch, prepare):
        self.watch, self.steps = watch, prepare(watch)
        watch.cut()  # Whatever a first start-up would write is then behind it.
        self._start, self._states = watch.snapshot(), {}
        self._begin()
        first, self._ends = watch.counters, []
        for step in self.steps:
            self._await_tick()
            step.take(watch)
            self._ends.append((watch.counters - first).flash_writes)
        self.operations = self._ends[-1]
        assert self.operations > [0, *self._ends][-2], "the last step wrote nothing"

    def stop_at(self, operation, way):
        """Leaves the watch stopped. Returns the dumps from before and after the step that it
        stopped in; they are the same if the watch gave any sign of that step."""
        watch, index = self.watch, bisect.bisect_left(self._ends, operation)
        before, after = self._state(index), self._state(index + 1)
        self._begin()
        arm(watch, way, operation)
        self._take(index)
        self._await_tick()
        watch.read()
        draws, began_ms = watch.simulation.draws, watch.now_ms
        with suppress(PowerLost, NoAnswer):
            self.steps[index].take(watch)
        assert sprung(watch, way), "the watch ran on"
        sounded = any(sound.at_ms >= began_ms for sound in watch.sounds)
        if sounded or watch.simulation.draws > draws or b'"ok"' in watch.read():
            before = after
        return before, after

    def step_at(self, operation):
        index = bisect.bisect_left(self._ends, operation)
        return f"step {index + 1} ({self.steps[index].name})"

    def _begin(self):
        self.watch.restore(self._start)
        self.watch.cut()

    def _take(self, count):
        for step in self.steps[:count]:
            self._await_tick()
            step.take(self.watch)

    def _await_tick(self):
        """Clocks tick on the second, and any key clears a notice. With no notice up, a step
        that falls between two seconds on a wakeful watch is the cause of all that is drawn."""
        watch = self.watch
        watch.write(b"\n")
        if watch.cells()[-1][4] == ALERT:
            watch.wait(_NOTICE_S)
        watch.settle()
        watch.run((_AFTER_TICK_MS - watch.now_ms) % 1000)

    def _state(self, count):
        """The dump after that many steps, which a restart must not change."""
        while count and self._ends[count - 1] == [0, *self._ends][count - 1]:
            count -= 1
        if count not in self._states:
            self._begin()
            self._take(count)
            self._states[count] = play.contents(self.watch)
            self.watch.cut()
            assert_same(play.contents(self.watch), self._states[count], "a restart changed it")
        return self._states[count]


def assert_nothing_lost(watch, before, after, known_files):
    """For a watch that has just started again. Files that no earlier cut left may hide a fault
    until the next start, so they get one."""
    files = frozenset(Disk(watch.snapshot()).files().items())
    assert "damaged" not in watch.text()
    found = play.contents(watch)
    if found not in (before, after):
        _assert_whole_but_for_the_coming_line(found, before, after)
    assert not found["damaged"]
    play.assert_play_goes_on(watch, found, restart=files not in known_files)
    known_files.add(files)


def _assert_whole_but_for_the_coming_line(found, before, after):
    """A roster edit in a game is the one action with several steps. Those ahead of the save show
    only in the log. Those after it choose the coming line anew, which may be left as it was."""
    (rest, line), *others = map(_set_the_coming_line_apart, (found, before, after))
    gaps = [differences(rest, other) for other, _ in others]
    assert not all(gaps), f"neither as before {gaps[0]} nor as after {gaps[1]}"
    first, log, last = (list(events(dump["games"][-1])) for dump in (before, found, after))
    assert log[: len(first)] == first and last[: len(log)] == log, "the log is neither"
    for part, was, will_be in zip(line, others[0][1], others[1][1]):
        assert part in (was, will_be) if gaps[0] else part == was, "the coming line is neither"
    if gaps[0]:
        harmless = {LINE, NEXT} if found["games"][-1]["game"] == "lines" else {LINE}
        assert {kind for kind, _, _ in last[len(log) :]} <= harmless, "its last events are lost"


def _set_the_coming_line_apart(dump):
    rest = copy.deepcopy(dump)
    line = [rest["roster"].pop(key) for key in ("nextContext", "nextRatio")]
    for game in rest["games"]:
        if game["open"] and "cast" in game:
            del game["log"], game["seconds"]
            line += [game["state"].pop(key, None) for key in _COMING_LINE]
    return rest, line
