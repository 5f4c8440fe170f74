"""The report's own sums, against the figures that other scorers recorded."""

import pytest

from recorded import recorded
from report.samples import goals, throw
from scoreband_tools.report import cricket, ultimate
from scoreband_tools.report.games import list_games
from wearer import Wearer


def test_breaks_and_o_points():
    records = recorded("ultimate-games.jsonl")[:4]
    with Wearer() as watch:
        for record in records:
            watch.new(target=30, halfAt=record["halfAt"], firstPull=record["pulling"][0])
            goals(watch, record["scorers"])
        games = list_games(watch.dump())
    for game, record in zip(games, records, strict=True):
        points = [team.points() for team in ultimate.sides(game)]
        assert [side.scored for side in points] == record["score"]
        assert [side.breaks for side in points] == record["breaks"]
        assert [side.offence for side in points] == [record["pulling"].count(it) for it in "ba"]


def test_marks_per_round():
    records = recorded("cricket-league.jsonl")[:4]
    with Wearer() as watch:
        for number, record in enumerate(records):
            watch.new("cricket", players=[f"{number} first", f"{number} second"])
            throw(watch, record["darts"])
        throwers = cricket.season_throwers(list_games(watch.dump()))
    found = [thrower.mpr for thrower in sorted(throwers, key=lambda thrower: thrower.name)]
    # DartConnect gives one decimal.
    assert found == pytest.approx([mpr for it in records for mpr in it["mpr"]], abs=0.0501)
