"""Rosters as people save them. No watch is attached: a bad file must not get that far."""

import json

import pytest

from scoreband_tools.roster_csv import parse_sheet
from scoreband_tools.roster_json import parse_roster
from wearer import squad

ADA = {"name": "Ada", "gender": "W"}
TWO = [
    {"name": "Zoë", "gender": "W", "position": "handler", "pref": "D", "available": True},
    {
        "name": "O'Neil, Jo",
        "gender": "M",
        "position": "both",
        "pref": "either",
        "available": False,
    },
]


@pytest.mark.parametrize(
    "text",
    [
        'name,gender,position,pref,available\nZoë,W,handler,D,yes\n"O\'Neil, Jo",M,both,either,no',
        "sep=;\r\nAVAILABLE;Pref;Name;Gender;Position\r\nY;defence;Zoë;FMP;H\r\n"
        "N;;O'Neil, Jo;MMP;",
        "Player\tSex\tRole\tO/D\tAvailable?\rZoë\tfemale\tHandler\tD-line\tTRUE\r"
        "O'Neil, Jo\tMale\tHandler/Cutter\t-\tFALSE\r\t\t\t\tFALSE\r",
        'Team "Reds",,\n\n,Name , Gender, Notes,Position,Pref,Available\n,,,,\n'
        '1, Zoë\u00a0, wm ,"two\nlines",handler,d\n\n'
        ",Name , Gender, Notes,Position,Pref,Available\n"
        '2, "O\'Neil,\nJo" ,Open,,,,0,\n,,,14 shirts ordered\n',
    ],
    ids=["plain", "semicolons", "tabs", "untidy"],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text):
    assert list(parse_sheet(text).players.values()) == TWO


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\ufeff\n", "the file is empty"),
        ("Ada,W\n", "no row has the headings name and gender"),
        ("Reds\nname,position\nAda,handler\n", "row 2 has a name column, but none for gender"),
        ("\ufeffname,gender\n", "no players below the header"),
        ("name,gender,Name\nAda,W,A\n", "columns 1 and 3 both give the name"),
        ("Reds\n\nname,gender\nAda,X\n", 'row 4: "Ada": gender is "X": write M or W'),
        ("name,gender\nAda\n", 'row 2: "Ada": gender is empty'),
        ("name,gender\n,W\n", "row 2: name is empty"),
        ("name,gender,available\nAda,W,maybe\n", 'available is "maybe": write yes or no'),
        ("name,gender,available\nAda,W,?\n", 'available is "?": write yes or no'),
        ("name,gender\n" + "A" * 25 + ",W\n", "name must have 1 to 24 characters"),
        ('name,gender,notes\nAda,W,"tall\nBea,W,\n', "row 2: a quote is never closed"),
        ("gender,name\nM,O'Neil, Jo\n", "row 2: it has more cells than the header"),
        ("name,gender\n" + "Ada,W\n" * 41, "row 42: a roster has at most 40 players"),
        ("name,gender\nZoë,W\n".encode("cp1252"), "line 2 is not UTF-8"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_bad_sheet_gets_its_row_and_cause(desk, content, cause):
    assert cause in desk.fail("roster", "push", desk.file(content, "team.csv"))


def test_a_workbook_or_a_huge_file_is_refused_unread(desk):
    assert "save it as .csv" in desk.fail("roster", "push", desk.file("PK", "team.xlsx"))
    assert "the most is 10 MB" in desk.fail("roster", "push", desk.file("x" * 10_000_001))


def test_missing_keys_take_their_defaults():
    roster = parse_roster(json.dumps({"players": [ADA, ADA], "history": None}))
    first, second = (player.pop("id") for player in roster["players"])
    assert first != second
    player = ADA | {"position": "both", "pref": "either", "available": True, "pointsPlayed": 0}
    assert roster == {
        "players": [player, player],
        "history": [],
        "nextContext": "O",
        "nextRatio": "4M-3W",
    }


@pytest.mark.parametrize("points", [3.0, "3"])
def test_words_are_read_as_the_web_app_shows_them(points):
    player = {
        "name": " Ada ",
        "gender": "WM",
        "available": "no",
        "pointsPlayed": points,
        "pref": None,
    }
    roster = parse_roster(json.dumps({"players": [player], "nextRatio": "3MM-4WM"}))
    assert roster["nextRatio"] == "3M-4W"
    expected = ADA | {"available": False, "pointsPlayed": 3, "pref": "either"}
    assert expected.items() <= roster["players"][0].items()


def test_a_dump_or_a_bare_list_gives_its_players(season, season_line):
    assert parse_roster(season_line) == season["roster"]
    assert parse_roster(json.dumps(squad()))["players"] == squad()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"players": [', "cut short"),
        ('[{"name": "Ada"},]', "not valid JSON at line 1"),
        ({"players": [{"gender": "W"}]}, "players[0]: name is missing"),
        ("7", 'it has no "players"'),
        ({"players": {}}, "players must be a list"),
        ({"players": [7]}, "players[0]: a player must be an object"),
        ({"players": [ADA, {"name": "Bea"}]}, 'players[1] ("Bea"): gender is missing'),
        ({"players": [ADA | {"pointsPlayed": -1}]}, "pointsPlayed must be a whole number"),
        ({"players": [ADA | {"id": "a"}] * 2}, 'two players have the id "a"'),
        ({"players": [ADA] * 41}, "41 players, and the most is 40"),
        ({"players": [], "history": [{"line": []}, {}]}, "history[1]: line must be a list"),
        ({"players": [], "history": [{"line": ["x" * 990]}]}, "history[0]: it takes more than"),
        ({"players": [], "history": [{"line": []}] * 5001}, "5,001 entries"),
        ({"players": [], "history": [{"line": ["x" * 980]}] * 1000}, "history takes more than"),
        ({"players": [], "nextContext": "X"}, "nextContext must be one of"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_json_gets_its_key_and_cause(desk, content, cause):
    assert cause in desk.fail("roster", "push", desk.file(content))
