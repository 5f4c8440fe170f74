"""Ultimate's figures: results, holds and breaks, and what interrupted a game."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from scoreband.rules.ultimate_play import TEAMS
from scoreband_tools.report.games import Game, Json

_RATIO_NAMES = {"O": "Open majority", "F": "FMP majority", "": "Single-gender"}


@dataclass
class Points:
    """A side's points. It plays O when it receives the pull, and D when it pulls."""

    offence: int = 0
    holds: int = 0
    defence: int = 0
    breaks: int = 0

    def add(self, point: Json, side: str) -> None:
        scored = point["scorer"] == side
        if point["pulling"] == side:
            self.defence += 1
            self.breaks += scored
        else:
            self.offence += 1
            self.holds += scored

    @property
    def played(self) -> int:
        return self.offence + self.defence

    @property
    def scored(self) -> int:
        return self.holds + self.breaks

    @property
    def conceded(self) -> int:
        return self.played - self.scored

    @property
    def plus_minus(self) -> int:
        return self.scored - self.conceded


@dataclass
class Team:
    name: str
    games: list[tuple[Game, str]] = field(default_factory=list)  # Each with the team's side.

    def margins(self) -> list[int]:
        """Of its finished games, oldest first."""
        return [
            2 * game.state["score"][side] - sum(game.state["score"][one] for one in TEAMS)
            for game, side in self.games
            if game.complete
        ]

    def record(self) -> tuple[int, int, int]:
        """Won, drawn and lost."""
        margins = self.margins()
        won, drawn = sum(margin > 0 for margin in margins), margins.count(0)
        return won, drawn, len(margins) - won - drawn

    def points(self) -> Points:
        total = Points()
        for game, side in self.games:
            for point in game.plays:
                total.add(point, side)
        return total

    def by_ratio(self) -> list[tuple[str, Points]]:
        """The ratios that were played, and all of them together if there were several."""
        split: defaultdict[str, Points] = defaultdict(Points)
        for game, side in self.games:
            for point in game.plays:
                split[(point["ratio"] or "")[:1]].add(point, side)
        rows = [(name, split[key]) for key, name in _RATIO_NAMES.items() if key in split]
        return rows + [("All points", self.points())] * (len(rows) > 1)


def sides(game: Game) -> list[Team]:
    return [Team(name, [(game, side)]) for side, name in zip(TEAMS, game.setup["teams"])]


def season_teams(games: Iterable[Game]) -> list[Team]:
    """Most games first. Among equals, the first side leads, since the roster is its own."""
    teams: dict[str, Team] = {}
    for game in games:
        for side in sides(game):
            teams.setdefault(side.name, Team(side.name)).games += side.games
    return sorted(teams.values(), key=lambda team: (-len(team.games), team.games[0][1]))


def milestones(game: Game) -> dict[int, list[str]]:
    """Halftime and the caps that acted, by the number of points played before them."""
    found = defaultdict(list)
    if game.state["halftime"] or game.state["half"] == 2:
        found[sum(point["half"] == 1 for point in game.plays)].append("half")
    for played, point in enumerate(game.plays, 1):
        for cap in point["caps"]:
            found[played].append(f"{cap} cap")
    return dict(sorted(found.items()))
