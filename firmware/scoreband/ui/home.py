"""The main menu."""

from scoreband import sports
from scoreband.ui import icons
from scoreband.ui.menu import Menu, ask, bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.app import App
    from scoreband.rules.fields import Json
    from scoreband.ui.menu import Row


def main_menu(app: "App") -> Menu:
    rows: list[Row] = [
        (title, "", opener(app, f"{sport}.setup"))
        for sport, title in zip(sports.SPORTS, sports.TITLES)
    ]
    rows += [
        ("History", "", opener(app, "saved_games")),
        ("Roster", "", opener(app, "lines.roster")),
        ("Settings", "", opener(app, "preferences")),
        ("Hardware check", "", opener(app, "check")),
        ("Power off", "", bound(ask, app, "Switch off? Everything is saved.", app.power_off)),
    ]
    return Menu(app, with_battery(app, "Scoreband"), lambda: rows)


def opener(app: "App", module: str, *arguments: object) -> "Callable[[], object]":
    """Opens a screen whose code is loaded only then."""
    return lambda: sports.load("ui." + module).show(app, *arguments)


def with_battery(app: "App", heading: str) -> str:
    percent = app.battery_percent
    return heading if percent is None else f"{heading}  {icons.BATTERY}{percent}%"


def game_menu(app: "App", source: "Callable[[], list[Row]]") -> None:
    """A sport's own rows, then those of every game."""
    found = app.scorer.open
    assert found

    def reset() -> None:
        setup = found.game.current_setup()
        app.scorer.file()
        app.home()
        sports.load(f"ui.{found.sport}.setup").show(app, setup)

    def undo() -> None:
        app.undo()
        app.home()

    kept = " It stays in the history." if found.game.begun() else ""
    shared: list[Row] = [
        ("Undo", found.game.last_action(), undo),
        (
            "New game" if found.game.complete else "Reset",
            "",
            bound(ask, app, "Close this game?" + kept, reset),
        ),
        ("Main menu", "", lambda: app.show(main_menu(app))),
    ]
    app.show(Menu(app, with_battery(app, "Menu"), lambda: source() + shared))


def start(app: "App", sport: str, given: "Json") -> None:
    """Starts a game from its setup screen, asking first if that closes one in progress."""
    scorer = app.scorer
    setup = sports.rules(sport).check_setup(given)

    def begin() -> None:
        scorer.new(sport, given)
        app.home()
        app.announce("saved")
        scorer.settings.remember_setup(sport, setup)

    if scorer.game and scorer.game.begun() and not scorer.game.complete:
        ask(app, "Close the game in progress? It stays in the history.", begin)
    else:
        begin()


def starting_values(app: "App", sport: str, setup: "Json | None", blank: "Json") -> "Json":
    """What a setup screen opens with: `setup`, or the last one, or the defaults and `blank`."""
    rules = sports.rules(sport)
    setup = setup or app.scorer.settings.last_setup(sport) or rules.check_setup(blank)
    values = {key: setup[key] for key in rules.setup_keys()}
    values[rules.NAMES] = list(values[rules.NAMES])
    app.measure_soon = True
    return values
