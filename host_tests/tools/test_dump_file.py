"""Dumps as they reach `restore` and `report`: captured, edited or broken."""

import json
import re

import pytest

from report.samples import report_of
from scoreband_tools.dump_file import read_dump
from scoreband_tools.errors import Failure
from scoreband_tools.game_stream import pack_game
from tools.desk import contents

BOOT_NOISE = b"\xff\xfe\x00ets Jul 29 2019\r\nrst:0x1 (POWERON_RESET)\r\n"


@pytest.mark.parametrize(
    "save",
    [
        lambda line: line,
        lambda line: b"\xef\xbb\xbf" + line + b"\r\n",
        lambda line: BOOT_NOISE + b'dump\r\n{"ok":true,"state":null}\r\n' + line + b"\r\n\r\n>>> ",
        lambda line: line[:900] + b"\r\ndump\r\n" + line + b"\r\n",
        lambda line: b"dump\r\n" + "\r\n".join(re.findall(".{1,80}", line.decode())).encode(),
        lambda line: b"[09:00:01] " + line + b"\x1b[0m\r\n",
        lambda line: line.replace(b',"games":', b',\n"games":'),
        lambda line: json.dumps(json.loads(line), indent=2, sort_keys=True).encode(),
    ],
    ids=[
        "plain",
        "bom",
        "capture",
        "second-try",
        "wrapped",
        "coloured",
        "broken-line",
        "reformatted",
    ],
)
def test_a_dump_reads_the_same_however_it_was_saved(desk, season_line, season, save):
    assert read_dump(desk.file(save(season_line.encode()))) == season


def test_whole_numbers_written_as_decimals_give_the_same_report(desk, season_line):
    decimals = json.dumps(json.loads(season_line, parse_int=float))
    assert '"player": 0.0' in decimals
    plain, edited = desk.file(season_line, "plain.json"), desk.file(decimals, "edited.json")
    for ending in (".html", ".csv"):
        assert report_of(edited, ending).read_bytes() == report_of(plain, ending).read_bytes()
    watch = desk.plug_in()
    desk.succeed("restore", edited)
    assert json.dumps(contents(watch.dump())) == json.dumps(contents(json.loads(season_line)))


def test_a_number_does_not_pass_for_true_or_false(season):
    game = season["games"][0]
    game["state"]["complete"] = int(game["state"]["complete"])
    with pytest.raises(Failure, match="state.complete is 1, but its setup and log give true"):
        pack_game(game)


def test_a_dump_cut_anywhere_is_refused(desk, season_line):
    whole = season_line.encode()
    for end in [*range(20, len(whole), 37), len(whole) - 1]:
        with pytest.raises(Failure, match="cut short"):
            read_dump(desk.file(whole[:end]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("name,gender\nAda,W\n", "not a Scoreband dump"),
        ('{"players": [], "history": []}', "not a Scoreband dump"),
        ('{"format": 2}', "format 2, which is newer"),
        ('{"format": 1, "games": [],}', "not valid JSON at line 1, column"),
        ('{"format": NaN}', "NaN is not valid JSON"),
        ('{"games": ' + "[" * 100_000 + "]" * 100_000 + "}", "nested too deeply"),
        ('{"format": 1}'.encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_what_is_not_a_dump_never_reaches_the_watch(desk, content, cause):
    assert cause in desk.fail("restore", desk.file(content))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("games 0 state score a", 9, "state.score.a is 9, but its setup and log give 3"),
        ("games 1 darts 0 dart", "T25", 'darts[0].dart: "T25" does not match'),
        ("games 1 darts 0 player", 0.5, "darts[0].player: 0.5 is not of type"),
        ("games 1 darts 0 player", False, "darts[0].player: false is not of type"),
        ("games 0 points", [], "points has 0, but its setup and log give 4"),
        ("games 4 setup target", 500, "setup: target must be a whole number from 1 to 99"),
        ("games 1 setup players 0", "x" * 25, "must have 1 to 24 characters"),
        ("games 4 log", "!", "log and setup make no game"),
        ("games 3 open", True, "only the last game can be open"),
        ("games 2", None, 'game 3: null is not of type "object"'),
        ("roster players 1 id", "m1", 'players[1] ("=1+1"): two players have the id "m1"'),
        ("roster players 0 name", "\ud83d", "half of a character"),
        ("settings brightness", 0, "settings: brightness must be a whole number from 10"),
    ],
)
def test_a_wrong_edit_is_named_and_never_reaches_the_watch(desk, season, path, value, cause):
    *steps, last = (int(step) if step.isdigit() else step for step in path.split())
    place = season
    for step in steps:
        place = place[step]
    place[last] = value
    assert cause in desk.fail("restore", desk.file(json.dumps(season)))


def test_a_team_can_be_renamed_and_a_game_removed(desk, season_line):
    edited = json.loads(season_line.replace('"Blues"', '"Greens"'))
    del edited["games"][1]
    watch = desk.plug_in()
    assert "has changed since" in desk.succeed("restore", desk.file(edited)).err
    assert contents(watch.dump()) == contents(edited)
