"""Scenes of the line caller and the roster."""

from screens.cast import PLAYERS


def with_no_players(wearer):
    wearer.choose("Line caller")
    yield "setup with no players", "0 players"
    wearer.choose("Roster", "Available")
    yield "empty roster", "No players"
    wearer.tap("c")
    wearer.choose("Add a player")
    wearer.type("Ada")
    yield "new player", "Gender"
    wearer.choose("Save")
    yield "player saved", "Saved"


def calling_lines(wearer):
    wearer.push_roster(PLAYERS)
    wearer.choose("Line caller", "Start")
    yield "line", "Offence"
    wearer.keys_in("ABA")
    yield "line on defence", "Point 3"
    wearer.tap("b")
    yield "editing the line", "points played"
    wearer.tap("a")
    yield "picker", "Replace"
    wearer.choose("Remove")
    wearer.tap("c")
    yield "short line", "1 short"
    wearer.tap("b")
    wearer.choose("Add a player", "Ada")
    wearer.tap("c")
    yield "line off the ratio", "off ratio"
    wearer.keys_in("AC")
    yield "undo notice", "Undone"
    wearer.menu()
    yield "menu", "Next point"
    wearer.choose("Ratio")
    wearer.tap("c")
    yield "three and four", "3MM-4WM"
    wearer.keys_in("AAA")
    wearer.menu("Points so far")
    yield "points", "2 ago"
    wearer.tap("c")
    wearer.choose("Roster")
    yield "roster", "15/15"
    wearer.choose("Playing time")
    yield "playing time", "Points played"
    wearer.tap("c")
    wearer.choose("Edit a player", "Jo")
    yield "player", "Jo O'Neil"
    wearer.choose("Delete")
    yield "deleting a player", "Delete Jo"
    wearer.keys_in("ccc")
    wearer.go_to("Reset points")
    yield "roster options", "Reset points"
    wearer.choose("Available")
    while "Replace?" not in wearer.text():
        wearer.keys_in("ba")
    yield "out while on the line", "Replace?"
    wearer.hold("a")
    yield "availability", "in/out"


TOURS = with_no_players, calling_lines
