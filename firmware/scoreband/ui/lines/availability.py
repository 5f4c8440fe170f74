"""Who is there to play: one press a player."""

from scoreband.modules import load
from scoreband.ui.icons import A, B, C
from scoreband.ui.lines import players
from scoreband.ui.menu import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.squad import Player
    from scoreband.team_editor import TeamEditor


def show(app: "App") -> None:
    def toggle(player: "Player") -> None:
        team = _editor(app)
        team.set_available(player, not player.available)
        app.announce("saved")
        if not player.available and team.on_line(player):
            question = f"{player.name} is on the line. Replace? If not, the point counts."
            ask(app, question, lambda: _editor(app).replace_on_line(player))

    players.show(app, "Available", toggle).hint = f"{A}in/out {B}next {C}back"


def _editor(app: "App") -> "TeamEditor":
    editor: TeamEditor = load("team_editor").TeamEditor(app.scorer)
    return editor
