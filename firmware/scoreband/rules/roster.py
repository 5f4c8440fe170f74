"""A roster as files and the serial line have it: its checks and limits."""

from scoreband.rules.fields import YES_NO, Refused, check, fill, ordered, take, to_json
from scoreband.rules.names import check_text
from scoreband.rules.squad import (
    CONTEXTS,
    GENDERS,
    MOST_POINTS_PLAYED,
    POSITIONS,
    PREFS,
    RATIO_MODES,
    Player,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Fields, Json

MOST_PLAYERS = 40
MOST_HISTORY = 5000
ID_CHARS = 40
ENTRY_BYTES = 1000
_EXTRA_CHARS = 120
PLAYER_FIELDS: "Fields" = (
    ("gender", GENDERS, "M"),
    ("position", POSITIONS, "both"),
    ("pref", PREFS, "either"),
    ("available", YES_NO, True),
    ("pointsPlayed", range(MOST_POINTS_PLAYED + 1), 0),
)
_KEYS = ["id", "name"] + [field[0] for field in PLAYER_FIELDS]


def player_fields(one: Player, points_played: int) -> "Json":
    values = (one.id, one.name, one.gender, one.position, one.pref, one.available, points_played)
    return ordered(*zip(_KEYS, values))


def check_player(given: object) -> Player:
    if not isinstance(given, dict):
        raise Refused("a player must be an object")
    take(given, "gender", GENDERS)
    values = fill(given, PLAYER_FIELDS)
    check_text("id", given.get("id"), ID_CHARS)
    traits = GENDERS.index(values["gender"]) | POSITIONS.index(values["position"]) << 2
    words = given["id"] + "\t" + check_text("name", given.get("name"))
    player = Player(words, traits | PREFS.index(values["pref"]) << 4)
    player.stand(values["available"], 0)
    player.points = values["pointsPlayed"]
    extra = "".join(
        f",{to_json(key)}:{to_json(given[key])}" for key in sorted(given) if key not in _KEYS
    )
    if len(extra) > _EXTRA_CHARS:
        raise Refused(f"a player's other keys may take at most {_EXTRA_CHARS} characters")
    if extra:
        player.extra = extra
    return player


def check_newcomer(player: Player, others: list[Player]) -> None:
    if len(others) >= MOST_PLAYERS:
        raise Refused(f"a roster has at most {MOST_PLAYERS} players")
    start = player.id + "\t"
    for other in others:
        if other.words.startswith(start):
            raise Refused(f"two players have the id {to_json(player.id)}")


def check_entry(given: object) -> "Json":
    """One point of a roster's history. Its ids need not be those of any player."""
    if not isinstance(given, dict):
        raise Refused("a history entry must be an object")
    line = given.get("line")
    if not isinstance(line, list) or not all(isinstance(one, str) for one in line):
        raise Refused("line must be a list of player ids")
    check("context", given.get("context", "O"), CONTEXTS)
    check("ratio", given.get("ratio", "auto"), RATIO_MODES[:3])
    return given
