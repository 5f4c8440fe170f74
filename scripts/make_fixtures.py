"""Records a flash image and its dump, which every later release must still open.

Run it once for each new format. It never replaces the fixtures of a format that has them.
"""

import lzma
import sys
from pathlib import Path

from scoreband.store.records import FORMAT
from scoreband_sim.wearer import Json, Wearer

FOLDER = Path(__file__).parents[1] / "host_tests" / "fixtures"
BOARD = "watchy"  # It has a clock chip, and the smaller flash.
NAMES = "Ana Björn Chidi Dara Emre Finn Gus Hana Inès Jo Kai Łucja Mei Noor Olga 美咲".split()
WINNING_DARTS = "T20 T19 T18 S20 S5 M T17 T16 T15 D19 M S25 D25 S25".split()
REMOVE_FIRMWARE = """
import os
def remove(path):
    if os.stat(path)[0] & 0x4000:
        for name in os.listdir(path):
            remove(path + "/" + name)
    os.remove(path)
for name in os.listdir():
    if name == "lib" or name.endswith("py"):
        remove(name)
"""


def push_rosters(watch: Wearer) -> None:
    players: list[Json] = [
        {
            "id": f"p{index}",
            "name": name,
            "gender": "MW"[index // 8],
            "position": ("handler", "cutter", "both")[index % 3],
            "pref": ("O", "either", "D", "either")[index % 4],
            "available": index != 3,
            "pointsPlayed": index % 5,
        }
        for index, name in enumerate(NAMES)
    ]
    players[0]["shirt"] = 23
    history = [
        {
            "timestamp": 1_750_000_000_000 + 240_000 * point,
            "line": [f"p{(point + 2 * place) % 17}" for place in range(7)],
            "context": "OD"[point % 2],
            "ratio": ("4M-3W", "3M-4W")[point // 2 % 2],
        }
        for point in range(12)
    ]
    watch.push_roster(players[:3])
    watch.push_roster(players, history, nextContext="D", nextRatio="auto")


def score(watch: Wearer, teams: str) -> None:
    for team in teams:
        watch.wait(50)
        if watch.do("score", team=team)["halftime"]:
            watch.do("continue")


def play_cricket(watch: Wearer) -> None:
    watch.new("cricket", players=NAMES[:2])
    for dart in WINNING_DARTS:
        watch.do("throw", dart=dart)
    watch.do("nextGame")
    watch.do("throw", dart="T20")
    watch.new("cricket", players=NAMES[8:11], cutThroat=True, require3=True, roundLimit=20)
    for dart in "T20 D20 S19 T18 S17".split():
        watch.do("throw", dart=dart)
    watch.do("undo")
    watch.do("endVisit")


def call_lines(watch: Wearer) -> None:
    watch.new("lines")
    watch.do("confirm")
    watch.do("next", context="O", ratio="abba")
    watch.do("confirm")
    watch.do("setLine", line=["p0", "p1", "p8"])
    watch.do("confirm")


def play_ultimate(watch: Wearer) -> None:
    watch.new(teams=["Reds", "Blåbär"], format="usau", target=9, halfAt=2, softCapMin=6)
    score(watch, "ab")
    watch.do("timeout", team="b")
    watch.do("correct", pulling="a", openFirst=3)
    watch.do("cap", cap="hard")
    watch.do("liftCap", cap="hard")
    watch.do("gameClock", seconds=200)
    score(watch, "aabaa")
    watch.new(teams=["Reds", "Golds"], lines="roster")
    score(watch, "ba")
    watch.do("halftime")
    watch.do("continue")
    watch.do("end")


def leave_a_game_open(watch: Wearer) -> None:
    watch.new(teams=["Reds", "Greens"], lines="roster", halfAt=4)
    score(watch, "aabab")
    watch.tap("c")
    watch.choose("Roster", "Available", NAMES[3])  # A late arrival.
    score(watch, "baa")
    watch.do("undo")
    score(watch, "bab")


def main() -> None:
    image, dump = (FOLDER / f"format{FORMAT}.{ending}" for ending in ("littlefs.xz", "json"))
    if image.exists() or dump.exists():
        sys.exit(f"format {FORMAT} already has its fixtures")
    with Wearer(BOARD, micropython=True) as watch:
        watch.choose("Ultimate", "Start")  # Only keys leave a remembered setup.
        watch.do("settings", brightness=70, restSec=45, minHandlers=2, utcOffsetMin=120)
        for step in push_rosters, play_cricket, call_lines, play_ultimate, leave_a_game_open:
            step(watch)
        dump.write_text(watch.send("dump") + "\n", encoding="utf-8")
        watch.execute(REMOVE_FIRMWARE)
        image.write_bytes(lzma.compress(watch.snapshot().image))


if __name__ == "__main__":
    main()
