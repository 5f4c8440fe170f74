"""The roster by buttons, and what its changes do to a game."""

import re

import pytest

from play.moves import fill_in, goals, on_line, plain_squad, points_played, rows
from wearer import SELECTED


@pytest.fixture
def captain(wearer):
    """In a game with roster lines, and m1-4 and w1-3 on the field."""
    wearer.push_roster(plain_squad(8, 7))
    wearer.new(lines="roster")
    return wearer


def leave_menus(wearer):
    while "PULL" not in wearer.text():
        wearer.tap("c")


def toggle(wearer, name):
    wearer.menu("Roster", "Available", name)


def delete(wearer, name):
    wearer.menu("Roster", "Edit a player", name, "Delete")
    wearer.hold("a")
    leave_menus(wearer)


def test_a_player_is_added_edited_and_deleted_and_each_step_survives_a_cut(wearer):
    def listed():
        wearer.cut()
        keys = ("name", "gender", "position", "pref", "available", "pointsPlayed")
        return [[player[key] for key in keys] for player in wearer.roster()["players"]]

    wearer.choose("Roster", "Add a player")
    wearer.type("Jo Lee")
    fill_in(wearer, {"Gender": "WM", "Position": "handler", "Prefers": "D"})
    wearer.choose("Save")
    assert listed() == [["Jo Lee", "W", "handler", "D", True, 0]]
    wearer.choose("Roster", "Edit a player", "Jo Lee")
    fill_in(wearer, {"Gender": "MM", "Position": "cutter", "Prefers": "O"})
    wearer.choose("Name")
    wearer.keys_in("ccc")
    wearer.type("Ng")
    wearer.choose("Save")
    assert listed() == [["Jo Ng", "M", "cutter", "O", True, 0]]
    wearer.choose("Roster", "Edit a player", "Jo Ng", "Delete")
    wearer.tap("a")
    assert "Delete Jo Ng?" in wearer.text()
    wearer.hold("a")
    assert listed() == []


def test_availability_takes_one_press_a_player(wearer):
    wearer.push_roster(plain_squad(2, 2))
    wearer.choose("Roster", "Available")
    wearer.keys_in("a b a a b a")
    wearer.cut()
    assert [one["available"] for one in wearer.roster()["players"]] == [False, True, False, True]


def test_a_forty_first_player_is_refused(wearer):
    wearer.push_roster(plain_squad(20, 20))
    wearer.choose("Roster", "Add a player")
    assert "40 players" in wearer.text()


def test_a_name_stops_at_twenty_four_characters(wearer):
    wearer.choose("Roster", "Add a player")
    wearer.keys_in("a" * 25)
    assert "24" in wearer.text()
    wearer.hold("a")
    wearer.choose("Save")
    assert wearer.roster()["players"][0]["name"] == "A" + "a" * 23


def test_long_names_never_look_the_same(wear, board):
    endings = ("Smith", "Smyth", "Smith-Jones", "Smith-Jonas", "Smith 王", "Smith 李", "Smith")
    players = plain_squad(4, 3)
    for player, ending in zip(players, endings):
        player.update(name="Alexandria " + ending, position="both")
    wearer = wear(board)
    wearer.push_roster(players)
    for sport, setup in (("lines", {}), ("ultimate", {"lines": "roster"})):
        wearer.new(sport, **setup)
        names = [cell[5] for cell in wearer.cells() if re.match("(B:)?A", cell[5])]
        assert len(set(names)) == 7
    wearer.menu("Roster", "Available")
    assert len({re.split(" [MW]M", row)[0] for row in rows(wearer)}) == 7


def test_the_next_seven_are_on_screen_after_each_goal(wear, board):
    wearer = wear(board)
    wearer.push_roster([dict(player, name=player["id"]) for player in plain_squad(8, 7)])
    wearer.new(lines="roster")
    wearer.tap("a")
    assert sorted(re.findall(r"[mw]\d", wearer.text())) == "m5 m6 m7 w4 w5 w6 w7".split()


def test_an_edit_survives_a_cut_and_the_goal_confirms_it(captain):
    captain.menu("Edit line", "Open 2", "Open 8")
    captain.cut()
    captain.tap("b")
    played = {one for one, points in points_played(captain).items() if points}
    assert played == {"m1", "m8", "m3", "m4", "w1", "w2", "w3"}
    (entry,) = captain.roster()["history"]
    assert (set(entry["line"]), entry["context"], entry["ratio"]) == (played, "D", "4M-3W")
    captain.hold("c")
    assert (on_line(captain), captain.roster()["history"]) == (played, [])
    assert not any(points_played(captain).values())


def test_an_injured_player_alone_is_replaced_if_the_scorer_agrees(captain):
    toggle(captain, "FMP 2")
    assert "Replace" in captain.text()
    captain.hold("a")
    assert on_line(captain) == {"m1", "m2", "m3", "m4", "w1", "w3", "w4"}


def test_declining_credits_the_point_and_then_they_sit_out(captain):
    toggle(captain, "FMP 2")
    leave_menus(captain)
    captain.cut()
    goals(captain, "ababab")
    assert points_played(captain)["w2"] == 1


def test_an_injury_is_also_a_row_of_the_line_editor(captain):
    captain.menu("Edit line", "Open 1", "Injured")
    assert on_line(captain) == {"m2", "m3", "m4", "m5", "w1", "w2", "w3"}
    assert not captain.roster()["players"][0]["available"]


