"""Large inputs, all seeded: a full roster, a long history, and a flash with a season on it."""

import random
from pathlib import Path

from scoreband.rules.names import NAME_CHARS
from scoreband.rules.roster import MOST_PLAYERS
from scoreband.rules.squad import CONTEXTS, GENDERS, RATIOS
from scoreband_sim.wearer import Json, Wearer
from scoreband_tools.bench.cricket_games import Game, endless_game, simulated_game
from scoreband_tools.bench.rig import Rig
from scoreband_tools.errors import Failure

SEASON_GAMES = 300
SMALL_ROSTER = 14
HISTORY_ENTRIES = 500
LONG_GAME_DARTS = 600
LONG_GAME_POINTS = 28  # 14-14, in a game to 15.
LINE_CALLER_POINTS = 25
TEAMS = ["Reds", "Blues"]
LONG_GAMES = {
    "ultimate": f"ultimate, 40 players, {LONG_GAME_POINTS} goals",
    "lines": f"line caller, 40 players, {4 * LINE_CALLER_POINTS} points",
    "cricket": f"Cricket, 8 throwers, {LONG_GAME_DARTS} darts",
}

_FIRST_NAMES = "Alexandra Alexander Christina Christoph Zoë Jo Maximilian Maria".split()
_SURNAMES = ("Featherstonehaugh", "Fernández-Castillo", "Lee", "Okonkwo-Williams", "O'Neil")
_FIRST_MS = 1_780_000_000_000

# Playing 300 games would take minutes, so the first few are filed again under further numbers.
_COPY_GAMES = """
from scoreband.store.archive import path
import os
for number in range({played}, {wanted}):
    try:
        os.mkdir(path(number).rpartition("/")[0])
    except OSError:
        pass
    with open(path(number % {played}), "rb") as source, open(path(number), "wb") as copy:
        copy.write(source.read())
"""
_READ_GAME = """
from scoreband.store.archive import path
with open(path({number}), "rb") as source:
    result = source.read().hex()
"""


def players(count: int = MOST_PLAYERS) -> list[Json]:
    """With long names that begin alike, and ids as the web app makes them."""
    names = [f"{first} {last}"[:NAME_CHARS] for last in _SURNAMES for first in _FIRST_NAMES]
    return [
        {
            "id": f"p{number:06}",
            "name": name,
            "gender": GENDERS[number % 2],
            "position": ("handler", "cutter", "both")[number % 3],
            "pref": ("O", "D", "either", "either", "either")[number % 5],
            "available": True,
            "pointsPlayed": number % 7,
        }
        for number, name in enumerate(names[:count])
    ]


def history(squad: list[Json], entries: int) -> list[Json]:
    dice = random.Random(entries)
    return [
        {
            "timestamp": _FIRST_MS + 240_000 * index,
            "line": [player["id"] for player in dice.sample(squad, 7)],
            "context": dice.choice(CONTEXTS),
            "ratio": dice.choice(RATIOS),
        }
        for index in range(entries)
    ]


def push_roster(watch: Wearer, count: int = MOST_PLAYERS, entries: int = 0) -> None:
    """With no entries, the history on the watch stays."""
    squad = players(count)
    reply = watch.push_roster(squad, history(squad, entries), keepHistory=not entries)
    if not reply["ok"]:
        raise Failure(f"the watch refused the roster: {reply['error']}")


def goals(seed: int) -> str:
    """Who scores each goal of a game to 15."""
    dice, teams = random.Random(seed), ""
    while max(teams.count("a"), teams.count("b")) < 15:
        teams += dice.choice("ab")
    return teams


def send_goals(watch: Wearer, teams: str) -> None:
    for team in teams:
        if watch.do("score", team=team)["halftime"]:
            watch.do("continue")


def send_darts(watch: Wearer, game: Game, count: int | None = None) -> None:
    watch.new("cricket", **game.setup)
    for dart in game.darts[:count]:
        watch.do("throw", dart=dart)


def send_lines(watch: Wearer, points: int) -> None:
    watch.new("lines")
    for _ in range(points):
        watch.do("confirm")


def open_long_game(watch: Wearer, sport: str) -> None:
    """The largest case of each sport. The roster is on the watch."""
    if sport == "cricket":
        send_darts(watch, endless_game(8, LONG_GAME_DARTS - 150, 150))
    elif sport == "lines":
        send_lines(watch, LINE_CALLER_POINTS * 4)
    else:
        watch.new(teams=TEAMS, lines="roster", format="wfdf")
        send_goals(watch, "ab" * (LONG_GAME_POINTS // 2))


def build_season(flash: Path, board: str, wanted: int = SEASON_GAMES) -> None:
    """A flash with the roster and that many saved games: half ultimate, most others Cricket."""
    with Rig(board, flash, micropython=True) as watch:
        push_roster(watch)
        for seed, lines in enumerate(("rolling", "roster", "rolling", "roster", "rolling")):
            watch.new(teams=TEAMS, lines=lines)
            send_goals(watch, goals(seed))
        for seed, throwers in enumerate((2, 2, 2, 4)):
            send_darts(watch, simulated_game(seed, throwers))
        send_lines(watch, LINE_CALLER_POINTS)
        watch.do("reset")
        watch.execute(_COPY_GAMES.format(played=watch.ask("info")["games"], wanted=wanted))
        watch.cut()
        if (stored := watch.ask("info")["games"]) != wanted:
            raise Failure(f"the watch finds {stored} of the {wanted} games that were stored")


def saved_stream(watch: Wearer, number: int) -> bytes:
    return bytes.fromhex(watch.execute(_READ_GAME.format(number=number)))
