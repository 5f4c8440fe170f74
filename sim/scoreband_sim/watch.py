"""A simulated watch, for tests, benchmarks, scripts and the window."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from PIL import Image

from scoreband_sim import image
from scoreband_sim.circuit import Sound
from scoreband_sim.errors import NoAnswer, SimError
from scoreband_sim.flash import DEFAULT_BOARD, Flash, Snapshot
from scoreband_sim.meter import Counters, Event
from scoreband_sim.options import Options
from scoreband_sim.simulation import Simulation

TAP_MS = 100
HOLD_MS = 900

_AFTER_PRESS_MS = 1000
_START_UP_STEP_MS = 500
_PANEL_SETTLES_US = 300_000
_PATIENCE_US = 10_000_000
_KNOCK_MS = 10
_PACED_BYTES = 128


class Watch:
    """It starts switched on. With no `flash` it has a temporary one. `Options` has the rest."""

    def __init__(
        self,
        board: str = DEFAULT_BOARD,
        flash: Path | None = None,
        micropython: bool = False,
        **options: Any,
    ) -> None:
        chosen = Options(**options)
        image.check_board(board)
        if (chosen.empty or chosen.timed or chosen.meter) and not micropython:
            raise SimError("an empty, timed or metered watch needs --micropython")
        self.board, self.micropython = board, micropython
        self.upside_down = False  # The wearer has turned it round, for the other wrist.
        self._disturbed_at = 0
        with ExitStack() as stack:
            self.flash = flash or Path(stack.enter_context(tempfile.TemporaryDirectory()))
            opened = Flash(self.flash, board, micropython, chosen.empty)
            stack.callback(opened.release)
            self.storage = opened.storage  # The firmware's files: a folder, or a littlefs image.
            if opened.label.empty:
                chosen = Options(**{**options, "usb": True})  # Nothing would hold its power on.
            self._opened, self._options = opened, chosen
            self._assemble()
            self.keys = "".join(self.simulation.wiring.keys)
            stack.callback(lambda: self.simulation.save())
            stack.callback(lambda: self._processor.stop())
            if micropython:
                self._processor.install()
            self._switch_on()
            self.simulation.save()
            self._closing = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closing.close()

    def tap(self, key: str) -> None:
        self.push(key, TAP_MS)
        self.run(TAP_MS + _AFTER_PRESS_MS)

    def hold(self, key: str) -> None:
        self.push(key, HOLD_MS)
        self.run(HOLD_MS + _AFTER_PRESS_MS)

    def push(self, keys: str, ms: float, after_ms: float = 0) -> None:
        """Plan a press of exactly this length, however busy the firmware is. No time passes.
        Here and in `tap` and `hold`, "a+b" is both keys together."""
        for key in keys.split("+"):
            self.press(key, after_ms)
            self.release(key, after_ms + ms)

    def press(self, key: str, after_ms: float = 0) -> None:
        self.simulation.keys.move(key, True, self.simulation.now + round(after_ms * 1000))

    def release(self, key: str, after_ms: float = 0) -> None:
        self.simulation.keys.move(key, False, self.simulation.now + round(after_ms * 1000))

    def wait(self, seconds: float) -> None:
        self.run(seconds * 1000)

    def run(self, ms: float, stop_at_output: bool = False) -> None:
        """The firmware stops at its first sleep after that, which may be a little later."""
        self.simulation.run_until(self.simulation.now + round(ms * 1000), stop_at_output)

    def settle(self) -> None:
        """Let the panel catch up with the last serial line, and finish any refresh."""
        limit = self.simulation.now + _PATIENCE_US
        while True:
            busy_until = max(self._disturbed_at, self._circuit.panel.busy_until)
            until = min(limit, busy_until + _PANEL_SETTLES_US)
            if self.simulation.now >= until:
                return
            self.simulation.run_until(until)

    def cut(self) -> None:
        """Cut the power, switch on again and wait for start-up."""
        self.simulation.switch_off()
        self._switch_on()

    def cut_at(self, write: int, torn: bool = False) -> None:
        """Lose power in that flash program or erase from now; the first is 1. It is left undone,
        or half done if `torn`. The call then running raises `PowerLost`; `cut` switches on.
        A `write` of 0 calls it off."""
        self._set_trap(write, "tear" if torn else "cut")

    def interrupt_at(self, write: int) -> None:
        """Send Ctrl-C in that flash program or erase. It is raised when littlefs returns."""
        self._set_trap(write, "interrupt")

    def snapshot(self) -> Snapshot:
        """What a power cut would leave now."""
        self._need_micropython()
        self.simulation.note_date()
        return self._opened.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        """Become that watch again, switched off. The same steps then give the same run."""
        self._processor.stop()
        self._opened.restore(snapshot)
        self._assemble()

    def write(self, data: bytes) -> None:
        """Start sending at 115,200 baud, unpaced. No time passes."""
        self.simulation.serial_backlog += data

    def read(self) -> bytes:
        data = bytes(self._processor.output)
        self._processor.output.clear()
        return data

    def send(self, line: str | bytes) -> str:
        """Wake the watch, send the line a little at a time, and give the reply."""
        data = line.encode(errors="surrogateescape") if isinstance(line, str) else line
        if not self.running:
            self.cut()  # Plugging in and opening the port starts a board.
        self._knock()
        self.read()
        starts = self.simulation.starts
        data += b"\n"
        for at in range(0, len(data), _PACED_BYTES):
            self._deliver(data[at : at + _PACED_BYTES], starts)
        reply = self._reply(starts) if data.strip() else ""
        self._disturbed_at = self.simulation.now
        return reply

    def screen(self, even_if_dark: bool = False) -> Image.Image:
        """What the wearer sees, or what they would if the panel were lit and powered."""
        source = self._circuit.panel if even_if_dark else self._circuit
        picture = source.picture(self.simulation.now)
        return picture.transpose(Image.Transpose.ROTATE_180) if self.upside_down else picture

    def execute(self, source: str) -> Any:
        """Run Python in the firmware's interpreter while it sleeps. The value of an expression,
        or what statements leave in `result`, comes back as JSON. Names last until a reset."""
        try:
            return self._processor.execute(source)
        finally:
            self.simulation.follow_up()

    def heap_bytes(self) -> int:
        """The firmware's own heap, after a collection."""
        self._need_micropython()
        return int(self.execute("import gc\ngc.collect()\nresult = gc.mem_alloc()"))

    @property
    def now_ms(self) -> float:
        return self.simulation.now / 1000

    @property
    def running(self) -> bool:
        """False when it is off or in deep sleep."""
        return self._processor.running

    @property
    def at_repl(self) -> bool:
        return self._processor.at_repl

    @property
    def brightness(self) -> float:
        return self._circuit.brightness

    @property
    def dark(self) -> bool:
        return self._circuit.dark

    @property
    def battery_mv(self) -> int:
        return self._circuit.battery_mv

    @battery_mv.setter
    def battery_mv(self, millivolts: int) -> None:
        self._circuit.battery_mv = millivolts

    @property
    def sounds(self) -> list[Sound]:
        """Each finished note or buzz. Clear it at will."""
        return self._circuit.sounds

    @property
    def counters(self) -> Counters:
        return self.simulation.counters()

    @property
    def trace(self) -> list[Event]:
        """Kept when metered. Clear it at will."""
        return self.simulation.trace

    def _assemble(self) -> None:
        self.simulation = Simulation(self._opened, self._options)
        self._processor, self._circuit = self.simulation.processor, self.simulation.circuit

    def _switch_on(self) -> None:
        self.simulation.switch_on()
        limit = self.simulation.now + _PATIENCE_US
        while self.running and self.simulation.now < limit:
            self.run(_START_UP_STEP_MS)
            if self._processor.listening or self.at_repl:
                break
        self._disturbed_at = self.simulation.now
        self.settle()

    def _need_micropython(self) -> None:
        if not self.micropython:
            raise SimError("only the MicroPython simulator has a flash chip and a heap to measure")

    def _set_trap(self, write: int, outcome: str) -> None:
        self._need_micropython()
        self.simulation.set_trap(write, outcome)

    def _knock(self) -> None:
        heard = self._processor.serial_bytes_read
        limit = self.simulation.now + _PATIENCE_US
        while self._processor.serial_bytes_read == heard:
            self._check_alive(limit, self.simulation.starts)
            self.write(b"\n")
            self.run(_KNOCK_MS)

    def _deliver(self, data: bytes, starts: int) -> None:
        wanted = self._processor.serial_bytes_read + len(data)
        self.write(data)
        self._run_while(lambda: self._processor.serial_bytes_read < wanted, starts)

    def _reply(self, starts: int) -> str:
        output = self._processor.output
        while True:
            self._run_while(lambda: b"\n" not in output, starts)
            line, _, output[:] = output.partition(b"\n")
            if line.startswith(b"{"):
                return line.decode(errors="surrogateescape").rstrip("\r")

    def _run_while(self, waiting: Callable[[], bool], starts: int) -> None:
        limit, sent = 0, -1
        while waiting():
            if len(self._processor.output) > sent:
                limit, sent = self.simulation.now + _PATIENCE_US, len(self._processor.output)
            self._check_alive(limit, starts)
            self.run(_KNOCK_MS)

    def _check_alive(self, limit: int, starts: int) -> None:
        if self.at_repl:
            raise NoAnswer("the watch did not answer: its firmware has stopped")
        if starts != self.simulation.starts:
            raise NoAnswer("the watch restarted before it answered")
        if self.simulation.now >= limit:
            raise NoAnswer("the watch did not answer")
