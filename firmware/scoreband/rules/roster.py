"""Players, and the limits of a roster."""

from scoreband.rules.fields import YES_NO, Refused, check, check_text, fill, ordered, take, to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Fields, Json

MOST_PLAYERS = 40
MOST_HISTORY = 5000
ID_CHARS = 40
POINTS = range(10000)
ENTRY_BYTES = 1000
_EXTRA_CHARS = 120
GENDERS = ("M", "W")
CONTEXTS = ("O", "D")
RATIOS = ("4M-3W", "3M-4W")
RATIO_MODES = RATIOS + ("auto", "abba")
PLAYER_FIELDS: "Fields" = (
    ("gender", GENDERS, "M"),
    ("position", ("handler", "cutter", "both"), "both"),
    ("pref", ("O", "D", "either"), "either"),
    ("available", YES_NO, True),
    ("pointsPlayed", POINTS, 0),
)
_KEYS = ["id", "name"] + [field[0] for field in PLAYER_FIELDS]


class Player:
    # Defaults stand on the class, where they cost no memory for each player.
    gender = "M"
    position = "both"
    pref = "either"
    extra = ""  # Another app's keys, as the end of a JSON object.
    place = 0  # In the open game's cast.
    available = False
    points = 0  # Played before the open game.
    recency = 0  # Higher for whoever played more lately before the open game; 0 for never.

    def __init__(self, player_id: str, name: str) -> None:
        self.id = player_id
        self.name = name

    def fields(self, points_played: int) -> "Json":
        values = (self.id, self.name, self.gender, self.position, self.pref, self.available)
        return ordered(*zip(_KEYS, values + (points_played,)))

    def to_json(self, points_played: int) -> str:
        return to_json(self.fields(points_played))[:-1] + self.extra + "}"


class Squad:
    """A roster as it stood before the open game."""

    def __init__(self) -> None:
        self.players: list[Player] = []
        self.last_ratio: int | None = None  # An index into RATIOS.
        self.next_context = "O"
        self.next_ratio = RATIOS[0]


def check_player(given: object) -> Player:
    if not isinstance(given, dict):
        raise Refused("a player must be an object")
    take(given, "gender", GENDERS)
    values = fill(given, PLAYER_FIELDS)
    check_text("id", given.get("id"), ID_CHARS)
    player = Player(given["id"], check_text("name", given.get("name")))
    player.gender, player.position, player.pref = (values[key] for key in _KEYS[2:5])
    player.available, player.points = values["available"], values["pointsPlayed"]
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
