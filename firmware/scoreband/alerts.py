"""What the watch tells its wearer unasked."""

from scoreband.modules import load
from scoreband.stage import NOTICE_S

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App
    from scoreband.stage import Stage


def low_battery(app: "App") -> None:
    _warn(app, f"Battery low: {app.battery_percent}%")


def low_flash(app: "App") -> None:
    _warn(app, "Flash low: delete games")


def damage(app: "App") -> None:
    app.scorer.damaged.clear()
    tell(app, "A damaged file was set aside. All that could be read is kept.")


def safe_mode(app: "App") -> None:
    tell(app, "Scoreband kept crashing, so the last game stays shut. It is still stored.")


def tell(stage: "Stage", text: str) -> None:
    """On a screen of its own, which waits for a key."""
    stage.show(load("ui.message").Message(stage, text))
    stage.stale = True


def _warn(app: "App", notice: str) -> None:
    app.say(notice)
    app.notice_until += 2 * NOTICE_S
    app.sound = app.sound or "warning"
    app.rest.glance(app.second)
