"""Watches for the benchmark: one that is pressed briskly, and one that times each press."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Any, cast

from scoreband_sim.chips.panel import Rectangle
from scoreband_sim.device.protocol import SERIAL_BYTE_US
from scoreband_sim.flash import DEFAULT_BOARD
from scoreband_sim.meter import Event
from scoreband_sim.watch import Watch
from scoreband_sim.wearer import Wearer
from scoreband_tools.errors import Failure

_TAP_MS = 80
_HOLD_MS = 680
_DEBOUNCE_MS = 40
_PATIENCE_MS = 300
_ERASE_MS = 50
# No read or program takes longer, so in a longer gap the firmware has run. Amid a long run of
# reads a little more is allowed, for the host's jitter.
_FLASH_STEP_MS = 2
_SEND_QUEUE_BYTES = 128

# Notes the modelled time at which key edges have become a tap or a hold, and each time
# that the screen says that the result will take a while.
_RECOGNITION_PROBE = """
from scoreband.ui import gestures
from scoreband_sim.device.soc import soc
recognised_us = []
def watch_gestures(poll):
    def watched(self, holds):
        gesture = poll(self, holds)
        if gesture.isalpha():
            recognised_us.append(soc.now)
        return gesture
    return watched
gestures.Gestures.poll = watch_gestures(gestures.Gestures.poll)
moments = []
def watch_answers(interject):
    def watched(self, words):
        interject(self, words)
        if self.cells[-1][7].startswith(words):
            moments.append(1)
    return watched
paint.Painter.interject = watch_answers(paint.Painter.interject)
"""
_TAKE = "result = {0}[:]\n{0}.clear()"


class Brisk(Watch):
    """Leaves out the idle second after each press, and counts the presses on its pins."""

    presses = 0

    def press(self, key: str, after_ms: float = 0) -> None:
        self.presses += 1
        super().press(key, after_ms)

    def tap(self, key: str) -> None:
        self._work(key, _TAP_MS)

    def hold(self, key: str) -> None:
        self._work(key, _HOLD_MS)

    def _work(self, key: str, ms: int) -> None:
        self.push(key, ms)
        self.run(ms + _DEBOUNCE_MS)
        self.run(_DEBOUNCE_MS)  # Apart, since a slow action runs on past the end of the first.


class Rig(Brisk, Wearer):
    pass


@dataclass(frozen=True)
class Cost:
    """Of one press or command, in modelled milliseconds from when it was recognised."""

    started_ms: float
    events: Sequence[Event]  # To the end of that turn of the firmware's loop.
    ms: float  # Until its last pixel, or its reply.

    @property
    def erases(self) -> int:
        """Those that it waited for."""
        return sum(event.kind == "erase" for event in self._awaited())

    @property
    def later_erases(self) -> int:
        return sum(event.kind == "erase" for event in self.events) - self.erases

    @property
    def erase_ms(self) -> float:
        return self.erases * _ERASE_MS

    @property
    def housekeeping_ms(self) -> float:
        """Around an erase, littlefs looks for room or sizes up a log, and then refills it."""
        total = pending = 0.0
        refilling = False
        for event, ms in self._durations():
            if event.kind == "erase":
                total, pending, refilling = total + pending, 0, True
            elif event.kind not in ("read", "program") or ms > _FLASH_STEP_MS + pending / 4:
                pending, refilling = 0, False
            elif event.kind == "read":
                pending += ms
            else:
                total, pending = total + (pending + ms) * refilling, 0
        return total

    @property
    def own_ms(self) -> float:
        return self.ms - self.erase_ms - self.housekeeping_ms

    @property
    def saved(self) -> bool:
        return any(event.kind == "program" for event in self._awaited())

    def until_drawn(self, areas: Sequence[Rectangle]) -> "Cost":
        """The same, but ending with the last pixel in those areas, if any was drawn there."""
        times = [
            event.ms - self.started_ms
            for event in self.events
            if event.kind == "pixels"
            and any(_overlap(cast(Rectangle, event.value), area) for area in areas)
        ]
        return replace(self, ms=max(times, default=self.ms))

    def until_answered(self) -> "Cost":
        """The same, but ending with the first pixels."""
        times = (event.ms - self.started_ms for event in self._awaited() if event.kind == "pixels")
        return replace(self, ms=next(times, self.ms))

    def _awaited(self) -> list[Event]:
        return [event for event in self.events if event.ms - self.started_ms <= self.ms]

    def _durations(self) -> list[tuple[Event, float]]:
        events = self._awaited()
        starts = [self.started_ms, *(event.ms for event in events)]
        return [(event, event.ms - start) for event, start in zip(events, starts)]


class Metered(Rig):
    """After each press or command, `cost` is what it took."""

    cost: Cost
    said_moment = False  # Whether the screen answered that press with "One moment".

    def __init__(
        self, board: str = DEFAULT_BOARD, flash: Path | None = None, probe: str = "", **more: Any
    ) -> None:
        # On a cable, since the probes' imports delay boot.py, which takes hold of the power.
        probe = _RECOGNITION_PROBE + probe
        super().__init__(board, flash, True, meter=True, probe=probe, usb=True, **more)

    def send(self, line: str | bytes) -> str:
        self.trace.clear()
        reply = super().send(line)
        kinds = [event.kind for event in self.trace]
        first = len(kinds) - 1 - kinds[::-1].index("serial in")
        last = len(kinds) - 1 - kinds[::-1].index("serial out")
        started_ms = self.trace[first].ms
        sent_ms = self.trace[last].ms + wire_ms(reply.encode()[:_SEND_QUEUE_BYTES])
        self.cost = Cost(started_ms, self.trace[first + 1 : last + 1], sent_ms - started_ms)
        return reply

    def _work(self, key: str, ms: int) -> None:
        self.trace.clear()
        super()._work(key, ms)
        recognised_us = self.execute(_TAKE.format("recognised_us"))
        if not recognised_us:  # The firmware was busy with something else when the key came up.
            self.run(_PATIENCE_MS)
            recognised_us = self.execute(_TAKE.format("recognised_us"))
        if len(recognised_us) != 1:
            raise Failure(f"{self.board} took a press of {key} for {len(recognised_us)} presses")
        self.cost = press_cost(self.trace, recognised_us[0] / 1000)
        self.said_moment = bool(self.execute(_TAKE.format("moments")))


def wire_ms(data: bytes) -> float:
    return len(data) * SERIAL_BYTE_US / 1000


def press_cost(trace: Sequence[Event], recognised_ms: float) -> Cost:
    """A turn of the loop ends when the firmware next looks at its keys."""
    start = max(at for at, e in enumerate(trace) if e.kind == "pin" and e.ms <= recognised_ms) + 1
    turn = list(takewhile(lambda event: event.kind != "pin", trace[start:]))
    over_ms = trace[min(start + len(turn), len(trace) - 1)].ms
    # E-paper's pixels are stamped with the end of its refresh, which no press waits for.
    drawn = [min(event.ms, over_ms) for event in turn if event.kind == "pixels"]
    return Cost(recognised_ms, turn, max(drawn, default=over_ms) - recognised_ms)


def _overlap(one: Rectangle, other: Rectangle) -> bool:
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )
