"""The spreadsheet: a row for each point or dart, under one heading for all sports."""

from collections.abc import Iterator
from typing import BinaryIO

from scoreband.rules.ultimate_play import TEAMS
from scoreband_tools.report.cricket import matches
from scoreband_tools.report.games import Game, Json
from scoreband_tools.report.players import line_names
from scoreband_tools.spreadsheet import to_csv

_LINE = [f"line_{place}" for place in range(1, 8)]
COLUMNS = [
    *("game", "game_id", "sport", "started", "status", "play"),
    *("team_a", "team_b", "scorer", "pulling", "break", "score_a", "score_b"),
    *("half", "clock_seconds", "point_seconds", "caps", "context", "ratio", *_LINE),
    *("match", "match_game", "round", "player", "dart", "marks", "points"),
]


def write_rows(file: BinaryIO, games: list[Game]) -> None:
    file.write(to_csv(_rows(games)))


def _rows(games: list[Game]) -> Iterator[list[object]]:
    yield list(COLUMNS)
    darts = matches(game for game in games if game.sport == "cricket")
    match_of = {game.number: at for at, match in enumerate(darts, 1) for game in match.games}
    blank = dict.fromkeys(COLUMNS, "")
    for game in games:
        shared = blank | {
            "game": game.number,
            "game_id": game.id,
            "sport": game.sport,
            "started": game.started.isoformat() if game.started else "",
            "status": game.status,
            "match": match_of.get(game.number, ""),
        }
        for number, play in enumerate(game.plays, 1):
            yield list((shared | {"play": number} | _CELLS[game.sport](game, play)).values())


def _goal(game: Game, point: Json) -> Json:
    teams = dict(zip(TEAMS, game.setup["teams"]))
    return {
        "team_a": teams["a"],
        "team_b": teams["b"],
        "scorer": teams[point["scorer"]],
        "pulling": teams[point["pulling"]],
        "break": int(point["break"]),
        "score_a": point["score"]["a"],
        "score_b": point["score"]["b"],
        "half": point["half"],
        "clock_seconds": point["clock"],
        "point_seconds": point["seconds"],
        "caps": " ".join(point["caps"]),
        "context": "D" if point["pulling"] == "a" else "O",
        **_line(game, point),
    }


def _called_point(game: Game, point: Json) -> Json:
    return {"context": point["context"], **_line(game, point)}


def _line(game: Game, point: Json) -> Json:
    return {"ratio": point["ratio"] or "", **dict(zip(_LINE, line_names(game, point)))}


def _dart(game: Game, dart: Json) -> Json:
    return {
        "match_game": game.setup["gameNumber"],
        "player": game.setup["players"][dart["player"]],
        **{key: dart[key] for key in ("round", "dart", "marks", "points")},
    }


_CELLS = {"ultimate": _goal, "lines": _called_point, "cricket": _dart}
