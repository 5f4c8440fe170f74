"""Games of Cricket to enter: from a file, or from a simulated thrower."""

import json
import random
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from scoreband.rules.cricket import BULL, MOST_PLAYERS, NUMBERS, Rules
from scoreband.rules.fields import check
from scoreband_sim.wearer import Json
from scoreband_tools.errors import Failure
from scoreband_tools.reading import blaming, check_utf8, read_text

MOST_DARTS = 100_000
_MOST_MB = 2
_OPTIONS = [key for key, _, _ in Rules.fields()]
# How often a dart hits a single, a double, a treble and nothing: about 2.1 marks a round.
_BEDS, _ODDS, _BULL_ODDS = "SDTM", (44, 2, 9, 45), (24, 7, 0, 69)
_STRAY_ODDS = 0.02
_WAYWARD_ODDS = 0.1


@dataclass
class Game:
    setup: Json
    darts: list[str] = field(default_factory=list)
    record: Json = field(default_factory=dict)  # Its line in the file.
    place: str = "a simulated game"

    def __post_init__(self) -> None:
        self._rules = Rules(Rules.check_setup(self.setup))

    def throw(self, dart: str) -> None:
        kind, data = self._rules.plan({"cmd": "throw", "dart": dart}, 0)
        self._rules.apply(kind, 0, data)
        self.darts.append(dart)

    def state(self) -> Json:
        """As the rules give it for exactly these darts."""
        return self._rules.state()


def new_game(players: int = 2, **options: object) -> Game:
    return Game({"players": [f"Thrower {seat + 1}" for seat in range(players)], **options})


def read_games(path: Path) -> list[Game]:
    games, darts = [], 0
    with blaming(path):
        text = read_text(path, _MOST_MB)
        check_utf8(text)
        for number, line in enumerate(text.splitlines(), 1):
            if line.strip():
                with blaming(f"line {number}"):
                    games.append(_read_game(line))
                games[-1].place = f"{path}: line {number}"
                darts += len(games[-1].darts)
                if darts > MOST_DARTS:
                    raise Failure(f"too many darts: the most is {MOST_DARTS:,}")
    return games


def _read_game(line: str) -> Game:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise Failure(f"each line must be one JSON object: {cause}")
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise Failure('each line must be one JSON object, such as {"darts": "T20 S20 M"}')
    darts, points = record.get("darts"), record.get("points")
    if not (isinstance(darts, str) and darts.split()):
        raise Failure('darts must be text, such as "T20 S20 M"')
    players = record.get("players", len(points) if isinstance(points, list) else 2)
    options = {key: record[key] for key in _OPTIONS if key in record}
    game = new_game(check("players", players, range(2, MOST_PLAYERS + 1)), **options)
    game.record = record
    for number, dart in enumerate(darts.split(), 1):
        with blaming(f"dart {number}, {dart[:20]!r}"):
            game.throw(dart)
    return game


def disagreements(record: Json, state: Json) -> list[str]:
    """The keys of a file's line that a game's final state does not bear out."""
    players = state["players"]
    winners = [seat for seat, one in enumerate(players) if one["name"] in state["winners"]]
    found = {
        "points": [player["points"] for player in players],
        "winner": winners[0] if winners else None,
        # League reports round the two decimals again, half up.
        "mpr": [(round(100 * player["mpr"]) + 5) // 10 / 10 for player in players],
    }
    return [key for key, value in found.items() if record.get(key, value) != value]


def simulated_game(seed: int, players: int = 2) -> Game:
    dice, game = random.Random(seed), new_game(players)
    while not game.state()["complete"]:
        game.throw(_throw(dice, game.state(), NUMBERS))
    return game


def endless_game(players: int, opening: int, darts: int) -> Game:
    """An opening that is all points on 20 and 19, then darts on every number. Nobody can win,
    since each player leaves one of those two alone."""
    dice, game = random.Random(players), new_game(players)
    for index in range(opening + darts):
        own = NUMBERS[index // 3 % players % 2]
        game.throw(_throw(dice, game.state(), (own,) if index < opening else (own, *NUMBERS[2:])))
    return game


def _throw(dice: random.Random, state: Json, numbers: Collection[int]) -> str:
    """Scores when behind, and else closes from the top. It does not know the watch's cursor."""
    me = next(player for player in state["players"] if player["name"] == state["thrower"])
    others = [player for player in state["players"] if player is not me]
    to_close = [n for n in numbers if me["marks"][str(n)] < 3]
    open_to_score = [n for n in numbers if any(one["marks"][str(n)] < 3 for one in others)]
    scoring = [n for n in open_to_score if n not in to_close]
    behind = me["points"] < max(player["points"] for player in others)
    if dice.random() < _WAYWARD_ODDS:
        behind = not behind
    choices = (scoring or open_to_score if behind else to_close) or to_close or scoring
    number = dice.choice(list(numbers)) if dice.random() < _STRAY_ODDS else choices[0]
    bed = dice.choices(_BEDS, _BULL_ODDS if number == BULL else _ODDS)[0]
    return bed if bed == "M" else f"{bed}{number}"
