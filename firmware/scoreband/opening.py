"""Opens the game that is on flash."""

from scoreband import dating
from scoreband.modules import load, pack_closely
from scoreband.scorer import OpenGame
from scoreband.store import files, journal, journal_files, records, saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.scorer import Scorer


def resume(scorer: "Scorer") -> None:
    scorer.open = None
    sources, gap = journal_files.load(scorer.journal)
    if not any(sources):
        return
    try:
        found = saved.Saved(*sources)
        if gap or found.damage:
            found.checked()
    except ValueError:
        if scorer.salvage.set_aside(journal.FOLDER, *sources):
            journal_files.restart(scorer.journal, b"")
        return
    if files.seal(sources[-1]):
        load("filing").finish(scorer, found.tally, found.follower)
        return
    if (gap or found.damage) and scorer.salvage.set_aside(journal.FOLDER, *sources):
        # Part of a damaged seal's bundle may have survived it.
        whole = (one for one in files.scan([], *sources) if one[0] <= records.CAST)
        journal_files.repair(scorer.journal, (records.pack(*one) for one in whole))
    take(scorer, found)


def take_down(scorer: "Scorer", ticket: tuple[int, int]) -> None:
    """Reads a shelved game from the flash again. Its clock has run on meanwhile."""
    pack_closely(True)
    resume(scorer)
    pack_closely(False)
    if scorer.open and scorer.open.id == ticket[0]:
        scorer.began = ticket[1]


def take(scorer: "Scorer", found: saved.Saved) -> None:
    scorer.open = OpenGame(found)
    dating.start_clock(scorer, found.latest, found.anchor)
    if found.game.lineup:
        scorer.team().attach()
