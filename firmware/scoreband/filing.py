"""Starts games, and moves the open one to the history."""

from binascii import crc32

from scoreband import opening, room
from scoreband.modules import load
from scoreband.rules.fields import Refused
from scoreband.rules.game import LINE
from scoreband.scorer import FULL
from scoreband.sports import code_of
from scoreband.store import journal, journal_files, records, saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Json
    from scoreband.scorer import Scorer
    from scoreband.store.files import Source


def start(scorer: "Scorer", sport: str, setup: "Json") -> None:
    """Files the open game and opens another, as one step."""
    room.claim(scorer, 3 * room.SECTOR_BYTES)
    date, clock = scorer.clock.date(), scorer.clock.seconds()
    packed = saved.pack_setup(sport, setup)
    place = f"{date} {clock} {scorer.archive().next_number()} {scorer.open and scorer.open.id}"
    stream = saved.pack_head(crc32(packed + place.encode(), scorer.seed), packed)
    file(scorer, stream + (records.pack_anchor(0, date, date) if date else b""))


def new(scorer: "Scorer", sport: str, setup: "Json", names: list[str]) -> None:
    """`names` are those to offer again."""
    start(scorer, sport, setup)
    if names:
        load("store.recents").Recents(scorer.salvage).remember_names(sport, names)


def file(scorer: "Scorer", follower: "Source" = b"") -> None:
    """Closes the open game. It goes to the history unless nothing was played."""
    if scorer.game and scorer.game.begun():
        assert isinstance(follower, bytes)
        finish(scorer, _seal(scorer, follower), follower)
        return
    if not scorer.open:
        sources = journal_files.load(scorer.journal)[0]  # Only safe mode leaves one unopened.
        if any(sources) and not scorer.salvage.set_aside(journal.FOLDER, *sources):
            raise Refused(FULL)
    journal_files.restart(scorer.journal, follower)
    _open(scorer, follower)


def _seal(scorer: "Scorer", follower: bytes) -> bytes:
    """Returns the roster's new tally, if the game changes it."""
    found, archive = scorer.open, scorer.archive()
    assert found
    now, lineup = found.seconds, found.game.lineup
    lines, last, tally, history = [], b"", b"", None
    archive.prepare(archive.next_number())  # On a full flash this must fail before the seal.
    if lineup:
        team = scorer.team()
        tally, history = team.snapshot(), [team.roster.history] + list(team.skipped())
        # The filed game must tell its players and its last line without the roster.
        lines = saved.pack_cast(now, lineup.cast)
        last = records.pack(LINE, now, lineup.line()) + records.pack(records.TALLY, now, tally)
    if follower:
        last += records.pack(records.FOLLOWER, now, follower)
    # From this one write on, `opening.resume` finishes the rest if the power goes.
    lines.append(last + saved.pack_seal(found, history))
    scorer.journal.join(*lines)
    return tally


def finish(scorer: "Scorer", tally: bytes, follower: bytes) -> None:
    scorer.open = None
    if tally:
        load("store.roster_file").replace_tally(scorer.roster, tally)
    archive = scorer.archive()
    number = archive.next_number()
    place = archive.prepare(number)
    try:
        journal_files.restart(scorer.journal, follower, place)
    except OSError:
        # With no room for the next game, this one must still be filed.
        follower = b""
        journal_files.restart(scorer.journal, follower, place)
    archive.filed(number)
    _open(scorer, follower)


def _open(scorer: "Scorer", stream: "Source") -> None:
    scorer.open = None
    scorer.free(_open, *code_of(saved.sport_of(stream), bool(scorer.roster)))
    if stream:
        opening.take(scorer, saved.Saved(stream))
