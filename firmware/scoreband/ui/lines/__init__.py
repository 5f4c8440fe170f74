"""The line caller's own screen."""

from scoreband import sports
from scoreband.ui.icons import A, B, C
from scoreband.ui.paint import ALERT, TITLE
from scoreband.ui.screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.lines import Rules

RATIO_WORDS = {"4M-3W": "4MM-3WM", "3M-4W": "3MM-4WM", "abba": "ABBA"}


class Game(GameScreen):
    holds = "bc"

    def __init__(self, app: "App", game: "Rules") -> None:
        super().__init__(app)
        self.game = game
        self._grid = sports.load("ui.lines.grid").LineGrid(self.page, game.lineup)

    def play(self, gesture: str) -> None:
        if gesture == "b":
            sports.load("ui.lines.edit").show(self.app, self.game.lineup)
        elif gesture == "B":
            defence = self.game.choice()["context"] == "D"
            self.app.do({"cmd": "next", "context": "O" if defence else "D"})
        elif not self.slipped():
            self.app.do({"cmd": "confirm"})

    def draw(self) -> None:
        page, state, fault = self.page, self.game.state(), self.game.lineup.fault()
        heading = f"{state['context']} {RATIO_WORDS[state['ratio']]}"
        y = self.title(heading, fault or f"Point {state['point']}", ALERT if fault else TITLE)
        self._grid.draw(y, page.height - 3 * y, page.body)
        self.footer(f"{A}played {B}edit {C}menu", f"hold {B}O/D {C}undo")
