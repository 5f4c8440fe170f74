"""Whatever comes down the serial line gets one reply in JSON, and a refusal changes nothing."""

import json
import random
import zlib
from itertools import product

from stress import hostile, play
from stress.faults import Faults, assert_same
from stress.screens import assert_text_fits
from wearer import squad


def cases(full):
    return [(seed,) for seed in range(10 if full else 1)]


def is_json(line):
    try:
        play.strictly(line.decode())
    except ValueError:
        return False
    return True


def test_random_lines(case, wear, full, tally):
    watch, rng, faults = wear("watchy"), random.Random(case[0]), Faults()
    play.push_squad(watch)
    before = play.contents(watch, last=1)
    for _ in range(2000 if full else 200):
        line = hostile.line(rng).strip()
        if not line:
            continue
        with faults.case(repr(line[:200])):
            tally["fuzzed serial lines"] += 1
            reply = play.strictly(watch.send(line))
            earlier, before = before, play.contents(watch, last=1)
            if reply["ok"] is True:
                assert line.isalpha() or is_json(line), "it was taken for JSON"
                assert_text_fits(watch)
            else:
                assert reply["ok"] is False and reply["error"]
                assert_same(before, earlier, "a refusal changed it")
    faults.assert_none()
    before = play.contents(watch)
    watch.cut()
    assert_same(play.contents(watch), before, "a restart changed it")


def put_roster(watch, lines):
    content = b"".join(line + b"\n" for line in lines)
    watch.upload(content)
    return play.strictly(
        watch.send(json.dumps({"cmd": "putRoster", "crc32": zlib.crc32(content)}))
    )


def test_random_rosters(case, wear, full, tally):
    watch, rng, faults = wear("watchy"), random.Random(case[0]), Faults()
    play.push_squad(watch)
    play.ultimate(watch, lines="roster")
    sound = [{"players": 2, "nextRatio": "auto"}, *squad(1, 1), *play.imported_history(1)]
    start = watch.snapshot()
    for _ in range(300 if full else 40):
        lines, at = [json.dumps(one).encode() for one in sound], rng.randrange(len(sound))
        odd = rng.random() < 0.7
        lines[at] = (
            hostile.with_odd_value(sound[at], rng) if odd else hostile.mangled(lines[at], rng)
        )
        with faults.case(repr(lines[at][:200]), then=lambda: watch.restore(start)):
            tally["fuzzed rosters"] += 1
            before = play.contents(watch)
            accepted = put_roster(watch, lines)["ok"]
            after = play.contents(watch)
            if not accepted:
                assert_same(after, before, "a refusal changed it")
    faults.assert_none()


def test_a_name_is_refused_or_comes_back_intact(wear, full, tally):
    """Sent as UTF-8 and as escapes, by every way in, and through filing and a restart."""
    watch, faults = wear("watchy"), Faults()
    trials = list(product(hostile.NAMES, (False, True)))
    for name, escaped in trials if full else random.Random(0).sample(trials, 6):

        def encode(value, escaped=escaped):
            return json.dumps(value, ensure_ascii=escaped).encode(errors="surrogatepass")

        def taken(**command):
            return play.strictly(watch.send(encode({"cmd": "new", **command})))["ok"]

        with faults.case(f"{name!a}, escaped: {escaped}"):
            tally["odd names"] += 1
            player = {"id": name, "name": name, "gender": "M", "note": name[:9]}
            listed = put_roster(watch, map(encode, [{"players": 1}, player, {"line": [name]}]))
            teams = taken(game="ultimate", teams=[name, name], lines="roster")
            if teams:
                play.score(watch, "a")
            thrower = taken(game="cricket", players=[name, "B"])
            if thrower:
                play.move(watch)
            assert listed["ok"] or not name.isprintable() or not 0 < len(name.strip()) <= 24
            watch.cut()
            dump = play.contents(watch)
            setups = {game["game"]: game["setup"] for game in dump["games"]}
            assert not teams or setups["ultimate"]["teams"] == [name, name]
            assert not thrower or setups["cricket"]["players"] == [name, "B"]
            if listed["ok"]:
                assert player.items() <= dump["roster"]["players"][0].items()
                assert dump["roster"]["history"][0] == {"line": [name]}
            assert play.strictly(watch.send("games"))["ok"]
    faults.assert_none()
