"""Cricket's figures: matches, and each player's darts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from scoreband.rules.names import fold_case
from scoreband_tools.report.games import Game, Json

# A game's place in its match, and each player's match points before it.
_Opening = tuple[int, frozenset[tuple[str, int]]]


@dataclass
class Thrower:
    name: str
    games: int = 0  # Finished ones.
    wins: int = 0
    marks: int = 0
    hits: Counter[str] = field(default_factory=Counter)

    @property
    def darts(self) -> int:
        return self.hits.total()

    @property
    def mpr(self) -> float:
        """Halves round up, as on the watch."""
        return self.darts and (600 * self.marks + self.darts) // (2 * self.darts) / 100


@dataclass
class Standing:
    name: str
    rank: int
    points: int
    carried: int  # From games that are not in the dump.
    places: list[int]


@dataclass
class Match:
    games: list[Game]

    def table(self) -> list[Standing]:
        first = self.games[0].setup
        carried = dict(zip(first["players"], first["matchPoints"]))
        places: dict[str, list[int]] = {name: [] for name in carried}
        for game in self.games:
            for player in game.state["players"] if game.complete else ():
                places[player["name"]].append(player["rank"])
        rows = [
            Standing(name, player["matchRank"], player["matchPoints"], carried[name], places[name])
            for player in self.games[-1].state["players"]
            for name in [player["name"]]
        ]
        return sorted(rows, key=lambda row: row.rank)

    def hits(self) -> Counter[str]:
        return Counter(dart["dart"] for game in self.games for dart in game.plays)


def matches(games: Iterable[Game]) -> list[Match]:
    """A game continues the match that left its players with the points that it starts from."""
    found: list[Match] = []
    waiting: dict[_Opening, Match] = {}
    for game in games:
        setup, players = game.setup, game.state["players"]
        before = frozenset(zip(setup["players"], setup["matchPoints"]))
        match = waiting.pop((setup["gameNumber"], before), None)
        if match is None:
            found.append(match := Match([]))
        match.games.append(game)
        if game.complete:
            after = frozenset((player["name"], player["matchPoints"]) for player in players)
            waiting[setup["gameNumber"] + 1, after] = match
    return found


def round_marks(game: Game) -> list[list[int]]:
    """For each seat, the marks that closed or scored in each of its visits."""
    seats: list[list[int]] = [[] for _ in game.setup["players"]]
    for dart in game.plays:
        visits = seats[dart["player"]]
        if len(visits) < dart["round"]:
            visits.append(0)
        visits[-1] += dart["marks"]
    return seats


def season_throwers(games: Iterable[Game]) -> list[Thrower]:
    """Most wins first, then the best marks per round. The watch ignores case in names too."""
    found: dict[tuple[int, ...], Thrower] = {}
    for game in games:
        seats = []
        for player in game.state["players"]:
            thrower = found.setdefault(fold_case(player["name"]), Thrower(player["name"]))
            thrower.games += game.complete
            thrower.wins += player["name"] in game.state["winners"]
            # The board's marks are those that Require 3 has left.
            thrower.marks += sum(player["marks"].values())
            seats.append(thrower)
        for dart in game.plays:
            thrower = seats[dart["player"]]
            thrower.hits[dart["dart"]] += 1
            thrower.marks += _scoring_marks(dart)
    return sorted(found.values(), key=lambda one: (-one.wins, -one.mpr, one.name))


def _scoring_marks(dart: Json) -> int:
    points: int = dart["points"]
    return points and points // int(dart["dart"][1:])
