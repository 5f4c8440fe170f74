"""Reads the line caller web app's file, as it was exported or as it was edited by hand."""

import re
from typing import Any

from scoreband.rules.squad import CONTEXTS, RATIOS
from scoreband_tools.errors import Failure
from scoreband_tools.reading import blaming, parse_json
from scoreband_tools.roster import Roster, check_count, check_roster, new_id, player_label
from scoreband_tools.roster_words import WORDED_KEYS, meaning

_WHOLE_NUMBER = re.compile(r" *([0-9]{1,9})(\.0+)? *")
_DEFAULTS = {"history": [], "nextContext": CONTEXTS[0], "nextRatio": RATIOS[0]}


def parse_roster(text: str) -> Roster:
    """A bare list of players will do, and so will a dump."""
    given = parse_json(text)
    if isinstance(given, list):
        given = {"players": given}
    if isinstance(given, dict) and "players" not in given:
        given = given.get("roster")
    if not isinstance(given, dict) or "players" not in given:
        raise Failure('this is not a roster: it has no "players"')
    roster = _DEFAULTS | {key: value for key, value in given.items() if value is not None}
    for key in ("players", "history"):
        if not isinstance(roster.get(key), list):
            raise Failure(f"{key} must be a list")
    players = roster["players"]
    check_count(len(players))
    ids = [player.get("id") for player in players if isinstance(player, dict)]
    for index, player in enumerate(players):
        if isinstance(player, dict):
            with blaming(player_label(index, player)):
                _tidy(player, ids)
    if isinstance(roster["nextRatio"], str):
        # The web app shows 4M-3W as 4MM-3WM.
        roster["nextRatio"] = roster["nextRatio"].replace("MM", "M").replace("WM", "W")
    return check_roster(roster)


def _tidy(player: dict[str, Any], ids: list[Any]) -> None:
    if player.get("name") is None:
        raise Failure("name is missing")
    for key in ("id", *WORDED_KEYS, "pointsPlayed"):
        value = player.get(key)
        if value is None or value == "":
            player.pop(key, None)
        elif key in WORDED_KEYS and isinstance(value, str | int):
            player[key] = meaning(key, str(value))
    if points := _WHOLE_NUMBER.fullmatch(str(player.get("pointsPlayed"))):
        player["pointsPlayed"] = int(points[1])
    if "id" not in player:
        player["id"] = new_id(str(player["name"]), ids)
        ids.append(player["id"])
