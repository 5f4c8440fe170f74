"""The roster and its history, in the line caller's own format."""

from scoreband.link.export import each_filed
from scoreband.modules import load
from scoreband.rules.fields import to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.link.output import Output
    from scoreband.scorer import Scorer
    from scoreband.store.archive import Note
    from scoreband.store.saved import Saved


def write_roster(out: "Output", scorer: "Scorer", with_history: bool) -> None:
    out.write(',"roster":{"players":[')
    _write_players(out, scorer)
    out.write('],"history":[')
    if with_history:
        scorer.free(write_roster)
        history, edition = load("history"), scorer.squad().history
        comma = out.write_list(history.imported(scorer, edition))

        def write(_: int, note: "Note", saved: "Saved") -> None:
            nonlocal comma
            comma = out.write_list(history.of_filed_game(note, saved), comma)

        if scorer.squad().continued:
            numbers = scorer.archive().numbers()
            each_filed(scorer, numbers, lambda note: history.continues(note, edition), write)
        out.write_list(history.of_open_game(scorer, scorer.team().skipped()), comma)
    out.write('],"nextContext":"%s","nextRatio":"%s"}' % scorer.team().next_point(True))


def _write_players(out: "Output", scorer: "Scorer") -> None:
    team, fields = scorer.team(), load("rules.roster").player_fields
    out.write_list(
        to_json(fields(player, team.total(player)))[:-1] + player.extra + "}"
        for player in team.roster.players
    )
