"""What follows an action that the rules or the flash have refused."""

from errno import EIO

from scoreband.modules import load
from scoreband.rules.fields import to_json
from scoreband.scorer import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.scorer import OpenGame
    from scoreband.stage import Stage

_ENOSPC = 28


def unknown(command: str, found: "OpenGame | None") -> str:
    if not found:
        return f"unknown command {to_json(command)} while no game is open"
    known = ", ".join(sorted(found.game.COMMANDS))
    return f"unknown command {to_json(command)} in {found.sport}, which has {known}"


def recover(stage: "Stage", error: Exception) -> str:
    """Returns the cause."""
    if not isinstance(error, OSError):
        return str(error)
    if error.args[0] not in (_ENOSPC, EIO):
        raise error
    # A step that failed half way leaves the flash as the one truth.
    stage.make_room()
    scorer = stage.scorer
    scorer.free_bytes, ticket = None, scorer.shelve()
    load("opening").take_down(scorer, ticket)
    return FULL if error.args[0] == _ENOSPC else "flash error"


def show(stage: "Stage", error: Exception) -> None:
    cause = recover(stage, error)
    if stage.screens[-1].stands_in:
        stage.home()
    stage.sound, page = "refused", stage.painter
    cause = cause[0].upper() + cause[1:]
    if len(cause) * page.small.width <= page.width:
        stage.say(cause)
    else:
        load("alerts").tell(stage, cause)
