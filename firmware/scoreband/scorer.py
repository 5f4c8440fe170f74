"""The one path for keys and serial alike: the rules check, the journal stores, then it counts."""

import os
from binascii import crc32
from io import BytesIO

from scoreband import sports
from scoreband.rules.fields import Refused, check_keys, to_json
from scoreband.rules.game import LINE, UNDO
from scoreband.store import archive, files, journal, records, saved, settings
from scoreband.store.saved import Saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.hardware import Clock
    from scoreband.link.transfer import Upload
    from scoreband.rules.fields import Json
    from scoreband.rules.game import Game
    from scoreband.team import Team

# Nothing new may eat into the reserve, which sees the open game through to its filing.
RESERVE_BYTES = 96 * 1024
LOW_BYTES = 320 * 1024
_SECTOR_BYTES = 4096


class Scorer:
    def __init__(self, clock: "Clock", uid: bytes) -> None:
        self.clock = clock
        self._seed = crc32(uid)
        present = files.names(".")
        for folder in (settings.FOLDER, journal.FOLDER, archive.FOLDER):
            if folder not in present:
                os.mkdir(folder)
        self.salvage = files.Salvage()
        self.settings = settings.Settings(self.salvage)
        self.archive = archive.Archive(self.salvage)
        self.journal = journal.Journal()
        self.open: Saved | None = None
        self.free_bytes: int | None = None  # Measuring reads every folder, so it is put off.
        self.upload: Upload | None = None
        self._team: Team | None = None
        self._began = 0  # What the clock's seconds were at the game's second 0.

    @property
    def game(self) -> "Game | None":
        return self.open.game if self.open else None

    def team(self) -> "Team":
        if not self._team:
            self._team = sports.load("team").Team(self)
            assert self._team
            self._team.attach()
        return self._team

    def resume(self) -> None:
        self.open = None
        stream, gap = self.journal.load()
        if not stream:
            return
        try:
            found = Saved(stream).checked()
        except ValueError:
            self.set_aside(stream)
            return
        if records.seal(stream):
            self._finish_filing(found.tally, found.follower)
            return
        if (gap or found.damage) and self.salvage.set_aside(journal.FOLDER, (stream,)):
            whole = records.scan(BytesIO(stream), [])
            # Part of a damaged seal's bundle may have survived it.
            kept = (records.pack(*one) for one in whole if one[0] <= records.CAST)
            self.journal.restart(b"".join(kept))
        self._take(found)

    def reload(self) -> None:
        """Forgets all that is in memory, and reads it from the flash again."""
        self.journal.close()
        self._team = self.free_bytes = None
        elapsed = self.open and (self.open.id, self._began)
        self.resume()
        if elapsed and self.open and self.open.id == elapsed[0]:
            self._began = elapsed[1]

    def tidy(self) -> None:
        try:
            if self.open:
                self.journal.tidy()
        except OSError:
            pass  # It only saves time; the next event meets the error, and reports it.

    def unload_unused(self) -> None:
        found = self.open
        unused = [sport for sport in sports.SPORTS if not found or sport != found.sport]
        sports.unload(*["rules." + sport for sport in unused if sport != "lines"])
        sports.unload(*["ui." + sport for sport in unused])

    def set_aside(self, stream: bytes) -> None:
        """Moves a game that cannot be opened out of the way."""
        if self.salvage.set_aside(journal.FOLDER, (stream,)):
            self.journal.restart(b"")

    def _take(self, found: Saved | None) -> None:
        self.open = found
        if found:
            date = self.clock.date()
            now = max(found.latest, date - found.anchor if date and found.anchor else 0)
            self._began = self.clock.seconds() - now
            if date and not 0 < found.anchor <= date - found.latest:
                try:
                    self._anchor(date, 0)
                except OSError:
                    pass  # A full flash must not keep the game shut.
        if self._team:
            self._team.attach()
        elif found and found.game.lineup:
            self.team()

    def now(self) -> int:
        """Seconds since the open game began."""
        return min(self.clock.seconds() - self._began, records.MOST_SECONDS)

    def set_date(self, unix_seconds: int) -> None:
        before = self.clock.date()
        if before is not None and abs(before - unix_seconds) < 2:
            return
        found, now = self.open, self.now()
        if found:
            # A power cut in between must not read the new date against the old anchor.
            self.journal.append(saved.pack_anchor(now, 0, found.started))
        self.clock.set_date(unix_seconds)
        if found:
            self._anchor(unix_seconds, unix_seconds - before if before else 0)

    def _anchor(self, date: int, correction: int) -> None:
        found, now = self.open, self.now()
        assert found
        anchor = max(0, date - now)
        started = max(0, found.started + correction) if found.started else anchor
        self.journal.append(saved.pack_anchor(now, anchor, started))
        found.anchor, found.started = anchor, started

    def do(self, command: "Json") -> str:
        """Carries out a command on the open game, and returns the word for what happened."""
        name, game = command["cmd"], self.game
        if not (game and self.open and name in game.COMMANDS):
            if not any(name in sports.rules(sport).COMMANDS for sport in sports.SPORTS):
                raise Refused(f"unknown command {to_json(name)}")
            if not self.open:
                raise Refused("no game is open")
            raise Refused(f"{name} is not a command of the open game, {self.open.sport}")
        check_keys(command, game.COMMANDS[name])
        if name == "nextGame":
            self.start(self.open.sport, game.follow_up())
            return "saved"
        if self.journal.size > saved.MOST_BYTES:
            raise Refused("this game's journal is full: start a new game")
        return self.record(
            *(game.plan_undo() if name == "undo" else game.plan(command, self.now()))
        )

    def record(self, kind: int, data: bytes) -> str:
        found, now = self.open, self.now()
        assert found
        self.journal.append(records.pack(kind, now, data))
        found.seconds = now
        news = found.game.apply(kind, now, data)
        if kind == UNDO and self._team:
            self._team.settle()
        return news

    def pass_time(self) -> str:
        event = self.open.game.due(self.now()) if self.open else None
        return self.record(*event) if event else ""

    def new(self, sport: str, given: "Json") -> None:
        rules = sports.rules(sport)
        setup = rules.check_setup(given)
        self.start(sport, setup)
        if rules.NAMES in given:
            self.settings.remember_names(sport, setup[rules.NAMES])

    def change_settings(self, given: "Json") -> None:
        self.settings.change(given)
        if self._team:
            self._team.attach()

    def start(self, sport: str, setup: "Json") -> None:
        """Files the open game and opens another, as one step."""
        self.claim(3 * _SECTOR_BYTES)
        date, clock = self.clock.date(), self.clock.seconds()
        head = saved.pack_head(0, sport, setup)
        place = f"{date} {clock} {self.archive.next_number()} {self.open and self.open.id}"
        stream = saved.pack_head(crc32(head + place.encode(), self._seed), sport, setup)
        self.file(stream + (saved.pack_anchor(0, date, date) if date else b""))

    def file(self, follower: bytes = b"") -> None:
        """Closes the open game. It goes to the history unless nothing was played."""
        found = self.open
        if not found:
            stream = self.journal.load()[0]  # Only a start in safe mode leaves one unopened.
            if stream and not self.salvage.set_aside(journal.FOLDER, (stream,)):
                raise Refused("the flash is full: delete old games")
        if not found or not found.game.begun():
            self.journal.restart(follower)
            self._take(Saved(follower) if follower else None)
            return
        now, lineup = found.seconds, found.game.lineup
        last, tally, history = b"", b"", None
        self.archive.prepare(self.archive.next_number())
        if lineup:
            tally, history = self.team().closing_tally()
            # The filed game must tell its players and its last line without the roster.
            last = records.pack(LINE, now, lineup.line()) + saved.pack_cast(now, lineup.cast)
            last += records.pack(records.TALLY, now, tally)
        if follower:
            last += records.pack(records.FOLLOWER, now, follower)
        # From this one write on, the rest is finished by `resume` if the power goes.
        self.journal.join(last + found.seal(history))
        self._finish_filing(tally, follower)

    def _finish_filing(self, tally: bytes, follower: bytes) -> None:
        self.open = None
        if tally:
            self._team = None
            files.replace(settings.TALLY_PATH, (tally,))
        number = self.archive.next_number()
        place = self.archive.prepare(number)
        try:
            self.journal.restart(follower, place)
        except OSError:
            # With no room for the next game, this one must still be filed.
            follower = b""
            self.journal.restart(follower, place)
        self.archive.filed(number)
        self._take(Saved(follower) if follower else None)

    def delete(self, number: int) -> None:
        self.archive.delete(number)
        if self.free_bytes is not None:
            self.free_bytes += _SECTOR_BYTES

    def drop_upload(self) -> None:
        upload, self.upload = self.upload, None
        if upload:
            upload.file.close()

    def measure(self) -> int:
        space = os.statvfs(".")
        self.free_bytes = space[1] * space[4]
        return self.free_bytes

    def claim(self, size: int) -> None:
        """Refuses what would eat into the reserve. The estimate errs low, and is then measured."""
        free = self.free_bytes
        if free is None or free - size < LOW_BYTES:
            free = self.measure()
        if free - size < RESERVE_BYTES:
            raise Refused("the flash is full: dump the games, then delete old ones")
        self.free_bytes = free - size

    def low_on_room(self) -> bool:
        return self.free_bytes is not None and self.free_bytes < LOW_BYTES
