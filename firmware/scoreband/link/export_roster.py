"""The roster and its history, in the line caller's own format."""

from scoreband.link.export import each_filed
from scoreband.modules import load
from scoreband.rules.fields import to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from scoreband.link.output import Output
    from scoreband.scorer import Scorer
    from scoreband.store.files import Source


def write_roster(out: "Output", scorer: "Scorer", with_history: bool) -> None:
    out.write(',"roster":{"players":[')
    out.write_list(_players(scorer))
    out.write('],"history":[')
    if with_history:
        history, edition = load("history"), scorer.squad().history
        comma = out.write_list(history.imported(scorer, edition))

        def wanted(note: "list[Any]") -> object:
            out.feed()
            return history.continues(note, edition)

        def write(number: int, content: "Source") -> None:
            nonlocal comma
            entries = history.of_filed_game(scorer, number, edition, content, out.feed)
            comma = out.write_list(entries, comma)

        if scorer.squad().continued:
            each_filed(scorer, scorer.archive().numbers(), wanted, write)
        out.write_list(history.of_open_game(scorer, scorer.team().skipped()), comma)
    out.write('],"nextContext":"%s","nextRatio":"%s"}' % scorer.team().next_point(True))


def _players(scorer: "Scorer") -> "Iterator[str]":
    team, fields = scorer.team(), load("rules.roster").player_fields
    for player in team.roster.players:
        yield to_json(fields(player, team.total(player)))[:-1] + player.extra + "}"
