import json

import pytest

from scoreband_tools.bench import commands
from scoreband_tools.bench.rig import wire_ms
from scoreband_tools.cli import main

GAME = '{"darts": "T20 S20 M M M M", "points": [20, 0], "winner": null}'


@pytest.fixture
def bench(tmp_path, capsys):
    def run(*words, games=GAME):
        path = tmp_path / "games.jsonl"
        path.write_bytes(games if isinstance(games, bytes) else games.encode())
        code = main(["bench", "--games", str(path), *words])
        return code, *capsys.readouterr()

    return run


def test_json_has_plain_numbers_on_top_and_the_rest_beneath(bench):
    saved_on_windows = f"\ufeff{GAME}\r\n\r\n{GAME}\r\n"
    code, out, err = bench("--json", "--only", "pressesPerDart", games=saved_on_windows)
    assert (code, err) == (0, "")
    report = json.loads(out)
    assert report["pressesPerDart"] == 0.667
    details = report["details"]["pressesPerDart"]
    assert (details["budget"], details["withinBudget"], details["modelled"]) == (1.05, True, False)
    assert "2 games from the file" in details["label"]


def test_the_table_marks_a_missed_budget(bench):
    code, out, _ = bench("--only", "pressesPerDart", games='{"darts": "D18"}')
    row = next(line for line in out.splitlines() if line.startswith("pressesPerDart"))
    assert code == 0
    assert " ".join(row.split()) == "pressesPerDart 4 4 1.05 counted, MISSES ITS BUDGET"


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        ("", "the file is empty"),
        (f"{GAME}\n{GAME[:20]}", "line 2: each line must be one JSON object"),
        (f"[{GAME}]", "line 1: each line must be one JSON object"),
        (GAME.encode("utf-16"), "line 1 is not UTF-8 text"),
        ('{"points": [0, 0]}', "line 1: darts must be text"),
        ('{"darts": "S20 T25"}', "line 1: dart 2, 'T25': there is no treble bull"),
        ('{"darts": "M", "players": 9}', "line 1: players must be"),
        ('{"darts": "M", "cutThroat": "no"}', "line 1: cutThroat must be"),
        ('{"darts": "M M M M M M M", "roundLimit": 1}', "dart 7, 'M': the game is over"),
        (" " * 2_000_001, "the file is too large"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_gets_one_line_with_its_cause(bench, games, cause):
    code, out, err = bench(games=games)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert "games.jsonl: " in err and cause in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--only", "goalMs,speed"], "there is no figure 'speed'; choose from goalMs, "),
        (["--actions"], "--actions takes only --board and --json"),
        (["--commands"], "--commands takes only --json"),
        (["--board", "watchy"], "--board needs --actions"),
    ],
)
def test_bad_options_are_refused(bench, words, cause):
    code, out, err = bench(*words)
    assert (code, out) == (1, "")
    assert cause in err


def test_a_command_is_timed_on_the_watch_that_it_is_lent(make_watch, tmp_path):
    watch = make_watch(micropython=True, meter=True, usb=True)
    seconds = commands.seconds_on(watch, "dump", "-o", tmp_path / "dump.json")
    assert wire_ms((tmp_path / "dump.json").read_bytes()) < 1000 * seconds
    assert watch.running