def test_with_no_substitute_of_that_gender_the_line_is_short_and_says_so(wear, board):
    wearer = wear(board)
    wearer.push_roster(plain_squad(9, 3))
    wearer.new(lines="roster")
    wearer.menu("Edit line", "FMP 1", "Injured")
    leave_menus(wearer)
    assert on_line(wearer) == {"m1", "m2", "m3", "m4", "w2", "w3"}
    assert "1 short" in wearer.text()


@pytest.mark.parametrize("how", ["marked available", "added", "pushed"])
def test_a_late_arrival_ranks_level_with_the_least_played(wearer, how):
    players = plain_squad(9, 7)
    late = players.pop(8)
    wearer.push_roster(players + [dict(late, available=False)] * (how == "marked available"))
    wearer.new(lines="roster", target=30, halfAt=0)
    goals(wearer, "ab" * 8)
    if how == "marked available":
        toggle(wearer, "Open 9")
    elif how == "added":
        wearer.menu("Roster", "Add a player")
        wearer.type("Z")
        wearer.choose("Save")
    else:
        wearer.push_roster(wearer.roster()["players"] + [late], keepHistory=True)
    wearer.cut()
    on_arrival = wearer.state(), points_played(wearer)
    goals(wearer, "ab" * 5)
    # Nine players share 35 places.
    assert wearer.roster()["players"][-1]["pointsPlayed"] in (3, 4)
    wearer.keys_in("C" * 10)
    assert (wearer.state(), points_played(wearer)) == on_arrival


def test_a_deleted_player_stays_in_the_history_and_in_the_game_under_their_name(captain):
    goals(captain, "a")
    delete(captain, "Open 1")
    captain.new()
    captain.cut()
    dump = captain.dump()
    assert "m1" not in [player["id"] for player in dump["roster"]["players"]]
    assert "m1" in dump["roster"]["history"][0]["line"]
    assert "m1" in dump["games"][0]["points"][0]["line"]["open"]
    assert {"id": "m1", "name": "Open 1"} in dump["games"][0]["cast"]


def test_undo_takes_points_only_from_players_who_exist_and_never_below_zero(captain):
    goals(captain, "a")
    delete(captain, "Open 1")
    captain.menu("Roster", "Reset points")
    captain.hold("a")
    leave_menus(captain)
    captain.hold("c")
    assert set(points_played(captain).values()) == {0}
    assert "m1" not in points_played(captain)
    captain.cut()
    goals(captain, "a")
    assert points_played(captain)["m2"] == 1


def test_undo_never_reverts_a_roster_edit(captain):
    goals(captain, "a")
    toggle(captain, "Open 8")
    leave_menus(captain)
    captain.hold("c")
    assert (captain.score(), captain.roster()["players"][7]["available"]) == ((0, 0), False)


def test_a_push_during_a_game_leaves_its_record_and_undo_intact(captain):
    first = captain.state()
    goals(captain, "ab")
    record = captain.dump()["games"][0]["points"]
    others = [dict(player, id="x" + player["id"]) for player in plain_squad(5, 5)]
    assert captain.push_roster(others)["ok"]
    captain.cut()
    assert captain.dump()["games"][0]["points"] == record
    assert on_line(captain) < {player["id"] for player in others}
    captain.keys_in("C C")
    assert captain.state() == first


def test_a_replaced_roster_can_be_had_back_with_its_points(captain):
    goals(captain, "ab")
    before = captain.roster()
    captain.push_roster(plain_squad(1, 1))
    captain.menu("Roster", "Previous roster")
    captain.hold("a")
    assert captain.roster() == before


def test_points_carry_from_game_to_game_until_they_are_reset(captain):
    goals(captain, "a")
    captain.new(lines="roster")
    assert on_line(captain) == {"m5", "m6", "m7", "m8", "w4", "w5", "w6"}
    goals(captain, "ab")
    assert sum(points_played(captain).values()) == 21
    captain.do("reset")
    captain.choose("Roster", "Reset points")
    captain.hold("a")
    captain.cut()
    assert set(points_played(captain).values()) == {0}


def test_playing_time_is_drawn_as_bars_in_proportion(wearer):
    players = plain_squad(2, 0)
    players[0]["pointsPlayed"], players[1]["pointsPlayed"] = 12, 6
    wearer.push_roster(players)
    wearer.choose("Roster", "Playing time")
    assert re.search("Open 1 12 .*Open 2 6", wearer.text())
    longer, shorter = (cell[2] for cell in wearer.cells() if cell[4] == SELECTED)
    assert longer == pytest.approx(2 * shorter, abs=2)


def test_the_two_options_are_set_by_buttons_and_persist(wearer):
    players = [dict(player, position="cutter") for player in plain_squad(8, 0)]
    players[7].update(position="handler", pointsPlayed=50)
    wearer.push_roster(players)
    wearer.choose("Roster")
    fill_in(wearer, {"Min handlers": 1, "Max in a row": 2})
    wearer.cut()
    wearer.new("lines")
    wearer.keys_in("aaaa")
    on_field = ["m8" in entry["line"] for entry in wearer.roster()["history"]]
    assert on_field == [True, True, False, True]


def test_points_with_no_roster_stay_in_the_history_after_a_restart(wearer):
    wearer.new(lines="roster")
    wearer.do("score", team="a")
    history = wearer.roster()["history"]
    wearer.do("reset")
    wearer.cut()
    assert len(history) == 1 and wearer.roster()["history"] == history
