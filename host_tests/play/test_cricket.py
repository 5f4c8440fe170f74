"""Cricket by buttons: setup, entering darts, the chalkboard and matches."""

import re

import pytest

from play.moves import alike, darts, fill_in, sound_of
from scoreband.ui.styles import WARNING
from wearer import squad

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@pytest.fixture
def oche(wearer):
    wearer.new("cricket", players=NAMES[:2])
    return wearer


def aim(wearer, stop):
    for _ in range(8):
        if wearer.selected() == stop:
            return
        wearer.tap("b")
    raise AssertionError(f"the cursor never stops at {stop}")


def menu(wearer, *labels):
    aim(wearer, "Menu")
    wearer.tap("a")
    wearer.choose(*labels)


def enter(wearer, entries):
    """Darts by the shortest gesture that the hints show, and "." for the key that ends a visit."""
    for dart in entries.split():
        if dart == ".":
            wearer.tap("c")
        elif dart == "M":
            menu(wearer, "One miss")
        else:
            aim(wearer, "B" if dart[1:] == "25" else dart[1:])
            if dart[0] == "S":
                wearer.tap("a")
            elif dart[0] == "T" or dart == "D25":
                wearer.hold("a")
            else:
                wearer.hold_both()


def win_for(wearer, name):
    for visit in ("T20 T19 T18", "T17 T16 T15", "D25 S25"):
        while wearer.state()["thrower"] != name:
            wearer.tap("c")
        enter(wearer, visit)


def each(wearer, key):
    return [player[key] for player in wearer.state()["players"]]


def test_players_are_typed_or_taken_from_recent_names_or_the_roster(wearer):
    wearer.push_roster(squad(2, 2))
    wearer.new("cricket", players=["Gus", "Hal"])
    wearer.do("reset")
    wearer.choose("Cricket", "Player 1", "Type a name")
    wearer.type("Ann")
    wearer.choose("Player 2", "Hal")
    wearer.choose("Add a player", "From the roster", "FMP 2")
    wearer.choose("Add a player", "Gus")
    wearer.choose("Player 2", "Remove player")
    fill_in(wearer, {"Cut-throat": "on", "Require 3": "on", "Round limit": "on"})
    wearer.choose("Start")
    setup = wearer.dump()["games"][0]["setup"]
    assert setup["players"] == ["Ann", "FMP 2", "Gus"]
    assert (setup["cutThroat"], setup["require3"], setup["roundLimit"]) == (True, True, 20)


def test_two_players_with_one_name_cannot_start(wearer):
    wearer.choose("Cricket", "Player 2", "Type a name")
    wearer.type("Home")
    wearer.choose("Start")
    assert "Two players are called Home" in wearer.text()
    assert wearer.state() is None


def test_every_scoring_dart_and_a_miss_can_be_entered_and_undone(wearer):
    wearer.new("cricket", players=NAMES)
    beds = [f"{times}{number}" for number in range(15, 21) for times in "SDT"]
    thrown = " ".join(beds + ["S25", "D25", "M"])
    enter(wearer, thrown)
    assert darts(wearer) == thrown
    wearer.keys_in("C" * 21)
    assert darts(wearer) == ""


def test_darts_that_cannot_score_are_entered_from_the_menu(oche):
    enter(oche, "T20 . T20")
    for number, bed in (("20", "Treble"), ("7", "Double"), ("14", "Single"), ("Bull", "Double")):
        menu(oche, "Any dart", number, bed)
    assert darts(oche) == "T20 M M T20 T20 D7 S14 D25"


def test_a_double_needs_no_two_keys_at_once(oche):
    menu(oche, "Double")
    assert darts(oche) == "D20"


def test_the_cursor_goes_where_the_thrower_will_aim(oche):
    assert oche.selected() == "20"
    enter(oche, "S18")
    assert oche.selected() == "18", "the number just hit"
    enter(oche, ".")
    assert oche.selected() == "20", "the highest open one"
    enter(oche, "T17 . T20 S20 . .")
    assert oche.selected() == "19", "the highest open one, for the leader"
    enter(oche, ".")
    assert oche.selected() == "17", "a scoring number, when behind"


def test_the_cursor_moves_either_way_over_live_numbers_only(oche):
    enter(oche, "T19 . T19")
    aim(oche, "20")
    oche.tap("b")
    assert oche.selected() == "18"
    oche.hold("b")
    assert oche.selected() == "20"


def test_ending_a_visit_records_misses_and_one_undo_takes_that_press_back(oche):
    enter(oche, "S20 . .")
    assert darts(oche) == "S20 M M M M M"
    oche.hold("c")
    assert darts(oche) == "S20 M M"
    oche.hold("c")
    assert darts(oche) == "S20"


