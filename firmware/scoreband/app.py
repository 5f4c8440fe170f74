"""The one loop: keys, the serial line and time come in; pixels, sounds and replies go out."""

from time import sleep_ms, ticks_diff, ticks_ms

from scoreband import chores
from scoreband.link.reader import LineReader
from scoreband.modules import intern_names, load
from scoreband.rest import Rest
from scoreband.rules.fields import Refused
from scoreband.stage import LITTER, Stage
from scoreband.ui.gestures import TOUCH, Gestures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.hardware import Board

_POLL_MS = 10
_LISTEN_MS = 20  # Between sleeps, for the tools' knock.
_DARK_SLEEP_MS = 1000
_LIT_SLEEP_MS = 250
_AWAKE_S = 15  # After start-up, and after a byte on the serial line.
_QUIET_S = 10
_BATTERY_EVERY_S = 60
_LOW_BATTERY_PERCENT = 15
_LITTER_OF_A_LINE = 6


class App(Stage):
    def __init__(self, board: "Board", safe: bool = False) -> None:
        super().__init__(board)
        self.rest = Rest()
        self.battery_percent = board.battery.percent() if board.battery else None
        self.measure_soon = self.woken_by_key = False
        self._gestures = Gestures(board.buttons)
        self._reader = LineReader()
        self._pressed_at = self.second
        self.awake_until = self.second + _AWAKE_S
        self._listening_since = ticks_ms()
        self._battery_due = 0
        self._light = -1
        self._battery_warned = self._room_warned = False
        self.rest.wake(self.second)
        if not safe:
            load("opening").resume(self.scorer)
        self._signalled = self.scorer.now()
        self.home()
        if safe:
            load("alerts").safe_mode(self)

    def run(self) -> None:
        self._attempt(self._each_second)
        while self.litter:  # Until it first comes to rest, since this takes a while.
            self._step()
        intern_names()
        while True:
            self._step()

    # What the serial commands call.

    def wake(self) -> None:
        self.stale = self.stale or self.rest.locked
        self.rest.wake(self.second)

    def follow(self, news: str) -> None:
        """Shows what a command has done, ahead of its reply."""
        if news:
            self.notice = ""
            self.home()
            self.announce(news)
            self._pass_time()
        self.stale = True
        self._attempt(self._present)

    # The loop.

    def _step(self) -> None:
        board = self.board
        second = board.clock.seconds()
        # Time passes first, so that a goal never slips in ahead of a cap that is due.
        if second != self.second:
            self.second = second
            self.litter += 3 if self._light else 1
            self._attempt(self._each_second)
        gesture = self._gestures.poll("abcd" if self.rest.locked else self.screens[-1].holds)
        if gesture == TOUCH:
            self.collect()  # The key is still down, so nothing waits for this.
        elif gesture:
            self.litter += LITTER
            self.await_frame()
        if gesture:
            self._attempt(self._press, gesture)
        if self.job:
            self._attempt(self.do_job)
        data = board.serial.read()
        if data:
            for line in self._reader.feed(data):
                load("link.parsing").take_line(self, line)
                self.litter += _LITTER_OF_A_LINE
                self.stale = self.stale or self.screens[-1].stands_in
                if len(self.screens) > 1:
                    self.serial_code.clear()
                self.free()
            self.awake_until = board.clock.seconds() + _AWAKE_S  # A reply can take minutes.
        if self.stale or self.sound:
            self._attempt(self._present)
        sounding = board.beeper.poll()
        drawing = board.display.poll(second - self._pressed_at >= _QUIET_S)
        if not (gesture or data):
            self._wait(sounding or drawing or not board.buttons.idle)

    def _attempt(self, action: "Callable[..., object]", *arguments: object) -> None:
        try:
            action(*arguments)
        except (Refused, OSError) as error:
            load("trouble").show(self, error)

    def _press(self, gesture: str) -> None:
        rest, was_dark = self.rest, not self._light
        self._pressed_at, self.stale, self.notice = self.second, True, ""
        self.serial_code.clear()
        if rest.locked and gesture not in ("A", "B", "c"):
            rest.glance(self.second, bumped=True)
            return
        was_locked = rest.locked
        rest.wake(self.second)
        if was_dark and not was_locked:
            self._gestures.forget()
            return
        if gesture == TOUCH or (gesture == "c" and was_locked):
            return
        if was_locked:
            self.home()
        self.screens[-1].press(gesture)
        # Neither makes a cap due, and both are in a hurry.
        if self.sound not in ("goal", "break"):
            self._pass_time()

    def _pass_time(self) -> None:
        news = self.scorer.pass_time()
        if news:
            self.rest.glance(self.second)
            self.announce(self.sound if self.sound == "undo" else news)

    def _each_second(self) -> None:
        second, scorer, rest, root = self.second, self.scorer, self.rest, self.screens[0]
        game, now = scorer.game, scorer.now()
        for at, name in game.signals() if game else ():
            if self._signalled < at <= now:
                self.sound = name
                if name.endswith("Over"):
                    rest.glance(second)
        self._signalled = now
        self._pass_time()
        if self.notice and second >= self.notice_until:
            self.notice, self.stale = "", True
        if not root.rests:
            rest.locked = False
            if rest.should_switch_off(second) and second >= self.awake_until:
                if not game or game.complete:
                    load("ui.home").power_off(self)
        elif rest.should_lock(second, scorer.settings["restSec"]):
            rest.locked = True
            self.home()
        if second >= self._battery_due and self.board.battery:
            self._battery_due = second + _BATTERY_EVERY_S
            self.battery_percent = percent = self.board.battery.percent()
            if percent <= _LOW_BATTERY_PERCENT and not self._battery_warned:
                load("alerts").low_battery(self)
            # It warns again only after a charge to twice that.
            self._battery_warned = percent <= _LOW_BATTERY_PERCENT * (1 + self._battery_warned)
        if self.screens[-1].ticks or self._light != self._wanted_light():
            self.stale = True

    def _wanted_light(self) -> int:
        if self.screens[-1].must_sleep:
            return 100
        dims = not self.screens[0].rests
        return self.rest.light(self.second, self.scorer.settings["brightness"], dims)

    def _present(self) -> None:
        """Pixels first, then the sound, then what can wait."""
        if self.screens[-1].stands_in:
            self.home()
        scorer, sound, light = self.scorer, self.sound, self._wanted_light()
        self.stale, self.sound = False, ""
        if light or self.board.display.slow:
            self.draw()
        chores.clear()
        if light != self._light:
            self._light = light
            self.board.display.light(light)
        if sound and scorer.settings["sound"]:
            self.board.beeper.play(self.sounds.pattern(sound))
        scorer.tidy()
        if self.measure_soon and scorer.free_bytes is None:
            load("room").measure(scorer)
        if scorer.low_on_room() != self._room_warned:
            self._room_warned = not self._room_warned
            if self._room_warned:
                load("alerts").low_flash(self)
        if scorer.damaged and not self.rest.locked:
            load("alerts").damage(self)
        self.free()

    def _wait(self, busy: bool) -> None:
        if not busy and self.collect():
            return
        wanted = self.scorer.settings["sleep"] or self.screens[-1].must_sleep
        may_sleep = wanted and self.second >= self.awake_until
        listened = not 0 <= ticks_diff(ticks_ms(), self._listening_since) < _LISTEN_MS
        if busy or self.stale or not (listened and may_sleep):
            sleep_ms(_POLL_MS)
            return
        self._reader.forget()
        game = self.scorer.game
        signal_near = game and any(0 < at - self._signalled <= 2 for at, _ in game.signals())
        lit = self._light and not self.board.display.slow
        self.board.power.sleep(_LIT_SLEEP_MS if lit or signal_near else _DARK_SLEEP_MS)
        self._listening_since = ticks_ms()
        self.woken_by_key = not self.board.buttons.idle
