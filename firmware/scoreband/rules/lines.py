"""The line caller on its own."""

from scoreband.rules.fields import Refused, check_keys, fill, ordered
from scoreband.rules.game import LINE, UNDO, Game
from scoreband.rules.lineup import Lineup
from scoreband.rules.squad import CONTEXTS, RATIO_MODES, RATIOS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.rules.fields import Fields, Json

NEXT, CONFIRM = 4, 5
MOST_POINTS = 500
NEXT_FIELDS: "Fields" = (("context", CONTEXTS, "O"), ("ratio", RATIO_MODES, RATIOS[0]))


class Rules(Game):
    COMMANDS = {"next": ("context", "ratio"), "confirm": (), "undo": (), "setLine": ("line",)}
    lineup: Lineup

    def __init__(self, setup: "Json") -> None:
        self.setup = setup
        self.lineup = Lineup(in_game=False, call=self._call)
        self._choice = b""  # The context and the ratio's mode, once the scorer has set them.
        self._past_choices = bytearray()

    @classmethod
    def check_setup(cls, given: "Json") -> "Json":
        check_keys(given, ())
        return ordered()

    def choice(self) -> "Json":
        squad = self.lineup.squad
        if not self._choice:
            return {"context": squad.next_context, "ratio": squad.next_ratio}
        return {"context": CONTEXTS[self._choice[0]], "ratio": RATIO_MODES[self._choice[1]]}

    def has_choice(self) -> bool:
        """Until it has, the roster's context and ratio stand."""
        return bool(self._choice)

    def ratio(self) -> int:
        """The coming point's ratio, as an index into RATIOS."""
        mode, lineup = self.choice()["ratio"], self.lineup
        if mode in RATIOS:
            return RATIOS.index(mode)
        if mode == "auto":
            return int(lineup.last_ratio() == 0)
        # In A B B A A B B, each point is the opposite of the one two before it.
        points = lineup.points()
        return 1 - (lineup.point(max(0, points - 2))[1] >> 1) if points else 0

    def _call(self) -> tuple[bool, bool, tuple[int, int]]:
        ratio = self.ratio()
        return self.choice()["context"] == "D", ratio == 0, (4 - ratio, 3 + ratio)

    def plan(self, command: "Json", now: int) -> tuple[int, bytes]:
        name, lineup = command["cmd"], self.lineup
        if name == "setLine":
            from scoreband.rules.line_calls import plan_line

            return plan_line(lineup, command)
        defaults = self.choice()
        if name == "next":
            del defaults["context"]
        choice = fill(command, NEXT_FIELDS, defaults)
        data = bytes((CONTEXTS.index(choice["context"]), RATIO_MODES.index(choice["ratio"])))
        if name == "next":
            return NEXT, data
        if len(lineup.line()) == 1:
            raise Refused("nobody is on the line")
        if lineup.points() >= MOST_POINTS:
            raise Refused(f"{MOST_POINTS} points are the most: start the line caller anew")
        return CONFIRM, data + bytes((lineup.flags(),)) + lineup.line()

    def apply(self, kind: int, now: int, data: bytes) -> str:
        lineup = self.lineup
        if kind == UNDO:
            if lineup.points():
                lineup.take_back()
                self._choice = bytes(self._past_choices[-2:])
                self._past_choices[-2:] = b""
            return "undo"
        if kind == CONFIRM:
            self._choice = data[:2]
            self._past_choices.extend(self._choice)
            lineup.record(now, data[3:], data[2])
            return "goal"
        if kind == NEXT:
            self._choice = data
            kind, data = LINE, b""
        lineup.apply(kind, data)
        return "saved"

    def last_action(self) -> str:
        points = self.lineup.points()
        return f"point {points}" if points else ""

    def begun(self) -> bool:
        return self.lineup.points() > 0

    def state(self) -> "Json":
        choice, lineup = self.choice(), self.lineup
        return ordered(
            ("game", "lines"),
            ("context", choice["context"]),
            ("ratio", RATIOS[self.ratio()]),
            ("line", lineup.ids(lineup.line())),
            ("ratioMode", choice["ratio"]),
            ("point", lineup.points() + 1),
        )

    def summary(self) -> list[str]:
        return [f"{self.lineup.points()} pt", "Line caller"]

    def plays(self, started: int) -> "Iterator[str]":
        return self.lineup.history(started)
