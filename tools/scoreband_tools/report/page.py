"""The web page: one file, which asks the network for nothing."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import BinaryIO

import jinja2

from scoreband.rules.cricket import BULL, NUMBERS
from scoreband.rules.ultimate_play import TEAMS
from scoreband.sports import SPORTS
from scoreband_tools.output import counted
from scoreband_tools.report import charts, cricket, heat_map, players, ultimate
from scoreband_tools.report.games import Game

# The newest games start unfolded. Older ones start folded, and the oldest also stay unparsed
# until they are unfolded, so that the page opens quickly however many there are.
UNFOLDED_GAMES = 10
PARSED_GAMES = 60


@dataclass
class Card:
    """An ultimate game, a line-caller session or a whole Cricket match."""

    games: list[Game]
    newer_games: int

    @property
    def day(self) -> date | None:
        started = self.games[0].started
        return started.date() if started else None


class _Unindented(jinja2.PackageLoader):
    """Indentation would be repeated for every row of every game."""

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        source, path, is_current = super().get_source(environment, template)
        return re.sub(r"(?m)^ +", "", source), path, is_current


def write_page(file: BinaryIO, games: list[Game], damaged_files: int) -> None:
    by_sport = {sport: [game for game in games if game.sport == sport] for sport in SPORTS}
    template = _environment().get_template("page.html")
    stream = template.stream(
        games=games,
        by_sport=by_sport,
        cards=_cards(by_sport),
        dates=sorted(game.started.date() for game in games if game.started),
        damaged_files=damaged_files,
    )
    stream.dump(file, "utf-8")


def _cards(by_sport: dict[str, list[Game]]) -> Iterator[Card]:
    """Newest first, by the dump's order, which games with no date have too."""
    groups = [match.games for match in cricket.matches(by_sport["cricket"])]
    groups += [[game] for game in by_sport["ultimate"] + by_sport["lines"]]
    newer_games = 0
    for games in sorted(groups, key=lambda games: -games[0].number):
        yield Card(games, newer_games)
        newer_games += len(games)


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=_Unindented("scoreband_tools.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        counted=counted,
        signed=charts.signed,
        thousands="{:,}".format,
        percent_of=_percent_of,
        day=lambda day: f"{day.day} {day:%B %Y}",
        duration=_duration,
        clock=lambda seconds: "%d:%02d" % divmod(max(0, seconds), 60),
    )
    environment.globals.update(
        charts=charts,
        cricket=cricket,
        heat_map=heat_map,
        players=players,
        ultimate=ultimate,
        TEAMS=TEAMS,
        NUMBERS=NUMBERS,
        BULL=BULL,
        UNFOLDED_GAMES=UNFOLDED_GAMES,
        PARSED_GAMES=PARSED_GAMES,
    )
    return environment


def _percent_of(part: int, whole: int) -> str:
    return f"{(200 * part + whole) // (2 * whole)}%" if whole else "\N{EN DASH}"


def _duration(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    words = f"{hours} h {minutes} min" if hours else f"{minutes} min"
    return words.replace(" ", "\N{NO-BREAK SPACE}")
