"""What a press leaves for `Stage.later`, since it needs the memory of every screen."""

from scoreband.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.rules.fields import Json


def begin(app: "App", sport: str, setup: "Json", names: list[str]) -> None:
    load("filing").new(app.scorer, sport, setup, names)
    load("store.recents").Recents(app.scorer.salvage).remember_setup(sport, setup)
    app.announce("saved")


def reset(app: "App", sport: str, setup: "Json") -> None:
    load("filing").file(app.scorer)
    app.home()
    load(f"ui.{sport}.setup").show(app, setup)


def bring_back(app: "App") -> None:
    load("link.roster_push").bring_back(app.scorer)
    app.say("Roster brought back")
