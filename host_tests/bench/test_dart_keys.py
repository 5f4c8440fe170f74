import json

import pytest

from recorded import recorded, recorded_file
from scoreband_tools.bench.cricket_games import disagreements, new_game, read_games
from scoreband_tools.bench.dart_keys import enter_darts
from scoreband_tools.bench.presses import count_presses
from scoreband_tools.bench.rig import Rig
from scoreband_tools.errors import Failure

ALL_BUT_THE_BULL = "T20 T19 T18 M M M T17 T16 T15 M M M"


@pytest.fixture(scope="module")
def rig():
    with Rig(micropython=True) as watch:
        yield watch


def game_of(darts):
    game = new_game()
    for dart in darts.split():
        game.throw(dart)
    return game


@pytest.mark.parametrize("name", ["cricket-cases.jsonl", "cricket-league.jsonl"])
def test_recorded_games_come_out_right_by_keys_alone(rig, name):
    games, before = read_games(recorded_file(name)), rig.presses
    assert len(games) == len(recorded(name))
    for game in games:
        rig.new("cricket", **game.setup)
        enter_darts(rig, game.darts)
        assert {"points", "winner"} <= game.record.keys()
        assert disagreements(game.record, rig.state()) == [], game.place
        assert rig.state() == game.state(), game.place
    if "league" in name:
        assert (rig.presses - before) / sum(len(game.darts) for game in games) <= 1.05


@pytest.mark.parametrize(
    ("darts", "presses"),
    [
        ("S20 S20 T20", 3),
        ("D20", 2),
        ("M M M", 1),
        ("M S20 S3", 2),  # The end of the visit covers both.
        ("S20 S20 S20 M M M", 5),  # The first c is taken for habit.
        ("S19", 2),
        ("D25", 3),  # Back over Menu, and a hold.
        ("M", 3),
    ],
)
def test_presses_are_counted_on_the_pins(rig, darts, presses):
    assert count_presses(rig, game_of(darts)) == presses


def test_a_miss_before_the_winning_dart_counts_in_marks_per_round(rig):
    game = game_of(f"{ALL_BUT_THE_BULL} D25 M S25")
    rig.new("cricket", **game.setup)
    enter_darts(rig, game.darts)
    assert rig.state()["complete"]
    assert rig.state()["players"][0]["mpr"] == 7.0


def test_entry_goes_on_in_mid_visit(rig):
    game = game_of("S20 M M T19")
    rig.new("cricket", **game.setup)
    enter_darts(rig, game.darts[:1])
    enter_darts(rig, game.darts[1:])
    assert rig.state() == game.state()


def test_a_game_that_the_keys_get_wrong_fails_the_count(rig):
    game = game_of("S20")
    game.darts[0] = "T20"
    with pytest.raises(Failure, match="does not end as its darts say"):
        count_presses(rig, game)


def test_a_record_that_its_darts_do_not_bear_out_is_reported(rig, tmp_path, capsys):
    path = tmp_path / "games.jsonl"
    path.write_text(json.dumps({"darts": "T20 S20", "points": [25, 0], "winner": None}))
    assert count_presses(rig, read_games(path)[0]) == 2
    assert capsys.readouterr().err.endswith("line 1: the darts do not give the recorded points\n")
