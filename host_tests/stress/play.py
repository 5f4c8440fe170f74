"""Games and rosters to stress, and the check that a watch is still fit for play."""

import base64
import json

from stress.faults import assert_same
from wearer import squad

PLAYERS = ["Ann", "Björn", "Chidi"]
# With two throwers, the first closes everything with the last of these darts.
WINNING_DARTS = "T20 T19 T18 M M M T17 T16 T15 S20 M M D25 S25".split()


def imported_history(count):
    return [
        {
            "timestamp": 1_750_000_000_000 + 240_000 * point,
            "line": [f"m{1 + (point + n) % 7}" for n in range(4)] + ["w1", "w2", "gone"],
            "context": "OD"[point % 2],
            "ratio": "4M-3W",
        }
        for point in range(count)
    ]


def push_squad(watch, history=6):
    assert watch.push_roster(squad(), imported_history(history))["ok"]


def score(watch, teams):
    for team in teams:
        if watch.do("score", team=team)["halftime"]:
            watch.do("continue")


def ultimate(watch, goals="aab", **setup):
    watch.new(teams=["Reds", "Blues"], **setup)
    score(watch, goals)


def cricket(watch, darts=("T20", "S19", "M", "D25"), players=PLAYERS):
    watch.new("cricket", players=players)
    for dart in darts:
        watch.do("throw", dart=dart)


def lines(watch, points=3):
    watch.new("lines")
    for _ in range(points):
        watch.do("confirm")


def season(watch):
    """Something in every kind of file, and an open game whose journal has several."""
    watch.do("settings", brightness=70, maxInRow=3)
    watch.push_roster(squad(5, 5), imported_history(2))
    push_squad(watch)
    cricket(watch)
    lines(watch)
    ultimate(watch, "abba", lines="roster", target=4, halfAt=0)
    ultimate(watch, "ab" * 9, lines="roster")


def plays(game):
    return game.get("points", game.get("darts"))


def log(game):
    return base64.b64decode(game["log"])


def strictly(reply):
    """Raises ValueError for all that is not JSON in UTF-8, such as a surrogate or NaN."""
    return json.loads(reply.encode().decode(), parse_constant=int)


def contents(watch, **fields):
    """The dump, less its checksum."""
    dump = strictly(watch.send(json.dumps({"cmd": "dump", **fields})))
    assert dump.pop("ok"), dump
    del dump["crc32"]
    return dump


def move(watch):
    """Makes one more play in the open game, or in a new one if that is over."""
    state = watch.state()
    if not state or state.get("complete") or not state.get("line", True):
        state = watch.new()
    if state["game"] == "cricket":
        watch.do("throw", dart="S17")
    elif state["game"] == "lines":
        watch.do("confirm")
    else:
        if state["halftime"]:
            watch.do("continue")
        watch.do("score", team="b")


def assert_play_goes_on(watch, before, restart=True):
    """A play counts and outlasts a restart, the game can be filed, and the rest is untouched."""
    move(watch)
    moved = contents(watch)
    game = moved["games"][-1]
    earlier = [one for one in before["games"] if one["id"] == game["id"]]
    assert len(plays(game)) == sum(len(plays(one)) for one in earlier) + 1
    assert game["seconds"] - sum(one["seconds"] for one in earlier) < 3600, "its clock jumped"
    if restart:
        watch.cut()
        assert_same(contents(watch), moved, "a restart changed the next play")
    watch.do("reset")
    filed = contents(watch)
    assert [plays(one) for one in filed["games"]] == [plays(one) for one in moved["games"]]
    kept = [one for one in before["games"] if not one["open"]]
    assert_same(filed["games"][: len(kept)], kept, "an older game changed")
    assert filed["damaged"] == before["damaged"]
