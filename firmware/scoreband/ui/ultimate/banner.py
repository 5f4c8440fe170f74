"""The foot of the game screen in halftime, and once the game is over."""

from scoreband.ui import icons
from scoreband.ui.icons import A, B, C
from scoreband.ui.screen import minutes_seconds, shorten
from scoreband.ui.styles import CENTRE, SELECTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.ui.ultimate.game import Game


def draw(screen: "Game", y: int) -> None:
    page, play = screen.page, screen.game.play
    font, height = page.body, page.height - page.small.height - y
    hint = f"{A}stats {B}new game {C}menu"
    if play.halftime:
        left = play.halftime_ends - screen.app.scorer.now()
        time = f"{(left + 59) // 60} min" if page.slow else minutes_seconds(left)
        text, hint = "Halftime " + (time if left > 0 else "is up"), _halftime_hint(screen)
    elif play.winner is None:
        text = "Ended level"
    else:
        letters = page.width // font.width - 9
        names = [shorten(name, letters) for name in screen.game.setup["teams"]]
        text = "Winner: " + (screen.teams if names[0] == names[1] else names)[play.winner]
    page.text(0, y + 2, page.width, height - 4, text, font, SELECTED, CENTRE)
    screen.footer(hint)


def _halftime_hint(screen: "Game") -> str:
    rest = screen.app.rest
    cap = "" if rest.bumped else screen.cap_news()
    if rest.locked:
        return cap or f"{icons.LOCK} hold {A}continue {C}wake"
    return f"{cap} {A}go" if cap else f"{A}continue {C}menu hold:undo"
