"""The fields of an ultimate game's setup, with what each allows and its default."""

from scoreband.rules.fields import YES_NO
from scoreband.rules.ultimate_play import COUNTS, ENDS, HALVES, TARGETS, TEAMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Fields

_UP_TO_240 = range(241)

FIELDS: "Fields" = (
    ("format", ("standard", "wfdf", "usau", "beach"), "standard"),
    ("firstPull", TEAMS, "a"),
    ("startRatio", ("O", "F"), "O"),
    ("openCount", COUNTS, 7),
    ("fmpCount", COUNTS, 7),
    ("target", TARGETS, 15),
    ("halfAt", HALVES, 8),
    ("lines", ("rolling", "roster", "off"), "rolling"),
    ("halfCapMin", _UP_TO_240, 0),
    ("softCapMin", _UP_TO_240, 0),
    ("hardCapMin", _UP_TO_240, 0),
    ("perSide", (7, 5), 7),
    ("ratioRule", ("abba", "endzone", "none"), "abba"),
    ("winByTwo", YES_NO, False),
    ("pointCap", HALVES, 0),
    ("timeouts", range(10), 0),
    ("timeoutsPer", ("game", "half"), "game"),
    ("timeoutSec", range(5, 241), 75),
    ("halftimeMin", range(61), 7),
    ("lineUpSec", _UP_TO_240, 0),
    ("readySec", _UP_TO_240, 0),
    ("pullSec", _UP_TO_240, 0),
    ("firstEnd", ENDS, "left"),
)
