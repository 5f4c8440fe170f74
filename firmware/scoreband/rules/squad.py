"""A roster in memory."""

MOST_POINTS_PLAYED = 9999
CONTEXTS = ("O", "D")
RATIOS = ("4M-3W", "3M-4W")
RATIO_MODES = RATIOS + ("auto", "abba")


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

    def describe(self, gender: str, position: str, pref: str, extra: str) -> None:
        details = (("gender", gender), ("position", position), ("pref", pref), ("extra", extra))
        for key, value in details:
            if value != getattr(self, key):
                setattr(self, key, value)


class Squad:
    """A roster as it stood before the open game."""

    edition = 0  # Rises with each save.
    history = 0  # The number of the history that filed games continue.
    previous = 0  # The edition whose push put the last roster aside.
    # A game's id, and the count and last time of its points that the history leaves out.
    skipped = (0, 0, 0)
    continued = False  # Whether any filed game continues the history.

    def __init__(self) -> None:
        self.players: list[Player] = []
        self.last_ratio: int | None = None  # An index into RATIOS.
        self.next_context = "O"
        self.next_ratio = RATIOS[0]
