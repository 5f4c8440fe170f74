"""The line caller on its own, by buttons."""

import re

import pytest

from play.moves import on_line, plain_squad, points_played, rows

OPENING_LINE = {"m1", "m2", "m3", "m4", "w1", "w2", "w3"}


@pytest.fixture
def caller(wearer):
    wearer.push_roster(plain_squad(8, 6))
    wearer.choose("Line caller", "Start")
    return wearer


def test_the_screen_has_the_context_the_ratio_and_each_name_with_its_position(wear, board):
    wearer = wear(board)
    wearer.push_roster(plain_squad(8, 6))
    wearer.new("lines")
    for words in ("Offence 4MM-3WM", "C:Open 1", "B:Open 2", "H:Open 3", "C:Open 4", "H:FMP 3"):
        assert words in wearer.text()


def test_context_and_ratio_are_set_and_recorded(caller):
    caller.keys_in("B a")
    for ratio in ("3MM-4WM", "auto", "ABBA"):
        caller.menu()
        caller.set_choice("Next point", "offence")
        caller.set_choice("Ratio", ratio)
        caller.keys_in("c a")
    recorded = [(entry["context"], entry["ratio"]) for entry in caller.roster()["history"]]
    assert recorded == [("D", "4M-3W"), ("O", "3M-4W"), ("O", "4M-3W"), ("O", "4M-3W")]


def test_confirming_and_undoing(caller):
    before = caller.roster()
    caller.tap("a")
    assert points_played(caller) == {one: one in OPENING_LINE for one in points_played(caller)}
    (entry,) = caller.roster()["history"]
    assert entry["timestamp"] / 1000 == pytest.approx(caller.do("info")["unix"], abs=5)
    caller.cut()
    caller.hold("c")
    assert (caller.roster(), on_line(caller)) == (before, OPENING_LINE)


def test_replacing_removing_and_adding_with_the_line_s_faults_shown(caller):
    caller.tap("b")
    caller.choose("Open 1", "Open 7")
    caller.choose("FMP 2", "Remove")
    caller.tap("c")
    assert "1 short" in caller.text()
    caller.tap("b")
    caller.choose("Add a player", "Open 8")
    caller.tap("c")
    assert "off ratio" in caller.text()
    assert on_line(caller) == OPENING_LINE - {"m1", "w2"} | {"m7", "m8"}
    caller.tap("b")
    assert not any(row.startswith("Add") for row in rows(caller))
    caller.choose("Suggest again")
    assert on_line(caller) == OPENING_LINE


def test_the_picker_shows_points_played_and_filters_by_position(wearer):
    players = plain_squad(8, 0)
    for player, points in zip(players[4:], (11, 12, 13, 14)):
        player["pointsPlayed"] = points
    players[7]["available"] = False
    wearer.push_roster(players)
    wearer.new("lines")
    wearer.keys_in("b a")
    both, handler, cutter = "Open 5 MM B 11", "Open 6 MM H 12", "Open 7 MM C 13"
    for position, expected in (
        ("all", [both, handler, cutter]),
        ("handler", [both, handler]),
        ("cutter", [both, cutter]),
    ):
        wearer.set_choice("Show", position)
        assert [row for row in rows(wearer) if row.startswith("Open")] == expected


def test_the_history_lists_points_with_context_and_ratio(wearer):
    older = {"timestamp": 1, "line": ["m1", "gone"], "context": "D", "ratio": "3M-4W"}
    wearer.push_roster(plain_squad(1, 1), [older])
    wearer.new("lines")
    wearer.tap("a")
    wearer.menu("Points so far")
    assert re.search("O 4MM-3WM .*Open 1, FMP 1 D 3MM-4WM .*Open 1", wearer.text())


@pytest.mark.parametrize(
    ("played", "following"),
    [([], "4M-3W"), (["auto"], "4M-3W"), (["3M-4W", "4M-3W", "auto"], "3M-4W")],
)
def test_auto_follows_an_imported_history(wearer, played, following):
    history = [{"timestamp": 1, "line": [], "context": "O", "ratio": ratio} for ratio in played]
    wearer.push_roster(plain_squad(4, 4), history, nextContext="D", nextRatio="auto")
    state = wearer.new("lines")
    assert (state["context"], state["ratio"]) == ("D", following)


def test_auto_and_the_longest_wait_carry_over_from_earlier_games(wearer):
    wearer.push_roster(plain_squad(0, 5))
    wearer.new(lines="roster")
    for name in ("w5", "w4", "w3", "w2", "w1"):
        wearer.do("setLine", line=[name])
        wearer.do("score", team="a")
    wearer.new("lines")
    wearer.cut()
    assert wearer.do("next", ratio="auto")["ratio"] == "3M-4W"
    assert on_line(wearer) == {"w5", "w4", "w3", "w2"}


def test_an_export_writes_abba_and_five_a_side_as_the_web_app_knows_them(wearer):
    wearer.push_roster(plain_squad(4, 4))
    wearer.new(format="beach", lines="roster")
    wearer.keys_in("a a")
    wearer.new("lines")
    wearer.do("next", ratio="abba")
    wearer.tap("a")
    roster = wearer.roster()
    assert [entry["ratio"] for entry in roster["history"][:2]] == ["4M-3W", "3M-4W"]
    assert roster["nextRatio"] == wearer.state()["ratio"] != roster["history"][-1]["ratio"]


def test_with_no_roster_it_says_what_is_missing(wearer):
    wearer.choose("Line caller", "Start")
    wearer.tap("a")
    assert "Nobody is on the line" in wearer.text()


def test_the_longest_wait_follows_an_imported_history(wearer):
    history = [{"timestamp": 1, "line": [name]} for name in ("w4", "w3", "w1", "w2")]
    wearer.push_roster(plain_squad(0, 5), history)
    wearer.new("lines")
    assert on_line(wearer) == {"w5", "w4", "w3"}


def test_auto_follows_the_history_that_a_push_put_in_place_of_the_points_played(caller):
    caller.tap("a")
    pushed = {"timestamp": 1, "line": ["m1"], "context": "O", "ratio": "3M-4W"}
    caller.push_roster(plain_squad(8, 6), [pushed], nextRatio="auto")
    assert (caller.roster()["history"], caller.state()["ratio"]) == ([pushed], "4M-3W")
    assert caller.new("lines")["ratio"] == "4M-3W"


def test_a_filed_game_still_names_a_player_deleted_since(caller):
    caller.tap("a")
    caller.do("reset")
    caller.choose("Roster", "Edit a player", "FMP 2", "Delete")
    caller.hold("a")
    caller.cut()
    caller.choose("History", "Line caller", "Details")
    assert "FMP 2" in caller.text()
