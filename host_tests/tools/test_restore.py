import json

import pytest

from scoreband.rules.roster import MOST_HISTORY
from scoreband_tools.connection import Connection
from tools.desk import contents, play, play_season, score, teams
from wearer import squad

SET_CLOCK = Connection.set_clock
DAY_S = 86400
JUNE_1 = 1_780_315_200


def play_on_days(watch, *days):
    for day in days:
        watch.do("clock", unix=JUNE_1 + day * DAY_S)
        play(watch, f"day {day}")
        watch.do("reset")


def save(desk, watch):
    return desk.file(watch.send("dump"))


def test_an_empty_watch_gets_everything_and_only_once(desk, season_line, board, micropython):
    watch = desk.plug_in(board, micropython=micropython)
    path = desk.file(season_line)
    desk.succeed("restore", path)
    assert contents(watch.dump()) == contents(json.loads(season_line))
    every_part = ("--replace=games", "--replace=roster", "--replace=settings")
    for options in ((), every_part):
        assert "Nothing was changed" in desk.succeed("restore", path, *options).err
        assert desk.commands == []


def test_undo_on_the_new_watch_goes_as_on_the_old(desk):
    old = desk.plug_in()
    play_season(old)
    new = desk.plug_in("watchy")
    desk.succeed("restore", save(desk, old))
    for _ in range(3):
        assert new.do("undo") == old.do("undo")
        assert new.roster() == old.roster()
    assert not new.ask("undo")["ok"]


def abba_carried_over(watch):
    watch.new("lines")
    watch.do("next", context="D", ratio="abba")
    watch.do("confirm")
    watch.new("lines")


def roster_replaced_in_mid_game(watch):
    play(watch, "Reds", "ab", lines="roster")
    watch.push_roster(squad(5, 5)[1:])
    score(watch, "a")


def line_caller(watch):
    watch.new("lines")
    watch.do("next", ratio="auto")
    watch.do("confirm")
    watch.do("setLine", line=["m1", "w2"])


def cricket(watch):
    watch.new("cricket", players=["Ann", "Bob"])
    watch.do("throw", dart="T20")
    watch.do("endVisit")


@pytest.mark.parametrize(
    "scene",
    [
        abba_carried_over,
        roster_replaced_in_mid_game,
        line_caller,
        cricket,
        lambda watch: play(watch, "won", "aa", target=2, lines="roster"),
        lambda watch: play(watch, "not begun", ""),
    ],
)
def test_any_open_game_of_a_watch_with_no_clock_comes_back(desk, scene):
    old = desk.plug_in("esp32-oled")
    old.push_roster(squad())
    scene(old)
    new = desk.plug_in()
    desk.succeed("restore", save(desk, old))
    assert contents(new.dump()) == contents(old.dump())


def test_a_game_that_was_only_set_up_does_not_make_a_watch_used(desk, season):
    watch = desk.plug_in()
    watch.new("cricket", players=["Ann", "Bob"])
    desk.succeed("restore", desk.file(season))
    assert contents(watch.dump()) == contents(season)


def test_a_used_watch_keeps_what_it_has_until_asked(desk, season):
    watch = desk.plug_in()
    watch.push_roster(squad(4, 4))
    play(watch, "Own", "ab", lines="roster")
    before, path = watch.dump(), desk.file(season)
    said = desk.succeed("restore", path).err
    assert "--replace roster" in said
    assert "--replace settings" in said
    after = watch.dump()
    assert (after["roster"], after["settings"]) == (before["roster"], before["settings"])
    assert after["games"][:4] + after["games"][5:] == season["games"][:4] + before["games"]
    assert after["games"][4]["points"] == season["games"][4]["points"]
    desk.succeed("restore", path)
    assert desk.commands == []

    desk.succeed("restore", path, "--replace", "roster", "--replace", "settings")
    assert (watch.roster(), watch.dump()["settings"]) == (season["roster"], season["settings"])
    desk.succeed("roster", "back")
    assert watch.roster() == before["roster"]


def test_a_game_is_not_reopened_on_a_roster_that_counts_it_already(desk):
    watch = desk.plug_in()
    watch.push_roster(squad())
    play(watch, "Reds", "ab", lines="roster")
    path = save(desk, watch)
    watch.do("reset")
    desk.succeed("delete", "--all", "--yes")
    players = watch.roster()["players"]
    desk.succeed("restore", path)
    assert (teams(watch), watch.state(), watch.roster()["players"]) == (["Reds"], None, players)


def test_missing_games_go_in_by_date(desk):
    old = desk.plug_in()
    play_on_days(old, 1, 2, 4, 7)
    watch = desk.plug_in()
    play_on_days(watch, 3, 5, 6, 8)
    desk.succeed("restore", save(desk, old))
    days = [f"day {day}" for day in range(1, 9)]
    assert teams(watch) == days
    path = save(desk, watch)
    desk.succeed("delete", "0", "3-4", "--yes")
    desk.succeed("restore", path)
    assert (teams(watch), desk.commands.count("putGame")) == (days, 3)
    assert "moveGame" not in desk.commands


