"""Who played each point, in ultimate games and line-caller sessions."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from scoreband_tools.report.games import Game, Json
from scoreband_tools.report.ultimate import Points

_LISTS = {"open": "Open", "fmp": "FMP"}


@dataclass
class PlayingTime:
    offence: int = 0
    defence: int = 0

    @property
    def played(self) -> int:
        return self.offence + self.defence


def line_names(game: Game, point: Json) -> list[str]:
    if game.sport == "lines":
        return [game.name(one) for one in point["line"]]
    if game.setup["lines"] == "roster":
        return [game.name(one) for _, one in _on_line(point)]
    return [_numbered(game, *one) for one in _on_line(point)]


def by_number(game: Game) -> list[tuple[str, Points]]:
    """For rolling lines. A number is a different person in each game, so no season has them."""
    tally: defaultdict[tuple[str, int], Points] = defaultdict(Points)
    for point in game.plays:
        for one in _on_line(point):
            tally[one].add(point, "a")
    order = sorted(tally, key=lambda one: (one[0] != "open", one[1]))
    return [(_numbered(game, *one), tally[one]) for one in order]


def by_player(games: list[Game]) -> list[tuple[str, Points]]:
    """For roster lines, which are the first team's. The best plus-minus comes first."""
    names = _newest_names(games)
    tally: defaultdict[str, Points] = defaultdict(Points)
    for game in games:
        for point in game.plays:
            for _, one in _on_line(point):
                tally[one].add(point, "a")
    rows = [(names.get(one, one), points) for one, points in tally.items()]
    return sorted(rows, key=lambda row: (-row[1].plus_minus, -row[1].played, row[0]))


def playing_time(sessions: list[Game]) -> list[tuple[str, PlayingTime]]:
    """Most points first. Whoever was on the roster and never played is there too."""
    names = _newest_names(sessions)
    tally = defaultdict(PlayingTime, {one: PlayingTime() for one in names})
    for session in sessions:
        for point in session.plays:
            for one in point["line"]:
                tally[one].offence += point["context"] == "O"
                tally[one].defence += point["context"] == "D"
    rows = [(names.get(one, one), time) for one, time in tally.items()]
    return sorted(rows, key=lambda row: (-row[1].played, row[0]))


def _newest_names(games: Iterable[Game]) -> dict[str, str]:
    return {one: name for game in games for one, name in game.cast.items()}


def _on_line(point: Json) -> list[tuple[str, Any]]:
    """Each player's list, and their number or id."""
    line = point["line"]
    return [(key, one) for key in _LISTS for one in line[key]] if line else []


def _numbered(game: Game, key: str, number: int) -> str:
    return f"{'No.' if game.setup['ratioRule'] == 'none' else _LISTS[key]} {number}"
