"""Puts a dump on a watch.

Each step is whole or absent, and none makes the watch look used to a later one: so a restore
that was cut short ends, when it is run again, as it would have.
"""

from collections.abc import Container

from scoreband_tools.connection import Connection
from scoreband_tools.dump_file import Dump
from scoreband_tools.game_stream import Packed, played_log, plays
from scoreband_tools.output import counted, say
from scoreband_tools.progress import progress
from scoreband_tools.restore_history import split_history
from scoreband_tools.restore_plan import Held, arrange, find_copies, first_in_doubt
from scoreband_tools.roster import Roster, newest_that_fit, push_roster
from scoreband_tools.transfer import fetch, upload

PARTS = ("games", "roster", "settings")


class Restore:
    def __init__(
        self, watch: Connection, games: list[Packed], roster: Roster, replace: Container[str]
    ) -> None:
        """Reads the watch, and changes nothing."""
        self._watch, self._games, self._wanted, self._replace = watch, games, roster, replace
        self.changed = False
        self._survey()
        self._had_games = bool(self._filed)
        self._split = split_history(roster["history"], games if self._no_roster else [])

    def _survey(self) -> None:
        listing = fetch(self._watch, {"cmd": "games"})
        filed, is_open = listing["games"], listing["state"] is not None
        doubtful = len(filed) - first_in_doubt(self._games, filed)
        own = fetch(self._watch, {"cmd": "dump", "last": doubtful + is_open})
        self._settings, self._roster = own["settings"], own["roster"]
        self._filed = [Held(one["id"], one["started"], one["number"]) for one in filed]
        self._open: Held | None = None
        played = lined_points = 0
        unread = reversed(self._filed)
        for game in reversed(own["games"]):
            log = played_log(game)
            if game["open"]:
                self._open = Held(game["id"], game["started"], log=log)
                played = len(plays(game))
                lined_points = played if "cast" in game else 0
            elif listed := next((one for one in unread if one.id == game["id"]), None):
                listed.log = log
        self._held = self._filed + ([self._open] if self._open else [])
        find_copies(self._games, self._held)
        # The open game's points are in the history with or without a roster.
        roster = self._roster
        self._no_roster = not roster["players"] and len(roster["history"]) <= lined_points
        self._empty = self._no_roster and not filed and not played

    def put_settings(self, settings: Dump) -> None:
        if self._watch.time_zone_set:
            settings = {key: value for key, value in settings.items() if key != "utcOffsetMin"}
        if settings.items() <= self._settings.items():
            return
        if self._empty or "settings" in self._replace:
            self._watch.request({"cmd": "settings", **settings})
            self._did("Restored the settings.")
        else:
            say("Kept the watch's own settings: --replace settings takes the dump's.")

    def put_games(self) -> None:
        self._make_way()
        games, opening = self._games, None
        present = {one.copy_of for one in self._held}
        if games and games[-1].open and games[-1] not in present:
            last = games[-1]
            # Its points count towards whatever roster it is opened with.
            if not self._open and (self._takes_roster() or not last.has_lines):
                games, opening = games[:-1], last
            elif last.begun:
                say("The game in progress goes in as a saved game: this watch is in use.")
            else:
                games = games[:-1]
        self._file([game for game in games if not (self._open and game is self._open.copy_of)])
        if opening:
            stream = opening.open_stream(self._watch.request({"cmd": "info"})["unix"])
            with progress("Sending the open game", len(stream)) as advance:
                upload(self._watch, stream, {"cmd": "putGame"}, advance)
            self._did("Reopened the game in progress.")
            if opening.has_lines:
                self._roster = {}  # It now counts that game, so it is no longer as it was read.

    def put_roster(self, next_ratio: str) -> None:
        roster, history = self._wanted, self._wanted["history"]
        if self._roster in (roster, roster | {"history": newest_that_fit(history)}):
            return
        if self._takes_roster():
            self._push(roster | {"nextRatio": next_ratio})
            self._did(f"Restored the roster of {counted(len(roster['players']), 'player')}.")
        elif roster["players"]:
            say("Kept the watch's own roster: --replace roster takes the dump's.")

    def _push(self, roster: Roster) -> None:
        history, (earlier, games, telling) = roster["history"], self._split
        if games and newest_that_fit(earlier + telling) == earlier + telling:
            push_roster(
                self._watch, roster | {"history": earlier + telling}, restored=len(earlier)
            )
            # Games that were there already may be linked to the history, or may not.
            if not self._had_games or self._history_on_watch() == history:
                return
        kept = newest_that_fit(history)
        push_roster(self._watch, roster | {"history": kept})
        if len(kept) < len(history):
            share = f"{len(kept):,} of the {len(history):,}"
            say(f"The watch takes only the newest {share} history entries.")

    def _history_on_watch(self) -> object:
        return fetch(self._watch, {"cmd": "roster"})["roster"]["history"]

    def _takes_roster(self) -> bool:
        return self._no_roster or "roster" in self._replace

    def _make_way(self) -> None:
        """Clears away a game that was set up but never played, and earlier copies if asked."""
        behind = [one for one in self._held if one.is_behind()]
        if behind and "games" not in self._replace and not self._empty:
            count = counted(len(behind), "game")
            say(f"Kept {count} that the dump has more of: --replace games takes the dump's.")
            return
        unplayed = self._open and self._empty and not self._open.copy_of
        if self._open in behind or (unplayed and any(game.open for game in self._games)):
            self._watch.request({"cmd": "reset"})
            self._survey()
        for one in [one for one in self._filed if one.is_behind()]:
            self._watch.request({"cmd": "deleteGame", "number": one.number, "id": one.id})
            self._filed.remove(one)
            self._held.remove(one)

    def _file(self, games: list[Packed]) -> None:
        numbered = arrange(games, self._filed)
        missing = {
            to: game.linked_stream() if game in self._split.games else game.filed_stream
            for to, game in numbered
            if isinstance(game, Packed)
        }
        if not missing:
            return
        moving = [
            (one.number, to) for to, one in numbered if isinstance(one, Held) and one.number != to
        ]
        with progress("Making room", len(moving)) as advance:
            # From the top down, so that the order holds at every step.
            for number, to in reversed(moving):
                self._watch.request({"cmd": "moveGame", "number": number, "to": to})
                advance(1)
        with progress("Sending games", sum(map(len, missing.values()))) as advance:
            for number, stream in missing.items():
                upload(self._watch, stream, {"cmd": "putGame", "number": number}, advance)
        self._did(f"Added {counted(len(missing), 'saved game')}.")

    def _did(self, what: str) -> None:
        self.changed = True
        say(what)
