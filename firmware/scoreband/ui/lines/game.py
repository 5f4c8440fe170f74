"""The line caller's own screen."""

from scoreband.modules import load
from scoreband.ui.icons import A, B, C
from scoreband.ui.lines import RATIO_WORDS
from scoreband.ui.lines.grid import draw_line
from scoreband.ui.screen import GameScreen
from scoreband.ui.styles import ALERT, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.lines import Rules


class Game(GameScreen):
    holds = "bc"

    def __init__(self, app: "App", game: "Rules") -> None:
        super().__init__(app)
        self.game: Rules = game

    def play(self, gesture: str) -> None:
        if gesture == "b":
            load("ui.lines.edit").show(self.app, self.game.lineup)
        elif gesture == "B":
            defence = self.game.choice()["context"] == "D"
            self.app.do({"cmd": "next", "context": "O" if defence else "D"})
        elif not self.slipped(gesture):
            self.app.do({"cmd": "confirm"})

    def draw(self) -> None:
        page, state, fault = self.page, self.game.state(), self.game.lineup.fault()
        side = "Offence " if state["context"] == "O" else "Defence "
        heading = side + RATIO_WORDS[state["ratio"]]
        y = self.title(heading, fault or f"Point {state['point']}", ALERT if fault else TITLE)
        draw_line(page, self.game.lineup, y, page.height - 3 * y, page.body)
        self.footer(f"{A}played  {B}edit  {C}menu", f"hold {B}O/D  {C}undo")
