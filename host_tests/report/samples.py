"""The games that the report's tests look at."""

import json
import random
import zlib

from scoreband.rules.fields import to_json
from scoreband_tools import cli
from wearer import squad

NAMES = ["<b>", "=1+1", 'O\'Neil, "Jo"', "Zoë", "🥏👩🏽‍🦰", "</noscript><script>", "&amp;  {{x}}"]
WIDEST_NAME = "W" * 24
WIDEST_TEAM = "M" * 40


def report_of(dump, suffix):
    output = dump.with_suffix(suffix)
    assert cli.main(["report", str(dump), "-o", str(output)]) == 0
    return output


def edited(dump, path, change):
    content = json.loads(dump.read_bytes())
    change(content)
    path.write_text(json.dumps(content))
    return path


def goals(watch, scorers, seconds=0):
    for scorer in scorers:
        watch.wait(seconds)
        if watch.do("score", team=scorer)["halftime"]:
            watch.do("continue")


def throw(watch, darts):
    for dart in darts.split():
        watch.do("throw", dart=dart)


def play_worked(watch):
    # Half an hour before midnight on 6 June by UTC, and so 7 June on the watch.
    watch.do("clock", unix=1_780_788_600, utcOffsetMin=120)
    assert watch.push_roster(squad(5, 4))["ok"]

    # 1. Ratio    O F F O O | F F O
    #    Pull     a a b a a | b a b
    #    Goal     a b a a b | a b a     Breaks: a at points 1 and 4.
    watch.new(teams=["Reds", "Blues"], target=9, halfAt=0)
    goals(watch, "abaab", seconds=60)
    watch.do("halftime")
    watch.do("continue")
    watch.do("gameClock", seconds=725, running=False)
    watch.do("cap", cap="soft")
    goals(watch, "aba")

    # 2. A draw with roster lines: Reds hold, break, and are then scored on twice.
    watch.new(teams=["Reds", "Greens"], lines="roster", firstPull="b")
    for scorer, line in zip("aabb", ("m1 w1", "m1 m2", "m2 w1", "m2 w2")):
        watch.do("setLine", line=line.split())
        goals(watch, scorer)
    watch.do("end")

    # 3. Unfinished, with Reds as the second team. They hold, and then break.
    watch.new(teams=["Blues", "Reds"], lines="off", ratioRule="none")
    goals(watch, "bb")

    # 4. The line caller.
    watch.new("lines")
    for context, line in zip("ODD", ("m1 w1", "m1 m2", "m1 w1")):
        watch.do("next", context=context)
        watch.do("setLine", line=line.split())
        watch.do("confirm")

    # 5 and 6. A match. Marks/darts: Ann has 24/11 and then 2/6, Bob 2/9 and then 21/8.
    watch.new("cricket", players=["Ann", "Bob"])
    throw(watch, "T20 T20 T19  S20 S5 M  T18 T17 T16  M M M  T15 M M  S19 M M  D25 S25")
    watch.do("nextGame")
    throw(watch, "T20 T19 T18  D20 M M  T17 T16 T15  M M M  D25 S25")

    # 7. Still open. Require 3 wipes Ann's 19 and leaves her 3 marks from 3 darts.
    watch.new("cricket", players=["ann", "Cy"], require3=True)
    throw(watch, "T20 S19 M")


def play_awkward(watch):
    """With no date: the hardest names, the widest tables and the most crowded charts."""
    rng = random.Random(1)
    players = squad(4, 4)
    for player, name in zip(players, [*NAMES, WIDEST_NAME]):
        player["name"] = name
    assert watch.push_roster(players)["ok"]

    watch.new(teams=NAMES[:2], lines="roster", target=30, halfAt=10)
    watch.do("cap", cap="half")
    goals(watch, "aa" + "ba" * 4)
    watch.do("cap", cap="soft")
    goals(watch, "b")
    watch.do("cap", cap="hard")
    goals(watch, "b")

    watch.new(teams=[WIDEST_TEAM, NAMES[2]], target=40, ratioRule="endzone", openCount=9)
    watch.do("halftime")
    watch.do("continue")
    goals(watch, [rng.choice("ab") for _ in range(60)])

    watch.new("lines")
    watch.do("confirm")

    watch.new("cricket", players=[*NAMES, WIDEST_NAME], cutThroat=True, roundLimit=2)
    throw(watch, " ".join(rng.choice(("T20", "T20", "S19", "D25", "D3", "M")) for _ in range(48)))
    watch.do("nextGame")

    watch.new("cricket", players=NAMES[3:5], roundLimit=40)
    for _ in range(78):
        throw(watch, "T20")
        watch.do("endVisit")
    for _ in range(2):
        watch.do("endVisit")

    watch.new()


def repeated(dump, path, count):
    """The dump's games over and over, a week later each time, sealed as a watch would."""
    content = json.loads(dump.read_bytes())
    games = content["games"]
    content["games"] = [
        game | {"open": False, "started": game["started"] and game["started"] + week * 604_800}
        for index in range(count)
        for week, game in [(index // len(games), games[index % len(games)])]
    ]
    del content["crc32"]
    body = to_json(content)[:-1].encode()
    path.write_bytes(body + b',"crc32":%d}' % zlib.crc32(body))
    return path
