"""The one loop: keys, the serial line and time come in; pixels, sounds and replies go out."""

from errno import EIO
from time import sleep_ms, ticks_diff, ticks_ms

from scoreband import sports
from scoreband.link.reader import LineReader
from scoreband.rest import Rest
from scoreband.rules.fields import Refused
from scoreband.scorer import Scorer
from scoreband.ui.gestures import TOUCH, Gestures
from scoreband.ui.paint import Painter
from scoreband.ui.screen import GameScreen
from scoreband.ui.sounds import SOUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.hardware import Board
    from scoreband.rules.fields import Json
    from scoreband.ui.screen import Screen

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


class App:
    def __init__(self, board: "Board", safe: bool = False) -> None:
        self.board = board
        self.painter = Painter(board.display)
        self.scorer = Scorer(board.clock, board.uid)
        self.rest = Rest()
        self.screens: list[Screen] = []
        self.notice = ""
        self.battery_percent = board.battery.percent() if board.battery else None
        self.measure_soon = self.woken_by_key = False
        self._gestures = Gestures(board.buttons)
        self._reader = LineReader()
        self._second = self._pressed_at = board.clock.seconds()
        self._awake_until = self._second + _AWAKE_S
        self._listening_since = ticks_ms()
        self._notice_until = self._battery_due = self._damage_told = 0
        self._light = -1
        self._battery_warned = self._room_warned = False
        self._sound = ""
        self._stale = True
        self.rest.wake(self._second)
        if not safe:
            self.scorer.resume()
        self._signalled = self.scorer.now()
        self.home()
        if safe:
            self.tell("Scoreband kept crashing, so the last game stays shut. It is still stored.")
        self._flipped: bool | None = None

    def run(self) -> None:
        self._attempt(self._each_second)
        while True:
            self._step()

    def close(self) -> None:
        self.scorer.drop_upload()
        self.scorer.journal.close()

    # What screens call.

    def show(self, screen: "Screen") -> None:
        self.screens.append(screen)

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop()
        self.screens[-1].refresh()

    def home(self) -> None:
        """Returns to the game's screen, or to the main menu if no game is open."""
        found, screens = self.scorer.open, self.screens
        self._stale = True
        del screens[1:]
        if screens and found and getattr(screens[0], "game", None) is found.game:
            screens[0].refresh()
            return
        screens.clear()
        self.scorer.unload_unused()
        if found:
            screens.append(sports.load("ui." + found.sport).Game(self, found.game))
        else:
            screens.append(sports.load("ui.home").main_menu(self))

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
        self.show(sports.load("ui.menu").Message(self, text))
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

    # The loop.

    def _step(self) -> None:
        board = self.board
        second = board.clock.seconds()
        # Time passes first, so that a goal never slips in ahead of a cap that is due.
        if second != self._second:
            self._second = second
            self._attempt(self._each_second)
        gesture = self._gestures.poll("abcd" if self.rest.locked else self.screens[-1].holds)
        if gesture:
            self._attempt(self._press, gesture)
        data = board.serial.read()
        if data:
            self._awake_until = second + _AWAKE_S
            for line in self._reader.feed(data):
                self._serve(line)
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
            self.refuse(self._cause(error))

    def _cause(self, error: Exception) -> str:
        if not isinstance(error, OSError):
            return str(error)
        if error.args[0] not in (_ENOSPC, EIO):
            raise error
        # A step that failed half way leaves the flash as the one truth.
        self.scorer.reload()
        self.home()
        return "the flash is full: delete old games" if error.args[0] == _ENOSPC else "flash error"

    def _press(self, gesture: str) -> None:
        rest, was_dark = self.rest, not self._light
        self._pressed_at, self._stale, self.notice = self._second, True, ""
        if rest.locked and gesture not in ("A", "B", "c"):
            rest.glance(self._second, bumped=True)
            return
        was_locked = rest.locked
        rest.wake(self._second)
        if gesture == TOUCH or (gesture == "c" if was_locked else was_dark):
            return
        if was_locked:
            self.home()
        self.screens[-1].press(gesture)
        self._pass_time()

    def _serve(self, line: bytes) -> None:
        commands = sports.load("link.commands")
        more: list[tuple[str, object]] = []
        try:
            command = commands.parse(line)
            if commands.answer(self.board, self.scorer, command):
                return
            news = commands.act(self.scorer, command, more)
            self.rest.wake(self._second)
            self._stale = True
            if news:
                self.notice = ""
                self.home()
                self.announce(news)
                self._pass_time()
        except (Refused, OSError) as error:
            commands.refuse(self.board, self._cause(error))
        else:
            self._attempt(self._present)
            commands.confirm(self.board, self.scorer, more)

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
        if not (isinstance(root, GameScreen) and root.rests):
            rest.locked = False
            if rest.should_switch_off(second) and second >= self._awake_until:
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
        root = self.screens[0]
        if self.screens[-1].must_sleep:
            return 100
        dims = not (isinstance(root, GameScreen) and root.rests)
        return self.rest.light(self._second, self.scorer.settings.values["brightness"], dims)

    def _present(self) -> None:
        """Pixels first, then the sound, then what can wait."""
        scorer, sound, light = self.scorer, self._sound, self._wanted_light()
        self._stale, self._sound = False, ""
        if light or self.painter.slow:
            self._draw()
        if light != self._light:
            self._light = light
            self.board.display.light(light)
        if sound and scorer.settings.values["sound"]:
            self.board.beeper.play(SOUNDS[sound])
        scorer.tidy()
        if self.measure_soon and scorer.free_bytes is None:
            scorer.measure()
        if scorer.low_on_room() != self._room_warned:
            self._room_warned = not self._room_warned
            if self._room_warned:
                self._warn("Flash low: delete games")
        if scorer.salvage.found > self._damage_told and not self.rest.locked:
            self._damage_told = scorer.salvage.found
            self.tell("A damaged file was set aside. All that could be read is kept.")

    def _draw(self) -> None:
        flipped = self.scorer.settings.values["wrist"] == "right"
        if flipped != self._flipped:
            self._flipped = flipped
            self.board.display.start(flipped)
            self.painter.cells.clear()
        self.screens[-1].draw()
        self.painter.end()

    def _wait(self, busy: bool) -> None:
        may_sleep = self.scorer.settings.values["sleep"] and self._second >= self._awake_until
        listened = not 0 <= ticks_diff(ticks_ms(), self._listening_since) < _LISTEN_MS
        if busy or self._stale or not (listened and (may_sleep or self.screens[-1].must_sleep)):
            sleep_ms(_POLL_MS)
            return
        self._reader.forget()
        game = self.scorer.game
        signal_near = game and any(0 < at - self._signalled <= 2 for at, _ in game.signals())
        lit = self._light and not self.painter.slow
        self.board.power.sleep(_LIT_SLEEP_MS if lit or signal_near else _DARK_SLEEP_MS)
        self._listening_since = ticks_ms()
        self.woken_by_key = not self.board.buttons.idle
