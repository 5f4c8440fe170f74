"""A roster in memory."""

MOST_POINTS_PLAYED = 9999
GENDERS = ("M", "W")
POSITIONS = ("handler", "cutter", "both")
PREFS = ("O", "D", "either")
AVAILABLE = 64
_USUAL_TRAITS = 2 << 2 | 2 << 4
CONTEXTS = ("O", "D")
RATIOS = ("4M-3W", "3M-4W")
RATIO_MODES = RATIOS + ("auto", "abba")


class Player:
    """Four attributes, since on MicroPython each further pair would cost 1.3 KB a roster."""

    extra = ""  # Another app's keys, as the end of a JSON object.

    def __init__(self, words: str, traits: int = _USUAL_TRAITS) -> None:
        self.words = words  # The id, a tab and the name. A game's cast shares the string.
        # Gender, position and preference in two bits each, then availability, then recency.
        self.traits = traits
        self.points = 0  # Played before the open game.
        self.place = 0  # In the open game's cast.

    @property
    def id(self) -> str:
        return self.words.partition("\t")[0]

    @property
    def name(self) -> str:
        return self.words.partition("\t")[2]

    @property
    def gender(self) -> str:
        return GENDERS[self.traits & 1]

    @property
    def position(self) -> str:
        return POSITIONS[self.traits >> 2 & 3]

    @property
    def pref(self) -> str:
        return PREFS[self.traits >> 4 & 3]

    @property
    def available(self) -> bool:
        return bool(self.traits & AVAILABLE)

    @property
    def recency(self) -> int:
        """Higher for whoever played more lately before the open game; 0 for never."""
        return self.traits >> 7

    def stand(self, available: bool, recency: int) -> None:
        self.traits = self.traits & 63 | AVAILABLE * available | recency << 7


def stand_in(place: int) -> str:
    """The words of a player who was lost to a damaged file."""
    return f"lost{place + 1}\tPlayer {place + 1}"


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
