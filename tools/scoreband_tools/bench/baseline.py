"""Runs the baseline scorer on the same board, drivers and meter."""

from collections.abc import Iterable
from pathlib import Path

from scoreband_sim import image
from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_tools.bench.play import Run, Sample
from scoreband_tools.bench.rig import Metered

_ROOMY_HEAP_BYTES = 600_000  # The frame alone takes 64,800.
_PROBE = "import baseline\n"


def baseline_watch(scratch: Path) -> Metered:
    main = scratch / "main.py"
    main.write_text("import baseline\nbaseline.main()\n")
    sources = image.sources(DEFAULT_BOARD)
    sources |= {"/main.py": main, "/baseline.py": Path(__file__).with_name("baseline_main.py")}
    return Metered(sources=sources, probe=_PROBE, heap_bytes=_ROOMY_HEAP_BYTES)


def play_baseline(scratch: Path, lengths: Iterable[int], opening: int = 0) -> Run:
    """Games of those numbers of events, each after `opening` events that are not timed."""
    run = Run()
    with baseline_watch(scratch) as watch:
        start = watch.counters
        for length in lengths:
            watch.execute(f"baseline.events.extend(['a', n] for n in range({opening}))")
            for _ in range(length):
                bus_bytes = watch.counters.bus_bytes
                watch.tap("a")
                bus_bytes = watch.counters.bus_bytes - bus_bytes
                run.samples.append(Sample(watch.cost, watch.cost, bus_bytes))
            watch.hold("c")
        run.erases = (watch.counters - start).flash_erases
    return run
