"""The stack of screens, what they can ask for, and the memory that they hold."""

from time import ticks_diff, ticks_ms

from scoreband import chores, meanwhile
from scoreband.modules import Keeper, load, pack_closely
from scoreband.pack import collect
from scoreband.scorer import Scorer
from scoreband.ui.layer import Layer, StandIn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scoreband.hardware import Board
    from scoreband.rules.fields import Json
    from scoreband.ui.paint import Painter

NOTICE_S = 3
LITTER = 30  # The garbage that a press makes. This much is collected at the next pause.
_PATIENCE_MS = 40  # With a collection on top, the answer still comes within a tenth of a second.
_JOB_MS = 1000
_DEEPEST_BESIDE_A_GAME = 3


class Stage:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self._keeper = Keeper()
        self.painter: Painter = None  # type: ignore[assignment]
        self.sounds: Any = None  # The module. Like the painter, it goes when room is made.
        self.job: tuple[Any, ...] = ()
        self.serial_code: list[object] = []  # Kept for the next line, until a key is pressed.
        self.scorer = Scorer(board.clock, board.uid, self.free)
        self.screens: list[Layer] = []
        self.second = board.clock.seconds()
        self.notice, self.notice_until = "", 0
        self.sound = ""  # To play once the screen has been drawn.
        self.stale = True
        self.litter = LITTER
        self._awaited_since = ticks_ms()
        self._flipped: bool | None = None

    def close(self) -> None:
        chores.clear()  # They would outlive a crash, and keep all of this in the heap.
        self.scorer.drop_upload()
        self.scorer.journal.close()

    def show(self, screen: Layer) -> None:
        screens = self.screens
        screens[-1].cover()
        screens.append(screen)
        if self.scorer.roster or len(screens) > _DEEPEST_BESIDE_A_GAME:
            self.park()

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
        if screens and screens[0].game is scorer.game and not screens[0].stands_in:
            screens[0].refresh()
            return
        screens.clear()
        if not self.painter:
            self.free()
            self.painter = load("ui.paint").Painter(self.board.display)
            self.sounds = load("ui.sounds")
        if found:
            screens.append(load(f"ui.{found.sport}.game").Game(self, found.game))
        else:
            screens.append(load("ui.home").main_menu(self))

    def park(self) -> None:
        """Lets go of the game's screen while another covers it."""
        root = self.screens[0]
        if root.game:
            self.screens[0] = StandIn(root.rests)

    def await_frame(self) -> None:
        """From a press until its frame, slow work says that it is under way."""
        self._awaited_since = ticks_ms()
        if not self.board.display.slow:  # E-paper would take longer to say so than to finish.
            chores[:] = [self._answer_if_slow]

    def _answer_if_slow(self, next_step_ms: int) -> None:
        if ticks_diff(ticks_ms(), self._awaited_since) + next_step_ms > _PATIENCE_MS:
            chores.clear()
            self.painter.interject("One moment")

    def later(self, job: "Callable[..., None]", *arguments: object) -> None:
        """Puts a large job off until the press has returned, and its screens' code can go."""
        self.job = (job, self) + arguments

    def do_job(self) -> None:
        job, self.job = self.job, ()
        self.make_room(job[0])
        job[0](*job[1:])

    def make_room(self, *holders: object) -> None:
        """Closes every screen ahead of a large job. The loop then returns to the first."""
        meanwhile(_JOB_MS)
        self.screens[:] = [StandIn(False)]
        del self.serial_code[1:]
        if self.painter:
            self.painter.release()
        self.painter = self._flipped = self.sounds = None  # type: ignore[assignment]
        self.free(*holders)
        collect()
        pack_closely(True)
        self.litter = LITTER

    def free(self, *holders: object) -> None:
        """Unloads the code that neither the holders, the game nor a screen needs."""
        scorer, game = self.scorer, self.scorer.game
        held: list[object]
        held = [game, game and game.lineup, scorer.roster, scorer.upload] + self.serial_code
        held += self.sounds, self.painter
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
            collect()
        return due
