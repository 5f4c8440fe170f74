"""The dump's games: the filed ones, oldest first, and then the open one."""

from scoreband.link.export import each_filed
from scoreband.link.game_json import game_json
from scoreband.store import archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreband.link.output import Output
    from scoreband.scorer import Scorer
    from scoreband.store.files import Source


def write_games(out: "Output", scorer: "Scorer", since: int, last: int | None) -> None:
    store = scorer.archive()
    numbers: Iterable[int] = store.numbers()
    if last is not None:
        numbers = store.newest(last - bool(scorer.open))[::-1]
    comma = ""

    def write(number: int, content: "Source") -> None:
        nonlocal comma
        saved = store.open(number, out.feed, content)
        if saved:
            # Beside a cast, the code that reads a setup and that which reports must take turns.
            if saved.game.lineup:
                scorer.free(write, saved.game, saved.game.lineup)
            out.write(comma)
            comma = ","
            for piece in game_json(saved, False, content):
                out.write(piece)
            scorer.free(write, saved.game, saved.game.lineup)

    out.write(',"games":[')
    each_filed(scorer, numbers, lambda note: note[archive.STARTED] >= since, write)
    if scorer.open and last != 0 and scorer.open.started >= since:
        scorer.free(write_games)
        out.write(comma)
        for piece in game_json(scorer.open, True, *scorer.journal.sources()):
            out.write(piece)
    out.write("]")
