"""The dump's games: the filed ones, oldest first, and then the open one."""

from scoreband.link.export import each_filed
from scoreband.link.game_json import game_json
from scoreband.modules import load
from scoreband.store import archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreband.link.output import Output
    from scoreband.scorer import Scorer
    from scoreband.store.archive import Note
    from scoreband.store.saved import Saved


def write_games(out: "Output", scorer: "Scorer", since: int, last: int | None) -> None:
    store = scorer.archive()
    numbers: Iterable[int] = store.numbers()
    if last is not None:
        numbers = store.newest(last - bool(scorer.open))[::-1]
    comma = ""

    def write(number: int, _: "Note", saved: "Saved") -> None:
        nonlocal comma
        out.write(comma)
        comma = ","
        for piece in game_json(saved, False, archive.path(number)):
            out.write(piece)

    out.write(',"games":[')
    each_filed(scorer, numbers, lambda note: note[archive.STARTED] >= since, write)
    if scorer.open and last != 0 and scorer.open.started >= since:
        scorer.free(write_games)
        out.write(comma)
        for piece in game_json(
            scorer.open, True, *load("store.journal_files").sources(scorer.journal)
        ):
            out.write(piece)
    out.write("]")
