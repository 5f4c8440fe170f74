"""Bad input gets `ok: false` with its cause, and changes nothing."""

import base64
import json

import pytest

from wearer import squad

HUGE = 10**25
WRONG_TYPES = (None, [], {}, 1.5, "?")
PLAYERS = ["Ann", "Bob"]

# For each command, good fields, and values that are of the right type but not allowed.
NEW_ULTIMATE = {
    "teams": (["One"], ["A", "B", "C"], ["A", ""], ["A", " "], ["A", 2], ["A", "x" * 200], "AB"),
    "firstPull": ("c", "A", 0),
    "startRatio": ("M", "O2"),
    "openCount": (0, -1, 1000, True, "7"),
    "fmpCount": (0, 1000),
    "target": (0, -15, 1000, HUGE, True, 15.0, "15"),
    "halfAt": (-1, 1000, False),
    "lines": ("on", True),
    "format": ("WFDF", ""),
    "halfCapMin": (-1, 10000),
    "softCapMin": (-1, 10000),
    "hardCapMin": (-1, 10000),
    "perSide": (6, 7.0),
    "ratioRule": ("auto",),
    "winByTwo": (1, "true"),
    "pointCap": (-1, 1000),
    "timeouts": (-1, 1000),
    "timeoutsPer": ("point",),
    "timeoutSec": (0, 10000),
    "halftimeMin": (-1, 1000),
    "lineUpSec": (-1, 10000),
    "readySec": (-1,),
    "pullSec": (-1,),
    "firstEnd": ("north",),
}
NEW_CRICKET = {
    "players": (["Ann"], [f"P{seat}" for seat in range(9)], ["Ann", ""], ["Ann", "B\tob"], "AB"),
    "cutThroat": (1, "yes"),
    "require3": (0,),
    "roundLimit": (-1, 10000, True),
}
CORRECT = {
    "pulling": ("c",),
    "ratio": ("O3", "4M-3W"),
    "end": ("up",),
    "openCount": (0, 1000),
    "fmpCount": (0,),
    "openFirst": (0, 8),
    "fmpFirst": (8,),
    "target": (0, 1, 1000),
    "halfAt": (-1, 1, 1000),
}
SETTINGS = {
    "sound": (0,),
    "brightness": (0, 101),
    "restSec": (0, 10000),
    "wrist": ("ankle",),
    "sleep": ("off",),
    "minHandlers": (-1, 8),
    "maxInRow": (-1, 1000),
    "utcOffsetMin": (-10000, 10000),
}
IN_ULTIMATE = [
    ("new", {"game": "ultimate"}, {"game": ("chess", "Ultimate")}),
    ("new", {"game": "ultimate"}, NEW_ULTIMATE),
    ("new", {"game": "cricket", "players": PLAYERS}, NEW_CRICKET),
    ("new", {"game": "lines"}, {}),
    ("score", {"team": "a"}, {"team": ("c", "A", "", 0, True)}),
    ("timeout", {"team": "a"}, {"team": ("ab",)}),
    ("cap", {"cap": "soft"}, {"cap": ("point",)}),
    ("liftCap", {"cap": "soft"}, {"cap": (1,)}),
    ("correct", {"pulling": "b"}, CORRECT),
    ("gameClock", {"running": False}, {"seconds": (-1, HUGE), "running": (1,)}),
    ("settings", {"sound": False}, SETTINGS),
    ("clock", {"unix": 1_800_000_000}, {"unix": (0, -1, HUGE, True), "utcOffsetMin": (10000,)}),
    ("upload", {"size": 3, "offset": 0, "data": "YWJj"}, {"size": (-1, HUGE), "offset": (-1,)}),
    ("deleteGame", {"number": 0, "id": "0"}, {"number": (-1, HUGE, 999)}),
    ("moveGame", {"number": 0, "to": 50}, {"number": (999,), "to": (-1, HUGE)}),
    ("dump", {}, {"since": (-1, True), "last": (-1,)}),
    *[(cmd, {}, {}) for cmd in "state info roster games undo continue halftime end reset".split()],
    *[(cmd, {}, {}) for cmd in "putRoster putGame rosterBack".split()],
]


on_both = pytest.mark.parametrize(
    "used", [False, True], indirect=True, ids=["cpython", "micropython"]
)


@pytest.fixture
def used(wear, request):
    """With a roster, a filed game, and an open one at 1-0. On MicroPython unless told."""
    wearer = wear(micropython=getattr(request, "param", True))
    wearer.push_roster(squad())
    for _ in range(2):
        wearer.new()
        wearer.do("score", team="a")
    return wearer


def line(cmd, **fields):
    return json.dumps({"cmd": cmd, **fields})


def bad_fields(cmd, good, bad):
    """Pairs of a line and a word that its error must have."""
    yield line(cmd, **good, colour="red"), "colour"
    for key, values in bad.items():
        for value in values + WRONG_TYPES:
            yield line(cmd, **{**good, key: value}), key


def assert_refused(wearer, cases):
    before = wearer.dump()
    for text, cause in cases:
        reply = json.loads(wearer.send(text))
        assert reply["ok"] is False, text
        assert cause in reply["error"], text
    assert wearer.dump() == before
    wearer.cut()
    assert wearer.dump() == before


@on_both
def test_malformed_lines(used):
    not_json = ["{", '{"cmd":"undo"', '{"cmd":"undo"}}', '{"cmd":"undo",}', '{"cmd" "undo"}']
    not_json += ["{'cmd':'undo'}", '{"cmd":"undo"]', '{"cmd":"undo"} x', '{"cmd":"\\ud800"}']
    not_json += ["[]", "7", '"undo"', "undo now", '{"cmd":"correct","target":NaN}', "\0"]
    cases = [(text, "JSON") for text in not_json]
    cases += [(text, "cmd") for text in ("{}", '{"cmd":7}', '{"cmd":null}', '{"team":"a"}')]
    cases += [("fly", "unknown command"), ("UNDO", "unknown command"), (b"\xffundo", "UTF-8")]
    cases += [("undo".ljust(1025), "long"), ('{"a":' + "[" * 900, "deep")]
    assert_refused(used, cases)


