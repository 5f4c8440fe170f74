"""A watch in real time, as the window, the terminal and `--listen` run it."""

import time

from scoreband_sim.listen import Listener
from scoreband_sim.watch import HOLD_MS, TAP_MS, Watch

_STEP_S = 0.01
_LONGEST_STEP_S = 1  # Time spent with the computer asleep is not made up.
_BETWEEN_PRESSES_MS = 60
_LONGEST_QUEUE_MS = 3000
_REPL_STEP_MS = 30
_SOUND_SHOWS_MS = 200


class Live:
    def __init__(self, watch: Watch, listener: Listener) -> None:
        self.watch, self.listener = watch, listener
        self.fingers_free_at_ms = 0.0
        self._pressed_at_ms: dict[str, float] = {}
        self._stepped_at = time.monotonic()

    def step(self) -> None:
        """Wait a moment, then let the watch catch up with real time."""
        watch, listener = self.watch, self.listener
        listener.wait(_STEP_S)
        listener.take_in()
        now = time.monotonic()
        watch.wait(min(now - self._stepped_at, _LONGEST_STEP_S))
        self._stepped_at = now
        # Nothing at the REPL keeps time, so copying files need not wait for the wire.
        if watch.at_repl and listener.connected:
            watch.run(_REPL_STEP_MS)
        listener.give_out()
        del watch.sounds[:-1]

    def press(self, key: str) -> None:
        if key not in self._pressed_at_ms:
            delay_ms = max(0, self.fingers_free_at_ms - self.watch.now_ms)
            self._pressed_at_ms[key] = self.watch.now_ms + delay_ms
            self.watch.press(key, delay_ms)

    def release(self, key: str, least_ms: int = TAP_MS) -> None:
        """A keyboard's tap can be shorter than any finger's, so it is drawn out."""
        if key in self._pressed_at_ms:
            at_ms = max(self.watch.now_ms, self._pressed_at_ms.pop(key) + least_ms)
            self.watch.release(key, at_ms - self.watch.now_ms)
            self.fingers_free_at_ms = max(self.fingers_free_at_ms, at_ms + _BETWEEN_PRESSES_MS)

    def push(self, keys: str, hold: bool) -> None:
        """A whole press, after those already made. A repeating key cannot run far ahead."""
        if self.fingers_free_at_ms - self.watch.now_ms < _LONGEST_QUEUE_MS:
            for key in keys:
                self.press(key)
            for key in keys:
                self.release(key, HOLD_MS if hold else TAP_MS)

    def cut(self) -> None:
        for key in list(self._pressed_at_ms):
            self.release(key)
        self.watch.cut()

    def is_down(self, key: str) -> bool:
        return key in self.watch.simulation.keys.down_since

    @property
    def hertz(self) -> int | None:
        """The note that is sounding; 0 for the motor."""
        sounding = self.watch.simulation.circuit.sounding
        return sounding[1] if sounding else None

    @property
    def status(self) -> str:
        """What cannot be seen on the panel."""
        watch = self.watch
        if not watch.running:
            return "Off. Press P to switch on."
        if watch.at_repl:
            return "Stopped: no firmware is running. P restarts."
        hertz = self.hertz
        for sound in watch.sounds[-1:]:
            if hertz is None and watch.now_ms < sound.at_ms + sound.ms + _SOUND_SHOWS_MS:
                hertz = sound.hertz
        if hertz is not None:
            return "((( beep )))" if hertz else "((( buzz )))"
        if watch.dark:
            return "Resting. Press a key to light the screen."
        return f"Listening on {self.listener.url}" if self.listener.url else ""
