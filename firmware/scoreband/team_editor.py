"""Edits of the roster, which leave the open game and its undo intact."""

from binascii import crc32

from scoreband import meanwhile
from scoreband.modules import load
from scoreband.rules.fields import Refused, to_json
from scoreband.rules.game import LINE
from scoreband.rules.lineup import MOST_CAST
from scoreband.rules.suggestion import suggest
from scoreband.store import files, roster_file
from scoreband.team import Team, cast_checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.rules.fields import Json
    from scoreband.rules.lineup import Lineup
    from scoreband.rules.squad import Player


class TeamEditor(Team):
    def on_line(self, player: "Player") -> bool:
        game = self.scorer.game
        if not self.lineup or not game or game.complete:
            return False
        return player.place in list(self.lineup.line()[1:])

    def replace_on_line(self, player: "Player") -> None:
        lineup = self.lineup
        assert lineup
        kept = [place for place in lineup.line()[1:] if place != player.place]
        self.scorer.record(LINE, suggest(lineup, kept, 1))

    def set_available(self, player: "Player", available: bool) -> None:
        def change() -> None:
            player.stand(available, player.recency)

        self.change(change, tally_only=True)

    def reset_points(self) -> None:
        def change() -> None:
            for player in self.roster.players:
                player.points = -self.in_game(player)

        self.change(change, tally_only=True)

    def save_player(self, player: "Player | None", fields: "Json") -> None:
        """Adds a player, or edits one's name, gender, position and preference."""
        from scoreband.rules.roster import check_newcomer, check_player

        players = self.roster.players
        identity = player.id if player else self._new_id()
        edited = check_player(dict(fields, id=identity))
        if player:
            edited.points = player.points
            edited.stand(player.available, player.recency)
            if player.extra:
                edited.extra = player.extra
        else:
            check_newcomer(edited, players)

        def change() -> None:
            if player:
                players[players.index(player)] = edited
            else:
                players.append(edited)

        self.change(change, newcomers=player is None)

    def _new_id(self) -> str:
        # Editions never repeat, so no deleted player's history falls to a new one.
        seed = to_json([self.roster.edition, self.scorer.clock.date()])
        return "%07x" % (crc32(seed.encode()) >> 4)

    def delete(self, player: "Player") -> None:
        self.change(lambda: self.roster.players.remove(player))

    def change(
        self,
        edit: "Callable[[], None]",
        tally_only: bool = False,
        newcomers: int = 0,
        pushed: bool = False,
        mend_line: bool = True,
    ) -> None:
        """Edits the roster and saves it. Those on the field stay there while they are listed."""
        meanwhile(files.CHANGE_MS)
        scorer, lineup, game = self.scorer, self.lineup, self.scorer.game
        playing = lineup if game and not game.complete and self.roster.players else None
        ready = [one.place for one in self.roster.players if one.available]
        if lineup and not tally_only:
            if len(lineup.cast) + newcomers > MOST_CAST:
                raise Refused(f"a game takes at most {MOST_CAST} players: start a new one")
            self._store_cast(lineup)
        # A roster pushed before the first point gets a fresh suggestion.
        if playing and not playing.chosen and (playing.points() or not pushed):
            scorer.record(LINE, playing.line())
        try:
            edit()
            arrivals = self._credit_arrivals(playing, ready) if playing else 0
            if tally_only:
                roster_file.save_tally(self.roster)
            else:
                roster_file.save(self.roster)
        except OSError:
            self.roster = roster_file.load(scorer.salvage)
            raise
        finally:
            self.attach()
        if playing and mend_line:
            self._follow_change(playing, ready, pushed, arrivals)

    def _store_cast(self, lineup: "Lineup") -> None:
        # Until the roster changes, its order is the cast's, and the journal need not repeat it.
        checksum = cast_checksum(lineup.cast)
        if checksum != lineup.stored_cast:
            self.scorer.journal.join(
                *load("store.saved").pack_cast(self.scorer.now(), lineup.cast)
            )
            lineup.stored_cast = checksum

    def _credit_arrivals(self, lineup: "Lineup", was_ready: list[int]) -> int:
        # Ahead of the save, since a credit is harmless to a player who then never arrives.
        lineup.join(self.roster)
        ready = [player for player in self.roster.players if player.available]
        peers = [player for player in ready if player.place in was_ready]
        for player in ready:
            if player not in peers:
                event = load("rules.line_calls").plan_arrival(lineup, player, peers)
                if event:
                    self.scorer.record(*event)
        return len(ready) - len(peers)

    def _follow_change(
        self, lineup: "Lineup", was_ready: list[int], pushed: bool, arrivals: int
    ) -> None:
        chosen = lineup.chosen
        if chosen:
            # After a press, the scorer is asked about an unavailable player; a push cannot ask.
            staying = [
                player.place
                for player in self.roster.players
                if player.available or not (pushed and player.place in was_ready)
            ]
            kept = [place for place in chosen[1:] if place in staying]
            line = suggest(lineup, kept, len(chosen) - 1 - len(kept) + arrivals)
            if line != chosen:
                self.scorer.record(LINE, line)
