"""Stops a scene at one flash operation, and judges what the watch makes of it."""

import bisect
from contextlib import suppress

from scoreband_sim.errors import NoAnswer, PowerLost
from stress import play
from stress.disk import Disk
from stress.faults import assert_same, differences

CUT, TORN, CTRL_C = WAYS = ("whole", "torn", "Ctrl-C")
_AFTER_TICK_MS = 100
_NOTICE_S = 4
_ALERT = 6  # The style of a notice.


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
        if watch.cells()[-1][4] == _ALERT:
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
        _assert_same_but_for_bookkeeping(found, before, after)
    assert not found["damaged"]
    play.assert_play_goes_on(watch, found, restart=files not in known_files)
    known_files.add(files)


def _assert_same_but_for_bookkeeping(found, before, after):
    """A roster edit first writes down the line that is on screen. That shows only in the log."""
    plain = _without_open_log(found)
    gaps = [differences(plain, _without_open_log(dump)) for dump in (before, after)]
    if all(gaps):
        raise AssertionError(f"neither as before {gaps[0]} nor as after {gaps[1]}")
    log = play.log(found["games"][-1])
    assert log.startswith(play.log(before["games"][-1]))
    assert play.log(after["games"][-1]).startswith(log)
    if gaps[0]:
        assert log == play.log(after["games"][-1]), "the step is done but for its last events"


def _without_open_log(dump):
    games = [{**one, "log": "", "seconds": 0} if one["open"] else one for one in dump["games"]]
    return {**dump, "games": games}
