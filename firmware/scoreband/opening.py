"""Opens the game that is on flash, and ties its clock to the date."""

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
    date = scorer.clock.date()
    now = max(found.latest, date - found.anchor if date and found.anchor else 0)
    scorer.began = scorer.clock.seconds() - now
    if date and not 0 < found.anchor <= date - found.latest:
        try:
            _anchor(scorer, date, 0)
        except OSError:
            pass  # A full flash must not keep the game shut.
    if found.game.lineup:
        scorer.team().attach()


def set_date(scorer: "Scorer", unix_seconds: int) -> None:
    before, found = scorer.clock.date(), scorer.open
    if before is not None and abs(before - unix_seconds) < 2:
        return
    if found:
        # A power cut in between must not read the new date against the old anchor.
        scorer.journal.append(saved.pack_anchor(scorer.now(), 0, found.started))
    scorer.clock.set_date(unix_seconds)
    if found:
        _anchor(scorer, unix_seconds, unix_seconds - before if before else 0)


def _anchor(scorer: "Scorer", date: int, correction: int) -> None:
    found, now = scorer.open, scorer.now()
    assert found
    anchor = max(0, date - now)
    started = max(0, found.started + correction) if found.started else anchor
    scorer.journal.append(saved.pack_anchor(now, anchor, started))
    found.started = started
