import io
from datetime import datetime

import pytest

from tools.desk import play, teams

ALL = ["Zoë 1", "Zoë 2", "Zoë 3", "Zoë 4", "Open"]


@pytest.fixture
def watch(desk):
    watch = desk.plug_in()
    for day, name in enumerate(ALL[:4], 1):
        watch.do("clock", unix=int(datetime(2026, 6, day, 10).timestamp()))
        play(watch, name, "ab"[: day % 2 + 1], target=1 + 14 * (day % 2))
        watch.do("reset")
    play(watch, "Open")
    return watch


def test_it_lists_the_saved_games_and_deletes_by_id(desk, watch):
    header, *rows = (line.split() for line in desk.succeed("delete").out.splitlines())
    assert (header[:2], len(rows)) == (["Number", "Id"], 4)
    assert " ".join(rows[0][2:]) == "2026-06-01 10:00 ultimate 1-1 unfinished Zoë 1 v Blues"
    assert " ".join(rows[1][2:]) == "2026-06-02 10:00 ultimate 1-0 Zoë 2 v Blues"
    assert desk.succeed("delete", "--keep", 3, "--list", "--yes").out.count("Zoë") == 1
    assert teams(watch) == ALL
    desk.succeed("delete", rows[1][1], "--yes")
    assert teams(watch) == ALL[:1] + ALL[2:]


@pytest.mark.parametrize(
    ("choice", "left"),
    [
        (["0,3"], [1, 2]),
        (["1-2", "2"], [0, 3]),
        (["--before", "3 June 2026"], [2, 3]),
        (["--keep", 1], [3]),
        (["--keep", 6], [0, 1, 2, 3]),
        (["--all"], []),
    ],
)
def test_only_the_chosen_games_go(desk, watch, choice, left):
    desk.succeed("delete", *choice, "--yes")
    assert teams(watch) == [ALL[number] for number in left] + ["Open"]


def test_it_asks_first(desk, watch, monkeypatch):
    for answer, left in (("", ALL), ("\n", ALL), ("no\n", ALL), ("Y\n", ALL[1:])):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        result = desk.run("delete", 0)
        assert "Zoë 1 v Blues\nDelete 1 game for good?" in result.err
        assert (result.code, teams(watch)) == (int(left == ALL), left)


def test_a_bad_choice_deletes_nothing(desk, watch):
    assert "no saved game 9" in desk.fail("delete", 0, 9, "--yes")
    assert '"first" is not' in desk.fail("delete", 0, "first", "--yes")
    assert "in one way" in desk.fail("delete", 0, "--all", "--yes")
    assert "in one way" in desk.fail("delete", "--yes")
    assert "could be" in desk.fail("delete", "--before", "6/7/2026", "--yes")
    assert "0 or more" in desk.fail("delete", "--keep=-1", "--yes")
    assert teams(watch) == ALL


def test_a_game_with_no_date_is_not_old(desk):
    watch = desk.plug_in("esp32-oled")
    play(watch, "Reds")
    watch.do("reset")
    assert "No saved game matches" in desk.succeed("delete", "--before", "today", "--yes").err
    assert teams(watch) == ["Reds"]
