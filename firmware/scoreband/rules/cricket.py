"""Darts Cricket: one game, and its place in a match."""

import struct

from scoreband.rules.fields import YES_NO, Refused, check_keys, fill, ordered
from scoreband.rules.game import UNDO, Game
from scoreband.rules.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.rules.fields import Fields, Json

BULL = 25
NUMBERS = (20, 19, 18, 17, 16, 15, BULL)
MOST_PLAYERS = 8
MOST_DARTS = 2400
USUAL_ROUND_LIMIT = 20
FIELDS: "Fields" = (
    ("cutThroat", YES_NO, False),
    ("require3", YES_NO, False),
    ("roundLimit", range(101), 0),
)
THROW, END_VISIT = 4, 5
_ALL_CLOSED = bytearray(b"\3" * len(NUMBERS))
_PLACE_POINTS = (5, 3, 1)
# For each dart: the dart; its marks before, marks scored and flags; and what Require 3 wiped.
_LOG_BYTES = 4
_JOINED = 16  # Entered by the same action as the dart before it.
_UNTHROWN = 32  # A miss that the end of a visit stands for.
_DART = '{"player":%d,"round":%d,"dart":"%s","marks":%d,"points":%d}'


def parse_dart(text: object) -> int:
    """A dart is 32 x its multiplier + its number, and a miss is 0."""
    if isinstance(text, str):
        name = text.upper()
        if name == "M":
            return 0
        if 2 <= len(name) <= 3 and name[0] in "SDT" and all(c in "0123456789" for c in name[1:]):
            times, number = "SDT".index(name[0]) + 1, int(name[1:])
            if number == BULL and times == 3:
                raise Refused("there is no treble bull")
            if number == BULL or 1 <= number <= 20:
                return 32 * times + number
            raise Refused(f"a dartboard has no {number}")
    raise Refused("dart must be S, D or T and a number, such as T20, or M for a miss")


def dart_name(dart: int) -> str:
    return "%c%d" % (b" SDT"[dart >> 5], dart & 31) if dart else "M"


def _ranks(keys: "list[tuple[int, int]] | list[int]") -> list[int]:
    """The lowest key comes first, and equals share a rank."""
    order = sorted(keys)
    return [order.index(key) + 1 for key in keys]