@pytest.mark.parametrize("visit", ["S20 S20 S20", "S20 S20 M"])
def test_ending_a_visit_out_of_habit_does_not_skip_the_next_player(oche, visit):
    enter(oche, visit + " .")
    assert oche.state()["dartsLeft"] == 3 and oche.state()["round"] == 1
    enter(oche, ".")
    assert darts(oche) == visit + " M M M"


def test_three_misses_follow_a_visit_that_was_ended_with_one_dart_left(oche):
    enter(oche, "S20 S20 . .")
    assert darts(oche) == "S20 S20 M M M M"


def test_the_board_shows_marks_points_thrower_round_and_this_visit(oche):
    enter(oche, "T20 S20 S18 T19 . D17 T16")
    text = oche.text()
    assert re.search(r"R2 .*>Ann 3 0 1 2 3 0 0 20 Bob 0 3 0 0 0 0 0 0 .*D17 T16", text)


def test_with_eight_players_the_thrower_and_the_leader_stay_in_view(wear, board):
    wearer = wear(board)
    wearer.new("cricket", players=NAMES)
    enter(wearer, ". . T20 .")
    for name in NAMES[3:] + NAMES[:3]:
        marked = [text for *_, style, text in wearer.cells() if style == WARNING or ">" in text]
        assert marked in ([name], [f">{name}"])
        assert re.search(r"Cy 3 0 0", wearer.text())
        wearer.tap("c")


def test_standings_have_rank_and_marks_per_round(oche):
    enter(oche, "S20 . T19 S19 .")
    menu(oche, "Standings")
    assert "1 Bob 19 4.00 2 Ann 0 1.00" in oche.text()


@pytest.mark.parametrize("name", NAMES[:2])
def test_a_level_score_wins_from_either_seat(oche, name):
    win_for(oche, name)
    assert f"{name} wins" in oche.text()


def test_cut_throat_spares_those_who_closed_and_is_won_on_another_s_dart(wearer):
    wearer.new("cricket", players=NAMES[:3], cutThroat=True)
    enter(wearer, ". T20 S20 . T20 T19 .")
    win_for(wearer, "Ann")
    enter(wearer, ". . S19")
    assert each(wearer, "points") == [20, 19, 20]
    enter(wearer, "S19")
    assert "Ann wins" in wearer.text()


def test_a_dart_on_a_dead_number_neither_scores_nor_sounds_as_if_it_did(wear, board):
    wearer = wear(board)
    wearer.new("cricket", players=NAMES[:2])
    marking = sound_of(wearer, "a")
    wearer.hold_both()
    scoring = sound_of(wearer, "a")
    enter(wearer, "T20")
    menu(wearer, "Any dart", "20")
    dead = sound_of(wearer, "a")
    assert (darts(wearer), each(wearer, "points")) == ("S20 D20 S20 T20 S20", [20, 0])
    assert not alike(dead, scoring)
    assert not alike(dead, marking)


def test_the_round_limit_ends_on_a_miss(wearer):
    wearer.new("cricket", players=NAMES[:2], roundLimit=1)
    enter(wearer, "T20 S20 . T19 .")
    assert "Ann wins" in wearer.text()


def test_a_match_of_three_games_adds_up_and_is_all_kept(oche):
    for name, first in (("Ann", "Bob"), ("Bob", "Ann")):
        win_for(oche, name)
        oche.hold("a")
        assert f">{first}" in oche.text()
    win_for(oche, "Ann")
    oche.cut()
    assert "1 Ann 0 13 (#1) 2 Bob 0 11 (#2)" in oche.text()
    winners = [game["state"]["winners"] for game in oche.dump()["games"]]
    assert winners == [["Ann"], ["Bob"], ["Ann"]]
    oche.menu("Main menu", "History")
    assert re.search("Bob, Ann Game 2 Ann, Bob Game 1", oche.text())


def test_the_winning_dart_can_be_undone_and_the_previous_game_cannot(oche):
    win_for(oche, "Ann")
    oche.keys_in("a b a")
    oche.hold("c")
    assert (oche.state()["complete"], each(oche, "matchPoints")) == (False, [0, 0])
    enter(oche, "S25")
    oche.keys_in("A C")
    assert "Nothing to undo" in oche.text()
    assert (darts(oche), each(oche, "matchPoints")) == ("", [3, 5])


def test_a_dead_number_is_drawn_unlike_one_that_is_only_closed(oche):
    enter(oche, "T20 T19 . T20")
    aim(oche, "15")
    style = {cell[5]: cell[4] for cell in oche.cells()}
    assert style["20"] != style["19"] == style["17"]
