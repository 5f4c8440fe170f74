"""The one path for keys and serial alike: the rules check, the journal stores, then it counts.

What a goal or a dart does not need is in `opening`, `filing` and `team`, loaded when used.
"""

import os
from binascii import crc32

from scoreband import meanwhile
from scoreband.modules import load
from scoreband.rules.fields import Refused, check_keys
from scoreband.rules.game import UNDO
from scoreband.store import journal, records
from scoreband.store.files import DATA, GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.hardware import Clock
    from scoreband.link.transfer import Upload
    from scoreband.rules.fields import Json
    from scoreband.rules.game import Game
    from scoreband.rules.squad import Squad
    from scoreband.store.archive import Archive
    from scoreband.store.files import Salvage
    from scoreband.store.saved import Saved
    from scoreband.team import Team

_REPLAY_MS = 3  # For each event.
LOW_BYTES = 320 * 1024
FULL = "the flash is full: dump the games, then delete old ones"


class OpenGame:
    """What is kept of a `Saved`, so that the code that replays one can go."""

    def __init__(self, found: "Saved") -> None:
        self.id, self.sport, self.game = found.id, found.sport, found.game
        self.seconds, self.started = found.seconds, found.started


class Scorer:
    def __init__(self, clock: "Clock", uid: bytes, free: "Callable[..., None]") -> None:
        self.clock = clock
        self.free = free  # Unloads the code that nothing needs but what it is given.
        self.seed = crc32(uid)
        # These come first: after a power cut in a rename, littlefs hides a file of that folder
        # until the next call that may write.
        for folder in (DATA, journal.FOLDER, GAMES):
            try:
                os.mkdir(folder)
            except OSError:
                pass
        self.damaged: list[str] = []  # The last file found so, until the wearer is told.
        self.settings: Json = load("store.settings").read(self.salvage)
        self.journal = journal.Journal()
        self.open: OpenGame | None = None
        self.roster: Squad | None = None  # Only while something needs it.
        self.free_bytes: int | None = None  # Measuring reads every folder, so it is put off.
        self.upload: Upload | None = None
        self.began = 0  # What the clock's seconds were at the game's second 0.
        self._next_number: list[int] = []

    @property
    def game(self) -> "Game | None":
        return self.open.game if self.open else None

    @property
    def salvage(self) -> "Salvage":
        salvage: Salvage = load("store.files").Salvage(self.damaged)
        return salvage

    def team(self) -> "Team":
        team: Team = load("team").Team(self)
        return team

    def squad(self) -> "Squad":
        return self.roster or self.team().roster

    def archive(self) -> "Archive":
        archive: Archive = load("store.archive").Archive(self.salvage, self._next_number)
        return archive

    def now(self) -> int:
        """Seconds since the open game began."""
        return min(self.clock.seconds() - self.began, records.MOST_SECONDS)

    def do(self, command: "Json", once_saved: "Callable[[], None] | None" = None) -> str:
        """Carries out a command on the open game, and returns the word for what happened.

        `once_saved` is called when the event is on flash, before the rules move on.
        """
        name, found = command["cmd"], self.open
        if not found or name not in found.game.COMMANDS:
            raise Refused(load("trouble").unknown(name, found))
        game = found.game
        check_keys(command, game.COMMANDS[name])
        if name == "nextGame":
            load("filing").start(self, found.sport, game.follow_up())
            return "saved"
        if self.journal.size > journal.MOST_BYTES:
            raise Refused("this game's journal is full: start a new game")
        kind, data = game.plan_undo() if name == "undo" else game.plan(command, self.now())
        return self.record(kind, data, once_saved)

    def record(
        self, kind: int, data: bytes, once_saved: "Callable[[], None] | None" = None
    ) -> str:
        found, now = self.open, self.now()
        assert found
        self.journal.append(records.pack(kind, now, data))
        found.seconds = now
        if once_saved:
            once_saved()
        if kind == UNDO:
            meanwhile(_REPLAY_MS * found.game.undo_steps())
        news, lineup = found.game.apply(kind, now, data), found.game.lineup
        if kind == UNDO and lineup and lineup.overdrawn():
            self.team().settle()
        return news

    def pass_time(self) -> str:
        event = self.open.game.due(self.now()) if self.open else None
        return self.record(*event) if event else ""

    def shelve(self) -> tuple[int, int]:
        """Forgets the game and the roster. `opening.take_down` needs what this returns."""
        ticket = self.open.id if self.open else -1, self.began
        self.journal.close()
        if self.roster:
            self.roster.players.clear()  # A stale pointer to the game would keep them all.
        self.open = self.roster = None
        return ticket

    def change_settings(self, given: "Json") -> None:
        load("store.settings").change(self.settings, given)
        if self.roster:
            self.team().attach()

    def tidy(self) -> None:
        try:
            if self.open:
                self.journal.tidy()
        except OSError:
            pass  # It only saves time; the next event meets the error, and reports it.

    def drop_upload(self) -> None:
        upload, self.upload = self.upload, None
        if upload:
            upload.file.close()

    def low_on_room(self) -> bool:
        return self.free_bytes is not None and self.free_bytes < LOW_BYTES
