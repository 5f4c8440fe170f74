"""The serial line's framing, and the life of a game as its commands tell it."""

import json

import pytest

from wearer import squad


def test_a_bare_word_stands_for_its_command(wearer):
    assert json.loads(wearer.send("state")) == {"ok": True, "state": None}
    assert wearer.send("dump") == wearer.send('{"cmd": "dump"}')


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
def test_each_line_gets_one_reply_and_blank_ones_get_none(wearer, ending):
    wearer.state()
    wearer.write(ending.join([b"", b"  ", b"state", b"", b"undo", b""]))
    wearer.wait(1)
    assert [json.loads(line)["ok"] for line in wearer.read().splitlines()] == [True, False]


def test_a_line_may_have_1024_bytes(wear, micropython):
    wearer = wear(micropython=micropython)
    for size, taken in ((1024, True), (1025, False), (5000, False), (16, True)):
        assert json.loads(wearer.send('{"cmd":"state"'.ljust(size - 1) + "}"))["ok"] == taken


def test_a_finished_game_stays_open_until_new_files_it(wearer):
    wearer.new(target=1)
    wearer.do("score", team="b")
    wearer.cut()
    assert wearer.do("undo")["complete"] is False
    wearer.do("score", team="a")
    wearer.new()
    assert not wearer.ask("undo")["ok"]
    assert [game["state"]["winner"] for game in wearer.dump()["games"]] == ["a", None]


def test_new_files_an_unfinished_game_and_the_dump_has_them_oldest_first(wearer):
    wearer.push_roster(squad())
    states = []
    for setup, cmd, fields in (
        ({"game": "cricket", "players": ["Ann", "Bob"]}, "throw", {"dart": "T20"}),
        ({"game": "lines"}, "confirm", {}),
        ({"game": "ultimate", "lines": "roster"}, "score", {"team": "b"}),
    ):
        wearer.new(**setup)
        states.append(wearer.do(cmd, **fields))
    dump = wearer.dump()
    assert [game["state"] for game in dump["games"]] == states
    assert [len(game.get("darts") or game["points"]) for game in dump["games"]] == [1, 1, 1]
    assert set(dump["roster"]) == {"players", "history", "nextContext", "nextRatio"}
    assert dump["format"] == 1


def test_a_game_with_caps_and_calls_is_the_same_live_restarted_and_filed(wear, micropython):
    wearer = wear(micropython=micropython)
    wearer.new(format="usau", halfCapMin=1, softCapMin=2)
    for cmd, fields in (
        ("score", {"team": "a"}),
        ("timeout", {"team": "b"}),
        ("score", {"team": "b"}),
        ("correct", {"ratio": "O1"}),
        ("score", {"team": "b"}),
        ("continue", {}),
        ("score", {"team": "a"}),
        ("undo", {}),
        ("score", {"team": "a"}),
    ):
        wearer.do(cmd, **fields)
        wearer.wait(31)
    live = wearer.dump()["games"][0]
    assert (live["state"]["halfAt"], live["state"]["target"]) == (2, 3)
    wearer.cut()
    assert wearer.dump()["games"][0] == live
    wearer.do("reset")
    assert wearer.dump()["games"][0] == dict(live, open=False)


def test_names_that_the_watch_cannot_draw_are_stored_intact(wear, micropython):
    wearer, names = wear(micropython=micropython), ['Zoë "Z" O\'Neil\\', "東京 🥏"]
    assert wearer.new(teams=names)["teams"] == names
    wearer.send(json.dumps({"cmd": "new", "game": "cricket", "players": names}))
    wearer.cut()
    assert [player["name"] for player in wearer.state()["players"]] == names


def test_the_watch_still_listens_after_a_long_reply(wear):
    wearer = wear(micropython=True, timed=True)
    assert wearer.push_roster([], [{"line": ["x" * 900]}] * 250)["ok"]
    began_ms = wearer.now_ms
    wearer.roster()
    assert wearer.now_ms - began_ms > 16_000
    asleep_ms = wearer.counters.asleep_ms
    wearer.wait(5)
    assert wearer.counters.asleep_ms == asleep_ms
