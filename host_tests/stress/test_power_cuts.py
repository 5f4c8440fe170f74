"""Power cuts and Ctrl-C in every flash operation of everything that writes."""

import random
from contextlib import suppress

from scoreband_sim.errors import PowerLost
from scoreband_sim.image import BOARDS
from stress.cutting import WAYS, Take, arm, assert_nothing_lost, sprung
from stress.faults import Faults
from stress.scenes import SCENES

# Of a scene's different recoveries, those that write the most are themselves cut.
RECOVERIES_CUT = 3
# Any pixel counts as showing the action, so "One moment", which shows nothing of it, is left out.
NO_MOMENT = "paint.Painter.interject = lambda *_: None"


def cases(full):
    if full:
        return [(name, board) for name in SCENES for board in BOARDS]
    return [(name, BOARDS[index % len(BOARDS)]) for index, name in enumerate(SCENES)]


def test_nothing_shown_is_lost(case, wear, full, tally):
    name, board = case
    watch, faults, recoveries, known_files = wear(board, probe=NO_MOMENT), Faults(), {}, set()
    take = Take(watch, SCENES[name])

    def stops(operations):
        every = [(operation, way) for operation in range(1, operations + 1) for way in WAYS]
        return every if full else [random.Random(name).choice(every)]

    for operation, way in stops(take.operations):
        place = f"{way} in operation {operation} of {take.operations}, {take.step_at(operation)}"
        with faults.case(place):
            outcomes = take.stop_at(operation, way)
            tally["cuts: " + way] += 1
            stopped, start = watch.snapshot(), watch.counters
            watch.cut()
            writes = (watch.counters - start).flash_writes
            assert_nothing_lost(watch, *outcomes, known_files)
            if writes:
                recoveries.setdefault(writes, (place, stopped, outcomes))

    for writes in sorted(recoveries)[-RECOVERIES_CUT:]:
        place, stopped, outcomes = recoveries[writes]
        for operation, way in stops(writes):
            with faults.case(f"{place}; then {way} in operation {operation} of the restart"):
                watch.restore(stopped)
                arm(watch, way, operation)
                with suppress(PowerLost):
                    watch.cut()
                assert sprung(watch, way), "the watch ran on"
                tally["cuts: during a recovery"] += 1
                watch.cut()
                assert_nothing_lost(watch, *outcomes, known_files)
    faults.assert_none()
