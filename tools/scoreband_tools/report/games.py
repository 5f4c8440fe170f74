"""A dump's games, with what every sport shares."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import Any

from scoreband_tools.errors import Failure

Json = dict[str, Any]


@dataclass(frozen=True)
class Game:
    number: int  # Its place in the dump, from 1. Ids can repeat.
    id: str
    sport: str
    open: bool
    started: datetime | None  # In the watch's own time zone.
    seconds: int
    setup: Json
    state: Json
    plays: list[Json]  # Points or darts.
    cast: dict[str, str]  # Names by id.

    @property
    def complete(self) -> bool:
        """A line-caller session has no result to reach, and is over once it is filed."""
        return bool(self.state.get("complete", not self.open))

    @property
    def status(self) -> str:
        return "finished" if self.complete else "in progress" if self.open else "unfinished"

    def name(self, player_id: str) -> str:
        return self.cast.get(player_id, player_id)


def list_games(dump: Json) -> list[Game]:
    try:
        zone = timezone(timedelta(minutes=dump["settings"]["utcOffsetMin"]))
    except (ValueError, OverflowError):
        raise Failure("settings.utcOffsetMin is a day or more")
    return [
        Game(
            number=number,
            id=game["id"],
            sport=game["game"],
            open=game["open"],
            started=game["started"] and datetime.fromtimestamp(game["started"], zone),
            seconds=game["seconds"],
            setup=game["setup"],
            state=game["state"],
            plays=game["darts" if game["game"] == "cricket" else "points"],
            cast={player["id"]: player["name"] for player in game.get("cast", ())},
        )
        for number, game in enumerate(dump["games"], 1)
    ]
