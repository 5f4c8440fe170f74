"""What every sport's setup screen shares."""

from scoreband import sports
from scoreband.modules import load
from scoreband.ui.menu import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.store.recents import Recents


def show(app: "App", sport: str, given: "Json") -> None:
    """Starts a game from its setup screen, asking first if that closes one in progress."""
    scorer = app.scorer
    rules = sports.rules(sport)
    setup = rules.check_setup(given)
    names = setup.get(rules.NAMES, [])

    def begin() -> None:
        app.later(load("ui.jobs").begin, sport, setup, names)

    if scorer.game and scorer.game.begun() and not scorer.game.complete:
        ask(app, "Close the game in progress? It stays in the history.", begin)
    else:
        begin()


def starting_values(app: "App", sport: str, setup: "Json | None", blank: "Json") -> "Json":
    """What a setup screen opens with: `setup`, or the last one, or the defaults and `blank`."""
    rules = sports.rules(sport)
    setup = setup or _recents(app).last_setup(sport) or rules.check_setup(blank)
    values = {key: setup[key] for key in rules.setup_keys()}
    values[rules.NAMES] = list(values[rules.NAMES])
    app.measure_soon = True
    return values


def _recents(app: "App") -> "Recents":
    recents: Recents = load("store.recents").Recents(app.scorer.salvage)
    return recents
