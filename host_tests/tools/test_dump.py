import json
from datetime import datetime

import jsonschema_rs

from scoreband_tools.dump_file import SCHEMA_PATH
from tools.desk import NAMES, play, play_season


def dumped_teams(desk, *options):
    dump = json.loads(desk.succeed("dump", *options).out)
    return [game["setup"]["teams"][0] for game in dump["games"]]


def test_the_file_is_the_watchs_reply_and_fits_the_schema(desk, micropython):
    watch = desk.plug_in(micropython=micropython)
    play_season(watch)
    path = desk.folder / "season.json"
    result = desk.succeed("dump", "-o", path)
    assert (result.out, result.err) == ("", "Dumped 5 games, 14 players and the settings.\n")
    assert path.read_bytes() == watch.send("dump").encode() + b"\n"
    dump = json.loads(path.read_bytes())
    jsonschema_rs.validate(json.loads(SCHEMA_PATH.read_bytes()), dump)
    assert [player["name"] for player in dump["roster"]["players"][: len(NAMES)]] == NAMES


def test_last_and_since_choose_games(desk):
    watch = desk.plug_in()
    for day in (1, 2, 3):
        watch.do("clock", unix=int(datetime(2026, 6, day, 0, 30).timestamp()))
        play(watch, f"June {day}")
        if day < 3:
            watch.do("reset")
    assert dumped_teams(desk, "--last") == ["June 3"]
    assert dumped_teams(desk, "--last", 2) == ["June 2", "June 3"]
    assert dumped_teams(desk, "--last", 9) == ["June 1", "June 2", "June 3"]
    assert dumped_teams(desk, "--since", "2 June 2026") == ["June 2", "June 3"]
    assert "0 of 3 games (since 2026-06-04 00:00)" in desk.succeed("dump", "--since=2026-6-4").err
    assert "2026-02-06 or 2026-06-02" in desk.fail("dump", "--since", "02/06/2026")
    assert "0 or more" in desk.fail("dump", "--last=-1")


def test_a_damaged_or_broken_transfer_leaves_the_old_file(desk, monkeypatch):
    play(desk.plug_in(), "Reds")
    path = desk.file("last week's")
    read = desk.cable.read
    monkeypatch.setattr(desk.cable, "read", lambda size: read(size).replace(b'"log"', b'"lug"'))
    assert "damaged on its way" in desk.fail("dump", "-o", path)
    assert "damaged on its way" in desk.fail("dump")
    desk.cable.pulled_after_bytes = desk.cable.bytes_sent + len("state\ninfo\n")
    assert "check its cable" in desk.fail("dump", "-o", path)
    assert list(desk.folder.iterdir()) == [path]
    assert path.read_text() == "last week's"


def test_a_place_that_cannot_be_written_is_refused_before_the_transfer(desk):
    desk.plug_in()
    assert "cannot write" in desk.fail("dump", "-o", desk.folder / "missing" / "dump.json")
    assert "directory" in desk.fail("dump", "-o", desk.folder)
    assert desk.cable.bytes_sent == 0


def test_a_terminal_gets_a_bar_that_counts_the_games(desk, monkeypatch):
    play_season(desk.plug_in())
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    result = desk.succeed("dump")
    assert "Reading games" in result.err
    assert "100%" in result.err
    assert len(json.loads(result.out)["games"]) == 5
