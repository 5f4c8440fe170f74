"""Scenes of Cricket."""

from screens.cast import THROWERS


def throw(wearer, darts):
    for dart in darts.split():
        wearer.do("throw", dart=dart)


def two_players(wearer):
    wearer.choose("Cricket")
    yield "setup", "Player 1"
    wearer.keys_in("ba")
    yield "name picker", "From the roster"
    wearer.tap("c")
    wearer.choose("Round limit")
    yield "setup, options", "Rounds"
    wearer.choose("Round limit", "Start")
    yield "first dart", "hit 20"
    wearer.new("cricket", players=THROWERS[:2])
    throw(wearer, "T20 S20 S19 T20 D19 S18 T18 S17 D16")
    yield "between visits", "after T18"
    wearer.keys_in("aa")
    yield "two players, a dead number", "S19 S19"
    wearer.hold("c")
    yield "undo notice", "Undone"
    wearer.keys_in("aac")
    yield "visit ended twice", "again"
    wearer.go_to("B")
    yield "cursor on the bull", "inner"
    wearer.tap("b")
    yield "cursor on the menu", "menu"
    wearer.tap("a")
    yield "menu", "One miss"
    wearer.choose("Any dart")
    yield "any dart", "Any dart"
    wearer.tap("a")
    yield "any dart, bed", "Treble"
    wearer.keys_in("cc")
    wearer.choose("Standings")
    yield "standings", "MPR"
    throw(wearer, "T19 T17 T16 M M M T15 D25 D25")
    yield "result", "Ann wins"
    wearer.keys_in("Aa")
    yield "second game", "S20"


def four_players(wearer):
    wearer.new("cricket", players=THROWERS[:4], cutThroat=True, roundLimit=20)
    throw(wearer, "T20 T20 S19 T20 D19 S5 S20 T18 D18 T19 S19 S17 T17 S16")
    yield "four players, cut-throat", "T17 S16"
    wearer.go_to("Menu")
    wearer.tap("a")
    wearer.choose("Standings")
    yield "cut-throat standings", "cut-throat"


def eight_players(wearer):
    wearer.new("cricket", players=THROWERS, roundLimit=1)
    throw(wearer, "T20 T20 T20 T19 S19 S18 S20 D20 M D18 S17 M T17 T17 S16 S25")
    yield "eight players", "S25"
    throw(wearer, "D25 S25 S15 D15 M T16 S16 S20")
    yield "result of eight", "Match"
    wearer.menu("Standings")
    yield "standings of eight", "MPR"
    wearer.new("cricket", players=THROWERS[4:6], roundLimit=1)
    wearer.keys_in("cc")
    yield "shared win", "Shared win"


TOURS = two_players, four_players, eight_players
