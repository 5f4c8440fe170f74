"""Ties the open game's clock to the date."""

from scoreband.store.records import pack_anchor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.scorer import Scorer


def start_clock(scorer: "Scorer", latest: int, anchor: int) -> None:
    """For a game that has just been opened, with its newest time and the date of its second 0."""
    date = scorer.clock.date()
    now = max(latest, date - anchor if date and anchor else 0)
    scorer.began = scorer.clock.seconds() - now
    if date and not 0 < anchor <= date - latest:
        try:
            _anchor(scorer, date, 0)
        except OSError:
            pass  # A full flash must not keep the game shut.


def set_date(scorer: "Scorer", unix_seconds: int) -> None:
    before, found = scorer.clock.date(), scorer.open
    if before is not None and abs(before - unix_seconds) < 2:
        return
    if found:
        # A power cut in between must not read the new date against the old anchor.
        scorer.journal.append(pack_anchor(scorer.now(), 0, found.started))
    scorer.clock.set_date(unix_seconds)
    if found:
        _anchor(scorer, unix_seconds, unix_seconds - before if before else 0)


def _anchor(scorer: "Scorer", date: int, correction: int) -> None:
    found, now = scorer.open, scorer.now()
    assert found
    anchor = max(0, date - now)
    started = max(0, found.started + correction) if found.started else anchor
    scorer.journal.append(pack_anchor(now, anchor, started))
    found.started = started
