"""The scorekeeper by buttons: setup, the game screen, stats, reset and the history."""

import re

from play.moves import fill_in, goals, lookalikes, rows, score, sound_of, start, start_ultimate


def name_team(wearer, row, name):
    wearer.choose(row, "Type a name")
    wearer.type(name)


def status_by_side(wearer):
    cells = sorted(cell for cell in wearer.cells() if cell[5].strip() in ("PULL", "RECV"))
    return [cell[5].strip() for cell in cells]


def test_two_presses_start_the_default_game(wearer):
    wearer.keys_in("a a")
    state = wearer.state()
    assert (state["target"], state["halfAt"], state["ratio"]) == (15, 8, "O2")
    assert (state["pulling"], wearer.score()) == ("a", (0, 0))


def test_setup_offers_every_option(wearer):
    wearer.choose("Ultimate")
    name_team(wearer, "Team A", "Red Hot")
    name_team(wearer, "Team B", "Blues")
    fill_in(wearer, {"First pull": "Blues", "Start ratio": "FMP", "Open players": 9})
    fill_in(wearer, {"FMP players": 5, "Game to": 21, "Half at": 11})
    start(wearer)
    expected = {
        "teams": ["Red Hot", "Blues"],
        "firstPull": "b",
        "startRatio": "F",
        "openCount": 9,
        "fmpCount": 5,
        "target": 21,
        "halfAt": 11,
    }
    assert expected.items() <= wearer.dump()["games"][0]["setup"].items()


def test_a_format_fills_the_setup_and_each_value_can_then_be_changed(wearer):
    more = {"Soft cap": 40, "Ratio rule": "endzone", "Timeout limit": 3, "Pull at": 90}
    start_ultimate(wearer, {"Format": "beach", "Game to": 11}, more)
    setup = wearer.dump()["games"][0]["setup"]
    assert (setup["perSide"], setup["halfAt"], setup["halfCapMin"]) == (5, 6, 25)
    assert (setup["target"], setup["softCapMin"], setup["ratioRule"]) == (11, 40, "endzone")
    assert (setup["timeouts"], setup["pullSec"]) == (3, 90)


def test_setup_remembers_its_values_and_names_over_a_cut_with_start_selected(wearer):
    wearer.choose("Ultimate")
    name_team(wearer, "Team A", "Owls")
    wearer.set_number("Game to", 11)
    start(wearer)
    wearer.do("reset")
    wearer.cut()
    wearer.choose("Ultimate")
    assert wearer.selected() == "Start"
    assert {"Team A Owls", "Game to 11"} <= set(rows(wearer))
    name_team(wearer, "Team A", "Cats")
    wearer.choose("Team B", "Owls")
    start(wearer)
    assert wearer.state()["teams"] == ["Cats", "Owls"]


def test_the_remembered_setup_does_not_reach_the_serial_line(wearer):
    start_ultimate(wearer, {"Start ratio": "FMP", "Game to": 11})
    state = wearer.new()
    assert (state["ratio"], state["target"]) == ("O2", 15)


def test_an_empty_name_is_not_taken(wearer):
    wearer.choose("Ultimate", "Team A", "Type a name")
    wearer.hold("a")
    assert "Type a name first" in wearer.text()
    wearer.keys_in("C c")
    assert wearer.selected() == "Team A Team A"


def test_the_game_screen_follows_each_goal(wear, board):
    wearer = wear(board)
    wearer.new(teams=["Reds", "Blues"])
    for key, points, ratio, opens, fmps, status in (
        ("a", (1, 0), "F1", "5,6,7", "4,5,6,7", ["PULL", "RECV"]),
        ("b", (1, 1), "F2", "1,2,3", "1,2,3,4", ["RECV", "PULL"]),
        ("b", (1, 2), "O1", "4,5,6,7", "5,6,7", ["RECV", "PULL"]),
        ("C", (1, 1), "F2", "1,2,3", "1,2,3,4", ["RECV", "PULL"]),
    ):
        wearer.keys_in(key)
        text = wearer.text()
        assert (wearer.score(), status_by_side(wearer)) == (points, status)
        assert re.search(f"Reds.*Blues.*{ratio}.*O: ?{opens}.*F: ?{fmps}", text)
    assert "Undone: goal Blues" in wearer.text()


def test_halftime_and_the_winner_are_announced_and_can_be_undone(wearer):
    wearer.new(teams=["Reds", "Blues"])
    wearer.keys_in("b" * 8)
    assert "Halftime" in wearer.text()
    wearer.tap("b")
    assert score(wearer) == (0, 8)
    wearer.tap("a")
    assert (wearer.score(), status_by_side(wearer)) == ((0, 8), ["RECV", "PULL"])
    wearer.keys_in("b" * 7)
    assert "Winner: Blues" in wearer.text()
    wearer.cut()
    assert "Winner: Blues" in wearer.text()
    wearer.keys_in("C" * 8)
    assert wearer.score() == (0, 7)
    assert "Halftime" not in wearer.text()


def test_no_single_press_discards_a_finished_game(wearer):
    for press in "abcAB":
        wearer.new(target=1)
        wearer.tap("a")
        wearer.keys_in(press)
        assert wearer.state()["winner"] == "a", press


def test_the_fourth_key_is_a_shortcut_for_undo(wear):
    wearer = wear("watchy")
    wearer.new()
    wearer.keys_in("a b d")
    assert wearer.score() == (1, 0)


def test_a_goal_a_break_an_undo_and_a_refusal_sound_or_feel_different(wear, board):
    wearer = wear(board)
    wearer.new()
    presses = {"refusal": "C", "break": "a", "goal": "b", "undo": "C"}
    assert not lookalikes({name: sound_of(wearer, key) for name, key in presses.items()})


