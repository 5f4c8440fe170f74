"""What the rules of every sport offer. A game is its setup plus its events."""

from scoreband.rules.fields import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from scoreband.rules.fields import Fields, Json
    from scoreband.rules.lineup import Lineup

    # Its kind, the seconds since the game began, and its data.
    Event = tuple[int, int, bytes]

# Kinds 1 to 23 are the rules'; a sport numbers its own from 4. They are stored: never reuse one.
UNDO = 1
LINE = 2  # The scorer's own choice of players for the coming point.
ARRIVAL = 3


class Game:
    """`plan` checks a command and changes nothing; `apply` takes an event and refuses nothing."""

    NAMES = ""  # The setup's list of names, if it has one.
    PLAYS = "points"  # What the dump calls `plays`.
    COMMANDS: "dict[str, tuple[str, ...]]" = {}  # Each with its fields.

    lineup: "Lineup | None" = None
    complete = False

    def __init__(self, setup: "Json") -> None:
        self.setup = setup

    if TYPE_CHECKING:  # What each sport supplies. As stubs that run, they would cost heap.

        @classmethod
        def check_setup(cls, given: Json) -> Json: ...

        def plan(self, command: Json, now: int) -> tuple[int, bytes]: ...

        def apply(self, kind: int, now: int, data: bytes) -> str:
            """Returns a word for what happened, such as "goal", or "" if it needs no sound."""

        def last_action(self) -> str:
            """Names what undo would take back; "" if there is nothing."""

        def begun(self) -> bool:
            """Whether the game is worth keeping."""

        def state(self) -> Json: ...

        def summary(self) -> list[str]:
            """The result, and who played."""

        def plays(self, started: int) -> Iterator[str]:
            """Every point or dart, as JSON. `started` is in Unix seconds, or 0 if unknown."""

        def follow_up(self) -> Json:
            """The setup of the match's next game, in a sport that has the command `nextGame`."""

    @classmethod
    def fields(cls) -> "Fields":
        """Those of the setup. They are stored by position, a byte each: only add to the end."""
        return ()

    @classmethod
    def setup_keys(cls) -> list[str]:
        """Those that a new game takes."""
        return [field[0] for field in cls.fields()] + ([cls.NAMES] if cls.NAMES else [])

    def current_setup(self) -> "Json":
        """The setup, with any corrections made before play began."""
        return self.setup

    def replay(self, events: "Iterable[Event]") -> None:
        for kind, now, data in events:
            self.apply(kind, now, data)

    def plan_undo(self) -> tuple[int, bytes]:
        if not self.last_action():
            raise Refused("nothing to undo")
        return UNDO, b""

    def undo_steps(self) -> int:
        """How many events an undo plays again."""
        return 0

    def timers(self, now: int) -> "Json | None":
        return None

    def due(self, now: int) -> tuple[int, bytes] | None:
        """An event that the passing of time has brought about."""
        return None

    def signals(self) -> list[tuple[int, str]]:
        """When each running countdown sounds, and its name."""
        return []
