"""The formats that fill an ultimate game's setup, and its check."""

from scoreband.rules.fields import check, check_keys, fill
from scoreband.rules.ultimate_fields import FIELDS
from scoreband.rules.ultimate_play import MOST_GOALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Json

TEAM_CHARS = 40
# fmt: off
_COLUMNS = ("perSide", "target", "halfCapMin", "softCapMin", "hardCapMin", "timeouts",
            "timeoutsPer", "timeoutSec", "halftimeMin", "lineUpSec", "readySec", "pullSec")
_FORMATS = {
    "standard": (7, 15,  0,   0,   0, 0, "game", 75, 7,  0,  0,  0),
    "wfdf":     (7, 15, 55, 100,   0, 2, "game", 75, 7, 45, 60, 75),
    "usau":     (7, 15, 45,  90, 105, 2, "half", 70, 7, 50, 60, 80),
    "beach":    (5, 13, 25,  50,   0, 1, "game", 75, 3, 45, 60, 75),
}
# fmt: on


def usual_half(format_name: str, target: int) -> int:
    return 8 if format_name == "standard" else (target + 1) // 2


def format_values(format_name: str) -> "Json":
    values: Json = dict(zip(_COLUMNS, _FORMATS[format_name]))
    values["halfAt"] = usual_half(format_name, values["target"])
    return values


def check_setup(given: "Json") -> "Json":
    from scoreband.rules.names import check_names

    check_keys(given, ["teams"] + [field[0] for field in FIELDS])
    format_name = check("format", given.get("format", "standard"), FIELDS[0][1])
    setup = fill(given, FIELDS, format_values(format_name))
    if "halfAt" not in given:
        setup["halfAt"] = usual_half(format_name, setup["target"])
    if setup["pointCap"] and setup["winByTwo"]:
        check("pointCap", setup["pointCap"], range(setup["target"], MOST_GOALS + 1))
    teams = given.get("teams", ["Team A", "Team B"])
    setup["teams"] = check_names("teams", teams, 2, 2, TEAM_CHARS)
    return setup