def test_stats_have_the_point_target_breaks_holds_and_each_point(wearer):
    wearer.new(target=11, halfAt=3)
    goals(wearer, "aab")
    wearer.wait(93)
    goals(wearer, "a/b")
    wearer.menu("Stats")
    assert re.search("Point 6 Game to 11 .* Breaks 2 1 Holds 1 1", wearer.text())
    wearer.tap("b")
    assert re.search(r"2-1 1 F2 0:0\d 3-1 1 O1 1:3\d 3-2 2 O2 break", wearer.text())


def test_reset_asks_then_returns_to_setup_with_the_same_settings(wearer):
    wearer.new(teams=["Reds", "Blues"], target=11, firstPull="b")
    goals(wearer, "aab")
    wearer.menu("Reset")
    wearer.keys_in("a c")
    assert score(wearer) == (2, 1)
    wearer.choose("Reset")
    wearer.hold("a")
    assert wearer.state() is None
    assert {"Team A Reds", "First pull Blues", "Game to 11"} <= set(rows(wearer))
    wearer.tap("a")
    fresh = wearer.state()
    assert not wearer.ask("undo")["ok"]
    assert fresh == wearer.new(teams=["Reds", "Blues"], target=11, firstPull="b")
    filed = wearer.dump()["games"][0]["state"]
    assert (filed["score"], filed["complete"]) == ({"a": 2, "b": 1}, False)


def test_a_game_with_no_goal_is_not_kept_by_reset(wearer):
    wearer.new()
    wearer.menu("Reset")
    wearer.hold("a")
    assert wearer.dump()["games"] == []


def test_starting_another_game_by_keys_asks_first(wearer):
    wearer.new()
    wearer.tap("a")
    wearer.menu("Main menu", "Cricket", "Start")
    assert wearer.state()["game"] == "ultimate"
    wearer.hold("a")
    assert [game["game"] for game in wearer.dump()["games"]] == ["ultimate", "cricket"]


def test_the_history_is_browsed_and_deleted_from(wearer):
    for opponent, scorers in (("Owls", "aa"), ("Cats", "b"), ("Bees", "abb")):
        wearer.new(teams=["Us", opponent], target=2)
        goals(wearer, scorers)
    wearer.do("reset")
    wearer.choose("History")
    assert "*unfinished" in wearer.text()
    assert rows(wearer) == ["Us v Bees 1-2", "Us v Cats 0-1*", "Us v Owls 2-0"]
    wearer.choose("Us v Owls", "Details")
    assert "Breaks 2 0" in wearer.text()
    wearer.keys_in("c c")
    wearer.choose("Us v Cats", "Delete")
    wearer.keys_in("a c")
    assert wearer.ask("info")["games"] == 3
    wearer.keys_in("a A")
    wearer.cut()
    assert [game["state"]["teams"][1] for game in wearer.dump()["games"]] == ["Owls", "Bees"]


def test_corrections_by_buttons(wearer):
    wearer.new(teams=["Reds", "Blues"])
    wearer.tap("a")
    wearer.menu("Correct")
    fill_in(wearer, {"Pulling": "Blues", "Ratio": "O1", "Open line from": 2, "FMP line from": 5})
    fill_in(wearer, {"Open players": 4, "FMP players": 6, "Game to": 13, "Half at": 7})
    state = wearer.state()
    assert (state["pulling"], state["ratio"]) == ("b", "O1")
    assert (state["target"], state["halfAt"]) == (13, 7)
    assert state["line"] == {"open": [2, 3, 4, 1], "fmp": [5, 6, 1]}


def test_under_the_endzone_rule_the_menu_sets_the_ratio(wearer):
    wearer.new(ratioRule="endzone")
    wearer.menu("Change ratio")
    wearer.tap("a")
    assert wearer.dump()["games"][0]["points"][0]["ratio"] == "F"


def test_the_screen_tells_the_end_game_point_and_universe_point(wearer):
    wearer.new(teams=["Reds", "Blues"], target=3)
    assert "defends <" in wearer.text()
    for scorers, words in (("a", "defends >"), ("bb", "Game point Blues"), ("a", "Universe")):
        goals(wearer, scorers)
        assert words in wearer.text()


def test_ending_early_asks_first(wearer):
    wearer.new(teams=["Reds", "Blues"])
    wearer.tap("b")
    wearer.menu("Caps and half", "End game")
    assert not wearer.state()["complete"]
    wearer.hold("a")
    assert "Winner: Blues" in wearer.text()


def test_before_the_first_goal_correcting_the_ratio_starts_the_other_cycle(wearer):
    wearer.new()
    wearer.menu("Correct", "Ratio")
    (game,) = wearer.dump()["games"]
    assert (game["setup"]["startRatio"], game["state"]["ratio"]) == ("F", "F2")


def test_teams_whose_names_start_alike_are_told_apart(wear, board):
    wearer = wear(board)
    wearer.new(teams=["Manchester United Red", "Manchester United Blue"], target=1)
    first, second = (
        cell[5].removeprefix("[a]").removeprefix("[b]") for cell in wearer.cells()[2:4]
    )
    assert first.endswith("R") and second.endswith("B")
    wearer.tap("b")
    assert re.search(r"Winner: Manch\w* B", wearer.text())


def test_a_curly_apostrophe_and_romanian_letters_have_glyphs(wearer):
    pictures = []
    for teams in (["D\u2019Arcy", "\u0218\u021b"], ["D'Arcy", "\u015e\u0163"], ["D?Arcy", "漢字"]):
        assert wearer.new(teams=teams)["teams"] == teams
        pictures.append(wearer.screen().crop((0, 0, 240, 20)).tobytes())
    assert pictures[0] == pictures[1] != pictures[2]