class Rules(Game):
    NAMES = "players"
    PLAYS = "darts"
    COMMANDS = {"throw": ("dart",), "endVisit": (), "undo": (), "nextGame": ()}

    def __init__(self, setup: "Json") -> None:
        self.setup = setup
        self.names: list[str] = setup["players"]
        self.marks = [bytearray(7) for _ in self.names]
        self.points = [0] * len(self.names)
        self.darts = 0
        self.winners: list[int] = []
        self._at_limit = False
        self._counted = [0] * len(self.names)
        self._log = Tape(_LOG_BYTES)

    @classmethod
    def fields(cls) -> "Fields":
        return FIELDS

    @classmethod
    def check_setup(cls, given: "Json") -> "Json":
        from scoreband.rules.names import NAME_CHARS, check_names, fold_case

        check_keys(given, cls.setup_keys())
        names = check_names("players", given.get("players"), 2, MOST_PLAYERS, NAME_CHARS)
        folded = [fold_case(name) for name in names]
        for name, key in zip(names, folded):
            if folded.count(key) > 1:
                raise Refused(f"two players are called {name}")
        setup = fill(given, FIELDS)
        setup["players"], setup["gameNumber"], setup["matchPoints"] = names, 1, [0] * len(names)
        return setup

    def follow_up(self) -> "Json":
        if not self.complete:
            raise Refused("the game is not over yet")
        order = [seat for _, seat in sorted(zip(self.ranks(), range(len(self.names))))][::-1]
        setup, paid = ordered(*self.setup.items()), self.match_points()
        setup["players"] = [self.names[seat] for seat in order]
        setup["matchPoints"] = [paid[seat] for seat in order]
        setup["gameNumber"] += 1
        return setup

    def turn(self) -> tuple[int, int]:
        """The round and the thrower's seat; in a finished game, those of the last dart."""
        rounds, seat = divmod((self.darts - self.complete) // 3, len(self.names))
        return rounds + 1, seat

    def dart(self, index: int) -> int:
        return self._log.get(index)[0]

    def visit_filled(self) -> bool:
        """Whether the last action was a visit's third dart, as against an ended visit."""
        return self.darts > 0 and self.darts % 3 == 0 and not self._last_was(_UNTHROWN)

    def _last_was(self, flag: int) -> int:
        return self._log.get(self.darts - 1)[1] & flag

    def dead(self, column: int) -> bool:
        for marks in self.marks:
            if marks[column] < 3:
                return False
        return True

    def plan(self, command: "Json", now: int) -> tuple[int, bytes]:
        dart = parse_dart(command.get("dart")) if command["cmd"] == "throw" else None
        if self.complete:
            raise Refused("the game is over")
        if self.darts >= MOST_DARTS:
            raise Refused(f"a game takes at most {MOST_DARTS} darts")
        # Each event says which dart it is, so that damage to one cannot shift the throwers.
        place = bytes((self.darts & 255,))
        return (END_VISIT, place) if dart is None else (THROW, place + bytes((dart,)))

    def apply(self, kind: int, now: int, data: bytes) -> str:
        if kind == UNDO:
            while self.darts and self._take_back():
                pass
            return "undo"
        lost = (data[0] - self.darts) & 255
        if lost > 128:  # What was lost was an undo.
            for _ in range(min(256 - lost, self.darts)):
                self._take_back()
        else:
            for _ in range(lost):
                self._throw(0, 0)
        news = self._throw(data[1], 0) if kind == THROW else self._throw(0, _UNTHROWN)
        while kind == END_VISIT and self.darts % 3 and not self.complete:
            news = self._throw(0, _UNTHROWN | _JOINED)
        return news

    def _throw(self, dart: int, flags: int) -> str:
        if self.complete:
            return ""
        seat = self.darts // 3 % len(self.names)
        marks, number, news = self.marks[seat], dart & 31, "miss"
        before = scored = wiped = 0
        if number >= 15:
            column = NUMBERS.index(number)
            before = marks[column]
            reached = before + (dart >> 5)
            marks[column] = min(3, reached)
            if reached > 3 and not self.dead(column):
                scored = reached - 3
                self._pay(seat, column, scored)
            self._counted[seat] += marks[column] - before + scored
            if scored or before < 3:
                news = "scored" if scored else "closed" if reached >= 3 else "mark"
        self.darts += 1
        if self.darts % 3 == 0 and self.setup["require3"]:
            for column, count in enumerate(marks):
                if count < 3:
                    wiped |= count << 2 * column
                    self._counted[seat] -= count
                    marks[column] = 0
        self._log.append(struct.pack("<BBH", dart, before | scored << 2 | flags, wiped))
        self._look_for_winners(news != "miss")
        return "win" if self.complete else news

    def _pay(self, seat: int, column: int, marks: int) -> None:
        value = marks * NUMBERS[column]
        if not self.setup["cutThroat"]:
            self.points[seat] += value
            return
        for other, their_marks in enumerate(self.marks):
            if their_marks[column] < 3:
                self.points[other] += value

    def _look_for_winners(self, changed: bool) -> None:
        if changed and _ALL_CLOSED in self.marks:
            best = min(self.points) if self.setup["cutThroat"] else max(self.points)
            self.winners = [
                seat
                for seat, marks in enumerate(self.marks)
                if self.points[seat] == best and marks == _ALL_CLOSED
            ]
        if not self.winners and self.darts == 3 * len(self.names) * self.setup["roundLimit"]:
            self._at_limit = True
            self.winners = [seat for seat, rank in enumerate(self.ranks()) if rank == 1]
        self.complete = bool(self.winners)

    def _take_back(self) -> int:
        """Reverses one dart, and returns whether the one before it goes too."""
        dart, change, low, high = self._log.pop()
        self.darts -= 1
        self.winners, self.complete, self._at_limit = [], False, False
        seat = self.darts // 3 % len(self.names)
        marks, wiped = self.marks[seat], low | high << 8
        for column in range(7 if wiped else 0):
            count = wiped >> 2 * column & 3
            marks[column] += count
            self._counted[seat] += count
        if dart & 31 >= 15:
            column, before, scored = NUMBERS.index(dart & 31), change & 3, change >> 2 & 3
            self._pay(seat, column, -scored)
            self._counted[seat] -= marks[column] - before + scored
            marks[column] = before
        return change & _JOINED

    def ranks(self) -> list[int]:
        sign = 1 if self.setup["cutThroat"] else -1
        keys = []
        for seat, marks in enumerate(self.marks):
            points = sign * self.points[seat]
            outstanding = 0
            for number, count in zip(NUMBERS, marks):
                outstanding += number * (3 - count)
            first = points if self._at_limit else seat not in self.winners
            keys.append((first, points + outstanding))
        return _ranks(keys)

    def match_points(self) -> list[int]:
        carried: list[int] = self.setup["matchPoints"]
        if not self.complete:
            return carried
        return [
            points + (_PLACE_POINTS[rank - 1] if rank <= 3 else 0)
            for points, rank in zip(carried, self.ranks())
        ]

    def match_ranks(self) -> list[int]:
        return _ranks([-points for points in self.match_points()])

    def mpr_hundredths(self, seat: int) -> int:
        rounds, rest = divmod(self.darts, 3 * len(self.names))
        thrown = 3 * rounds + max(0, min(3, rest - 3 * seat))
        return thrown and (600 * self._counted[seat] + thrown) // (2 * thrown)

    def last_action(self) -> str:
        if not self.darts:
            return ""
        return (
            "end of visit" if self._last_was(_UNTHROWN) else dart_name(self.dart(self.darts - 1))
        )

    def begun(self) -> bool:
        return self.darts > 0

    def state(self) -> "Json":
        round_number, thrower = self.turn()
        ranks, paid, match_ranks = self.ranks(), self.match_points(), self.match_ranks()
        players = [
            ordered(
                ("name", name),
                ("marks", ordered(*zip(map(str, NUMBERS), self.marks[seat]))),
                ("points", self.points[seat]),
                ("rank", ranks[seat]),
                ("mpr", self.mpr_hundredths(seat) / 100),
                ("matchPoints", paid[seat]),
                ("matchRank", match_ranks[seat]),
            )
            for seat, name in enumerate(self.names)
        ]
        return ordered(
            ("game", "cricket"),
            ("round", round_number),
            ("thrower", self.names[thrower]),
            ("dartsLeft", 0 if self.complete else 3 - self.darts % 3),
            ("complete", self.complete),
            ("winners", [self.names[seat] for seat in self.winners]),
            ("players", players),
            ("gameNumber", self.setup["gameNumber"]),
        )

    def summary(self) -> list[str]:
        order = sorted(zip(self.ranks(), range(len(self.names))))
        return [f"Game {self.setup['gameNumber']}", ", ".join(self.names[s] for _, s in order)]

    def plays(self, started: int) -> "Iterator[str]":
        log, seats = self._log, len(self.names)
        for index in range(self.darts):
            dart, change, _, _ = log.get(index)
            scored, number = change >> 2 & 3, dart & 31
            marks = min(3 - (change & 3), dart >> 5) + scored if number >= 15 else 0
            visit = index // 3
            name = dart_name(dart)
            yield _DART % (visit % seats, visit // seats + 1, name, marks, scored * number)