def test_a_game_that_went_on_is_not_doubled_and_an_earlier_copy_is_replaced_if_asked(desk):
    old = desk.plug_in()
    play(old, "Reds", "ab")
    early = desk.file(old.send("dump"), "early.json")
    score(old, "aa")
    desk.succeed("restore", early)
    old.do("reset")
    desk.succeed("restore", early, "--replace", "games")
    assert (teams(old), desk.commands) == (["Reds"], [])

    watch = desk.plug_in()
    desk.succeed("restore", early)
    assert "--replace games" in desk.succeed("restore", save(desk, old)).err
    assert watch.state()["score"] == {"a": 1, "b": 1}
    desk.succeed("restore", save(desk, old), "--replace", "games")
    assert watch.dump()["games"] == old.dump()["games"]


def test_different_games_with_one_id_are_both_kept(desk):
    old, watch = desk.plug_in("esp32-oled"), desk.plug_in("esp32-oled")
    for one, goals in ((old, "ab"), (watch, "ba")):
        play(one, "Reds", goals)
        one.do("reset")
    for _ in range(2):
        desk.succeed("restore", save(desk, old))
        first, second = watch.dump()["games"]
    assert first["id"] == second["id"]
    assert [game["points"][0]["scorer"] for game in (first, second)] == ["b", "a"]


def test_this_computers_time_zone_stands(desk, season, monkeypatch):
    monkeypatch.setattr(Connection, "set_clock", SET_CLOCK)
    watch = desk.plug_in()
    desk.succeed("info")
    own = watch.dump()["settings"]["utcOffsetMin"]
    season["settings"]["utcOffsetMin"] = own - 15
    desk.succeed("restore", desk.file(season))
    assert watch.dump()["settings"] == season["settings"] | {"utcOffsetMin": own}


def test_a_history_that_outgrew_a_push_keeps_its_newest_entries(desk, season):
    history = [{"line": [], "n": number} for number in range(MOST_HISTORY + 2)]
    season["games"], season["roster"]["history"] = [], history
    watch = desk.plug_in()
    assert "newest 5,000 of the 5,002" in desk.succeed("restore", desk.file(season)).err
    assert watch.roster()["history"] == history[2:]


def test_a_history_that_the_games_hold_comes_back_however_long(desk, monkeypatch):
    old = desk.plug_in()
    play_season(old)
    for game in range(4):
        play(old, f"game {game}", "abab", lines="roster")
    dump = old.dump()
    monkeypatch.setattr("scoreband_tools.roster.MOST_HISTORY", 15)
    assert len(dump["roster"]["history"]) > 15
    new = desk.plug_in("watchy")
    assert "newest" not in desk.succeed("restore", desk.file(dump)).err
    assert contents(new.dump()) == contents(dump)
    # The same players have waited longest, and a deleted game takes its entries along.
    assert new.new("lines") == old.new("lines")
    for watch in (old, new):
        watch.do("deleteGame", number=0, id=dump["games"][0]["id"])
    assert new.roster() == old.roster()
    assert len(new.roster()["history"]) < len(dump["roster"]["history"])


def test_games_that_came_without_their_roster_do_not_cost_it_its_history(desk, season):
    watch = desk.plug_in()
    season["games"].pop()
    bare = season | {"roster": season["roster"] | {"players": [], "history": []}}
    desk.succeed("restore", desk.file(bare))
    del season["roster"]["history"][-3:]
    desk.succeed("restore", desk.file(season))
    assert watch.roster() == season["roster"]


def one_more_dart(watch):
    watch.do("throw", dart="S20")


@pytest.mark.parametrize("filed", ["", "old", "new", "old new"])
@pytest.mark.parametrize(
    ("begin", "go_on"),
    [
        (cricket, one_more_dart),
        (line_caller, lambda watch: watch.do("confirm")),
        (lambda watch: play(watch, "Reds", lines="roster"), lambda watch: score(watch, "ab")),
    ],
    ids=["cricket", "lines", "roster"],
)
def test_replacing_a_game_that_went_on_leaves_one_whole_copy(desk, begin, go_on, filed):
    old = desk.plug_in()
    old.push_roster(squad())
    begin(old)
    new = desk.plug_in()
    desk.succeed("restore", save(desk, old))
    old.wait(5)
    go_on(old)
    for name, watch in (("old", old), ("new", new)):
        if name in filed:
            watch.do("reset")
    later = save(desk, old)
    assert "--replace games" in desk.succeed("restore", later).err
    desk.succeed("restore", later, "--replace", "games")
    assert [game["log"] for game in new.dump()["games"]] == [old.dump()["games"][0]["log"]]
    assert "Nothing was changed" in desk.succeed("restore", later, "--replace", "games").err
