"""The stack of screens, what they can ask for, and the memory that they hold."""

import gc
from errno import EIO

from scoreband.modules import Keeper, load, pack_closely
from scoreband.scorer import Scorer
from scoreband.ui.layer import Layer
from scoreband.ui.paint import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreband.hardware import Board
    from scoreband.rules.fields import Json

NOTICE_S = 3
LITTER = 30  # The garbage that a press makes. This much is collected at the next pause.
_ENOSPC = 28


class Stage:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self._keeper = Keeper()
        self.painter = Painter(board.display)
        self.sounds: Any = None  # The module, while the screen is in use.
        self.serial_code: list[object] = []  # Kept for the next line, until a key is pressed.
        self.scorer = Scorer(board.clock, board.uid, self.free)
        self.screens: list[Layer] = []
        self.second = board.clock.seconds()
        self.notice, self.notice_until = "", 0
        self.sound = ""  # To play once the screen has been drawn.
        self.stale = True
        self.litter = LITTER
        self._flipped: bool | None = None

    def close(self) -> None:
        self.scorer.drop_upload()
        self.scorer.journal.close()

    def show(self, screen: Layer) -> None:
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
        self.stale = True
        del screens[1:]
        if not (found and found.game.lineup):
            scorer.roster = None
        if screens and screens[0].game is scorer.game and type(screens[0]) is not Layer:
            screens[0].refresh()
            return
        screens.clear()
        self.free(load("ui.screen"))
        self.painter.acquire()
        self.sounds = load("ui.sounds")
        if found:
            screens.append(load(f"ui.{found.sport}.game").Game(self, found.game))
        else:
            screens.append(load("ui.home").main_menu(self))

    def park(self) -> None:
        """Lets go of the game's screen while another covers it."""
        root = self.screens[0]
        if root.game:
            self.screens[0] = Layer(self)  # type: ignore[arg-type]
            self.screens[0].rests = root.rests

    def make_room(self, *holders: object, screen_too: bool = False) -> None:
        """Closes every screen ahead of a large job. The loop then returns to the first."""
        self.screens[:] = [Layer(self)]  # type: ignore[arg-type]
        del self.serial_code[1:]
        if screen_too:
            self.painter.release()
            self._flipped = self.sounds = None
        self.free(*holders)
        gc.collect()
        pack_closely(True)
        self.litter = LITTER

    def free(self, *holders: object) -> None:
        """Unloads the code that neither the holders, the game nor a screen needs."""
        scorer, game = self.scorer, self.scorer.game
        held: list[object]
        held = [game, game and game.lineup, scorer.roster, scorer.upload] + self.serial_code
        held += self.sounds, getattr(self.painter, "body", None)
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
        self.sound, self.stale = news, True
        self.screens[0].refresh()

    def say(self, notice: str) -> None:
        self.notice, self.notice_until, self.stale = notice, self.second + NOTICE_S, True

    def tell(self, text: str) -> None:
        self.show(load("ui.message").Message(self, text))
        self.stale = True

    def refuse(self, cause: str) -> None:
        if type(self.screens[-1]) is Layer:
            self.home()
        cause = cause[0].upper() + cause[1:]
        self.sound = "refused"
        fits = len(cause) * self.painter.small.width <= self.painter.width
        (self.say if fits else self.tell)(cause)

    def power_off(self) -> None:
        if self.painter.slow:  # E-paper keeps its last picture.
            self.notice = "Off. Any key starts it."
            self.home()
            self.draw()
        self.close()
        self.board.power.off()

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

    def draw(self) -> None:
        flipped = self.scorer.settings["wrist"] == "right"
        if flipped != self._flipped:
            self._flipped = flipped
            self.board.display.start(flipped)
            self.painter.cells.clear()
        self.screens[-1].draw()
        self.painter.end()

    def collect(self) -> bool:
        """Otherwise a press would wait for it, and what lasts would be strewn over the heap."""
        due = self.litter >= LITTER
        if due:
            self.litter = 0
            pack_closely(False)
            gc.collect()
        return due
