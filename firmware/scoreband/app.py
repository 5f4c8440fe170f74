"""The one loop: keys, the serial line and time come in; pixels, sounds and replies go out."""

import gc
from errno import EIO
from time import sleep_ms, ticks_diff, ticks_ms

from scoreband.link.reader import LineReader
from scoreband.modules import Keeper, load, pack_closely
from scoreband.rest import Rest
from scoreband.rules.fields import Refused
from scoreband.scorer import Scorer
from scoreband.ui.gestures import TOUCH, Gestures
from scoreband.ui.paint import Painter
from scoreband.ui.screen import Screen
from scoreband.ui.sounds import pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.hardware import Board
    from scoreband.rules.fields import Json

_POLL_MS = 10
_LISTEN_MS = 20  # Between sleeps, for the tools' knock.
_DARK_SLEEP_MS = 1000
_LIT_SLEEP_MS = 250
_AWAKE_S = 15  # After start-up, and after a byte on the serial line.
_NOTICE_S = 3
_QUIET_S = 10
_BATTERY_EVERY_S = 60
_LOW_BATTERY_PERCENT = 15
_ENOSPC = 28
# Garbage is collected at rest, once this much has been made: a press counts in full.
_LITTER, _LITTER_OF_A_LINE = 30, 6


class App:
    def __init__(self, board: "Board", safe: bool = False) -> None:
        self.board = board
        self.painter = Painter(board.display)
        self._keeper = Keeper()
        self.serial_code: list[object] = []  # Kept for the next line, until a key is pressed.
        self.scorer = Scorer(board.clock, board.uid, self.free)
        self.rest = Rest()
        self.screens: list[Screen] = []
        self.notice = ""
        self.battery_percent = board.battery.percent() if board.battery else None
        self.measure_soon = self.woken_by_key = False
        self._gestures = Gestures(board.buttons)
        self._reader = LineReader()
        self._second = self._pressed_at = board.clock.seconds()
        self.awake_until = self._second + _AWAKE_S
        self._listening_since = ticks_ms()
        self._notice_until = self._battery_due = self._damage_told = 0
        self._light = -1
        self._litter = _LITTER
        self._battery_warned = self._room_warned = False
        self._sound = ""
        self._stale = True
        self.rest.wake(self._second)
        if not safe:
            load("opening").resume(self.scorer)
        self._signalled = self.scorer.now()
        self.home()
        if safe:
            self.tell("Scoreband kept crashing, so the last game stays shut. It is still stored.")
        self._flipped: bool | None = None

    def run(self) -> None:
        self._attempt(self._each_second)
        while self._litter:  # Until it first comes to rest, since this takes a while.
            self._step()
        try:
            load("all_names")
        except MemoryError:
            pass  # The names then arrive with their modules.
        while True:
            self._step()

    def close(self) -> None:
        self.scorer.drop_upload()
        self.scorer.journal.close()

    # What screens call.

    def show(self, screen: Screen) -> None:
        self.screens[-1].refresh()
        self.park()
        self.screens.append(screen)

    def back(self) -> None:
        if len(self.screens) > 2:
            self.screens.pop()
            self.screens[-1].refresh()
        else:
            self.home()

    def home(self) -> None:
        """Returns to the game's screen, or to the main menu if no game is open."""
        scorer, screens = self.scorer, self.screens
        found = scorer.open
        self._stale = True
        del screens[1:]
        if not (found and found.game.lineup):
            scorer.roster = None
        if screens and screens[0].game is scorer.game and type(screens[0]) is not Screen:
            screens[0].refresh()
            return
        screens.clear()
        self.free()
        self.painter.acquire()
        if found:
            screens.append(load(f"ui.{found.sport}.game").Game(self, found.game))
        else:
            screens.append(load("ui.home").main_menu(self))

    def park(self) -> None:
        """Lets go of the game's screen while another covers it."""
        root = self.screens[0]
        if root.game:
            self.screens[0] = Screen(self)
            self.screens[0].rests = root.rests

    def make_room(self, *holders: object, screen_too: bool = False) -> None:
        """Closes every screen ahead of a large job. The loop then returns to the first."""
        self.screens[:] = [Screen(self)]
        del self.serial_code[1:]
        if screen_too:
            self.painter.release()
            self._flipped = None
        self.free(*holders)
        gc.collect()
        self._litter = _LITTER

    def free(self, *holders: object) -> None:
        """Unloads the code that neither the holders, the game nor a screen needs."""
        scorer, game = self.scorer, self.scorer.game
        held: list[object]
        held = [game, game and game.lineup, scorer.roster, scorer.upload] + self.serial_code
        for screen in self.screens:
            held += (screen, screen.source) + screen.borrowed
        self._keeper.keep_only(held + list(holders))

    def do(self, command: "Json") -> None:
        self.announce(self.scorer.do(command))

    def undo(self) -> None:
        game = self.scorer.game
        undone = game.last_action() if game else ""
        self.do({"cmd": "undo"})
        self.say("Undone: " + undone)

    def announce(self, news: str) -> None:
        """The game has changed; the sound follows once the screen shows it."""
        self._sound, self._stale = news, True
        self.screens[0].refresh()

    def say(self, notice: str) -> None:
        self.notice, self._notice_until, self._stale = notice, self._second + _NOTICE_S, True

    def tell(self, text: str) -> None:
        self.show(load("ui.message").Message(self, text))
        self._stale = True

    def refuse(self, cause: str) -> None:
        cause = cause[0].upper() + cause[1:]
        self._sound = "refused"
        fits = len(cause) * self.painter.small.width <= self.painter.width
        (self.say if fits else self.tell)(cause)

    def power_off(self) -> None:
        if self.painter.slow:  # E-paper keeps its last picture.
            self.notice = "Off. Any key starts it."
            self.home()
            self._draw()
        self.close()
        self.board.power.off()

    # What the serial commands call.

    def wake(self) -> None:
        self._stale = self._stale or self.rest.locked
        self.rest.wake(self._second)

    def follow(self, news: str) -> None:
        """Shows what a command has done, ahead of its reply."""
        if news:
            self.notice = ""
            self.home()
            self.announce(news)
            self._pass_time()
        self._stale = True
        self._attempt(self._present)

    def cause(self, error: Exception) -> str:
        if not isinstance(error, OSError):
            return str(error)
        if error.args[0] not in (_ENOSPC, EIO):
            raise error
        # A step that failed half way leaves the flash as the one truth.
        self.make_room()
        self.scorer.free_bytes, opening = None, load("opening")
        opening.take_down(self.scorer, opening.shelve(self.scorer))
        return "the flash is full: delete old games" if error.args[0] == _ENOSPC else "flash error"

    # The loop.

    def _step(self) -> None:
        board = self.board
        second = board.clock.seconds()
        # Time passes first, so that a goal never slips in ahead of a cap that is due.
        if second != self._second:
            self._second = second
            self._litter += 3 if self._light else 1
            self._attempt(self._each_second)
        gesture = self._gestures.poll("abcd" if self.rest.locked else self.screens[-1].holds)
        if gesture == TOUCH:
            self._collect()  # The key is still down, so nothing waits for this.
        elif gesture:
            self._litter += _LITTER
        if gesture:
            self._attempt(self._press, gesture)
        data = board.serial.read()
        if data:
            self.awake_until = second + _AWAKE_S
            for line in self._reader.feed(data):
                load("link.commands").serve(self, line)
                self._litter += _LITTER_OF_A_LINE
                self._stale = self._stale or type(self.screens[-1]) is Screen
                if len(self.screens) > 1:
                    self.serial_code.clear()
                self.free()
        if self._stale or self._sound:
            self._attempt(self._present)
        sounding = board.beeper.poll()
        drawing = board.display.poll(second - self._pressed_at >= _QUIET_S)
        if not (gesture or data):
            self._wait(sounding or drawing or not board.buttons.idle)

    def _attempt(self, action: "Callable[..., object]", *arguments: object) -> None:
        try:
            action(*arguments)
        except (Refused, OSError) as error:
            self.refuse(self.cause(error))

    def _press(self, gesture: str) -> None:
        rest, was_dark = self.rest, not self._light
        self._pressed_at, self._stale, self.notice = self._second, True, ""
        self.serial_code.clear()
        if rest.locked and gesture not in ("A", "B", "c"):
            rest.glance(self._second, bumped=True)
            return
        was_locked = rest.locked
        rest.wake(self._second)
        if was_dark and not was_locked:
            self._gestures.forget()
            return
        if gesture == TOUCH or (gesture == "c" and was_locked):
            return
        if was_locked:
            self.home()
        self.screens[-1].press(gesture)
        self._pass_time()

    def _pass_time(self) -> None:
        news = self.scorer.pass_time()
        if news:
            self.rest.glance(self._second)
            self.announce(self._sound if self._sound == "undo" else news)

    def _each_second(self) -> None:
        second, scorer, rest, root = self._second, self.scorer, self.rest, self.screens[0]
        game, now = scorer.game, scorer.now()
        for at, name in game.signals() if game else ():
            if self._signalled < at <= now:
                self._sound = name
                if name.endswith("Over"):
                    rest.glance(second)
        self._signalled = now
        self._pass_time()
        if self.notice and second >= self._notice_until:
            self.notice, self._stale = "", True
        if not root.rests:
            rest.locked = False
            if rest.should_switch_off(second) and second >= self.awake_until:
                if not game or game.complete:
                    self.power_off()
        elif rest.should_lock(second, scorer.settings.values["restSec"]):
            rest.locked = True
            self.home()
        if second >= self._battery_due:
            self._read_battery()
        if self.screens[-1].ticks or self._light != self._wanted_light():
            self._stale = True

    def _read_battery(self) -> None:
        battery = self.board.battery
        self._battery_due = self._second + _BATTERY_EVERY_S
        if battery:
            self.battery_percent = percent = battery.percent()
            if percent > 2 * _LOW_BATTERY_PERCENT:
                self._battery_warned = False
            elif percent <= _LOW_BATTERY_PERCENT and not self._battery_warned:
                self._battery_warned = True
                self._warn(f"Battery low: {percent}%")

    def _warn(self, notice: str) -> None:
        self.say(notice)
        self._notice_until += 2 * _NOTICE_S
        self._sound = self._sound or "warning"
        self.rest.glance(self._second)

    def _wanted_light(self) -> int:
        if self.screens[-1].must_sleep:
            return 100
        dims = not self.screens[0].rests
        return self.rest.light(self._second, self.scorer.settings.values["brightness"], dims)

    def _present(self) -> None:
        """Pixels first, then the sound, then what can wait."""
        if type(self.screens[-1]) is Screen:
            self.home()
        scorer, sound, light = self.scorer, self._sound, self._wanted_light()
        self._stale, self._sound = False, ""
        if light or self.painter.slow:
            self._draw()
        if light != self._light:
            self._light = light
            self.board.display.light(light)
        if sound and scorer.settings.values["sound"]:
            self.board.beeper.play(pattern(sound))
        scorer.tidy()
        if self.measure_soon and scorer.free_bytes is None:
            load("room").measure(scorer)
        if scorer.low_on_room() != self._room_warned:
            self._room_warned = not self._room_warned
            if self._room_warned:
                self._warn("Flash low: delete games")
        if scorer.salvage.found > self._damage_told and not self.rest.locked:
            self._damage_told = scorer.salvage.found
            self.tell("A damaged file was set aside. All that could be read is kept.")
        self.free()

    def _draw(self) -> None:
        flipped = self.scorer.settings.values["wrist"] == "right"
        if flipped != self._flipped:
            self._flipped = flipped
            self.board.display.start(flipped)
            self.painter.cells.clear()
        self.screens[-1].draw()
        self.painter.end()

    def _collect(self) -> bool:
        """Otherwise a press would wait for it, and what lasts would be strewn over the heap."""
        due = self._litter >= _LITTER
        if due:
            self._litter = 0
            pack_closely(False)
            gc.collect()
        return due

    def _wait(self, busy: bool) -> None:
        if not busy and self._collect():
            return
        wanted = self.scorer.settings.values["sleep"] or self.screens[-1].must_sleep
        may_sleep = wanted and self._second >= self.awake_until
        listened = not 0 <= ticks_diff(ticks_ms(), self._listening_since) < _LISTEN_MS
        if busy or self._stale or not (listened and may_sleep):
            sleep_ms(_POLL_MS)
            return
        self._reader.forget()
        game = self.scorer.game
        signal_near = game and any(0 < at - self._signalled <= 2 for at, _ in game.signals())
        lit = self._light and not self.painter.slow
        self.board.power.sleep(_LIT_SLEEP_MS if lit or signal_near else _DARK_SLEEP_MS)
        self._listening_since = ticks_ms()
        self.woken_by_key = not self.board.buttons.idle
