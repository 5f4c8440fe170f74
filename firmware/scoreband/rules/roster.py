"""A roster as files and the serial line have it: its checks and limits."""

from scoreband.rules.fields import YES_NO, Refused, check, check_text, fill, ordered, take, to_json
from scoreband.rules.squad import CONTEXTS, MOST_POINTS_PLAYED, RATIO_MODES, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Fields, Json

MOST_PLAYERS = 40
MOST_HISTORY = 5000
ID_CHARS = 40
ENTRY_BYTES = 1000
_EXTRA_CHARS = 120
GENDERS = ("M", "W")
PLAYER_FIELDS: "Fields" = (
    ("gender", GENDERS, "M"),
    ("position", ("handler", "cutter", "both"), "both"),
    ("pref", ("O", "D", "either"), "either"),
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
    player = Player(given["id"], check_text("name", given.get("name")))
    player.available, player.points = values["available"], values["pointsPlayed"]
    extra = "".join(
        f",{to_json(key)}:{to_json(given[key])}" for key in sorted(given) if key not in _KEYS
    )
    if len(extra) > _EXTRA_CHARS:
        raise Refused(f"a player's other keys may take at most {_EXTRA_CHARS} characters")
    player.describe(values["gender"], values["position"], values["pref"], extra)
    return player


def check_newcomer(player: Player, others: list[Player]) -> None:
    if len(others) >= MOST_PLAYERS:
        raise Refused(f"a roster has at most {MOST_PLAYERS} players")
    for other in others:
        if other.id == player.id:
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