@on_both
def test_unknown_fields_wrong_types_and_numbers_out_of_range(used):
    assert_refused(used, [case for command in IN_ULTIMATE for case in bad_fields(*command)])


def test_missing_fields(used):
    cases = [("new", "game"), ("score", "team"), ("timeout", "team"), ("cap", "cap")]
    cases += [("clock", "unix"), ("correct", "nothing"), (line("new", game="cricket"), "players")]
    assert_refused(used, cases)


@pytest.mark.parametrize("key", ["last", "since"])
def test_a_dump_s_limit_past_any_machine_word_is_answered(used, key):
    reply = used.ask("dump", **{key: HUGE})
    assert len(reply["games"]) == 2 * (key == "last") if reply["ok"] else key in reply["error"]


def test_commands_with_no_game_open(wearer):
    commands = "score continue timeout halftime end undo throw nextGame next confirm reset"
    assert_refused(wearer, [(cmd, "no game") for cmd in commands.split()])


def test_ultimate_commands_at_the_wrong_moment(used):
    goal = line("score", team="b")
    cases = [("continue", "not halftime"), (line("liftCap", cap="soft"), "no soft cap")]
    cases += [(line("throw", dart="T20"), "ultimate"), ("confirm", "ultimate")]
    cases += [(line("setLine", line=["m1"]), "roster")]
    cases += [(line("new", game="ultimate", winByTwo=True, pointCap=14), "pointCap")]
    assert_refused(used, cases)
    used.do("halftime")
    cases = [(goal, "halftime"), ("halftime", "already"), (line("cap", cap="half"), "halftime")]
    assert_refused(used, cases)
    used.do("end")
    calls = [goal, "continue", "end", line("timeout", team="a"), line("correct", target=9)]
    assert_refused(used, [(text, "over") for text in calls])


def test_cricket(used):
    used.new("cricket", players=PLAYERS, roundLimit=1)
    assert_refused(used, [("undo", "nothing")])
    used.do("throw", dart="T20")
    odd = ("", "20", "S", "X20", "T2O", "S-1", "S 20", "S200", "MM", "S２０", 20)
    cases = list(bad_fields("throw", {"dart": "M"}, {"dart": odd}))
    cases += [
        (line("throw", dart=dart), cause) for dart, cause in (("T25", "bull"), ("S21", "21"))
    ]
    cases += [("throw", "dart"), ("nextGame", "not over"), (line("score", team="a"), "cricket")]
    cases += [(line("new", game="cricket", players=["Ann", "Bob", "Ann"]), "Ann")]
    assert_refused(used, cases)
    used.do("endVisit")
    used.do("endVisit")
    cases = [(line("throw", dart="M"), "over"), ("endVisit", "over")]
    assert_refused(used, cases + list(bad_fields("nextGame", {}, {})))


def test_the_line_caller(used):
    used.new("lines")
    assert_refused(used, [("undo", "nothing")])
    used.do("confirm")
    bad = {"context": ("o", "X"), "ratio": ("O", "5M-2W")}
    cases = [*bad_fields("next", {"context": "D"}, bad), *bad_fields("confirm", {}, {})]
    eight = [f"m{number}" for number in range(1, 8)] + ["w1"]
    for ids, cause in ((eight, "7"), (["m1", "m1"], "twice"), (["zz"], "zz"), ("m1", "list")):
        cases.append((line("setLine", line=ids), cause))
    assert_refused(used, cases + [(line("setLine", line=[["m1"]]), "id")])


def test_a_bad_roster_leaves_the_old_one(used):
    before, good = used.dump(), squad(2, 0)
    bad = {"gender": "X", "name": "x" * 25, "position": "deep", "pref": "o", "id": "m1"}
    bad |= {"available": "yes", "pointsPlayed": -1}
    pushes = [([good[0], {**good[1], key: value}], [], key) for key, value in bad.items()]
    pushes += [(squad(21, 20), [], "40"), (good, [{"line": "m1"}], "line")]
    pushes += [(good, [{"line": [], "ratio": "7M"}], "ratio")]
    for players, history, cause in pushes:
        assert cause in used.push_roster(players, history)["error"]
    assert used.dump() == before


@on_both
def test_an_upload_that_is_cut_short_damaged_or_no_game(used):
    def piece(**fields):
        return line("upload", **{"size": 6, "offset": 3, "data": "YWJj", **fields})

    assert_refused(used, [(line("putRoster", crc32=0), "not complete"), (piece(), "offset")])
    used.do("upload", size=6, offset=0, data=base64.b64encode(b"abc").decode())
    cases = [("putRoster", "not complete"), (piece(offset=2), "offset"), (piece(size=5), "size")]
    cases += [(piece(data=data), "base64") for data in (7, None, "Y", "!!!!", "ééé")]
    assert_refused(used, cases)
    assert_refused(used, [(line("putRoster", crc32=used.upload(b"{}\n") ^ 1), "damaged")])
    assert_refused(used, [(line("putGame", crc32=used.upload(b"abc")), "not a whole game")])


def test_deleting_a_game_needs_its_id(used):
    (filed,) = used.ask("games")["games"]
    assert_refused(used, [(line("deleteGame", number=filed["number"], id="0"), "id")])
    used.do("deleteGame", number=filed["number"], id=filed["id"])
    assert used.ask("games")["games"] == []
