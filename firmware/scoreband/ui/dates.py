"""Local dates. The watch keeps Unix time, while the ESP32 counts from 2000."""

from time import gmtime, mktime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.app import App

_UNIX_2000 = 946_684_800


def _shift(app: "App") -> int:
    offset: int = app.scorer.settings["utcOffsetMin"]
    return 60 * offset - _UNIX_2000


def local(app: "App", unix_seconds: int) -> tuple[int, ...]:
    """Year, month, day, hour and minute."""
    return tuple(gmtime(max(0, unix_seconds + _shift(app)))[:5])


def unix(app: "App", parts: list[int]) -> int:
    year, month, day, hour, minute = parts
    return mktime((year, month, day, hour, minute, 0, 0, 0)) - _shift(app)
