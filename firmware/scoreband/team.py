"""The roster as the open game sees it: playing time, and edits that leave the game intact."""

from binascii import crc32

from scoreband.rules.fields import Refused, to_json
from scoreband.rules.game import LINE
from scoreband.rules.lineup import MOST_CAST
from scoreband.rules.roster import POINTS, RATIOS, check_newcomer, check_player
from scoreband.store import saved
from scoreband.store.roster_file import Roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreband.rules.fields import Json
    from scoreband.rules.lineup import Lineup
    from scoreband.rules.roster import Player
    from scoreband.scorer import Scorer


class Team:
    def __init__(self, scorer: "Scorer") -> None:
        self._scorer = scorer
        self.lineup: Lineup | None = None
        self._stored_cast = 0  # A checksum of the cast as the journal has it.
        self._load()

    def _load(self) -> None:
        self.roster = Roster()
        self.roster.load(self._scorer.salvage)

    def attach(self) -> None:
        game, options = self._scorer.game, self._scorer.settings.values
        lineup = game.lineup if game else None
        if lineup and lineup is not self.lineup:
            self._stored_cast = _checksum(lineup.cast)
        self.lineup = lineup
        if lineup:
            lineup.fewest_handlers = options["minHandlers"]
            lineup.most_in_a_row = options["maxInRow"]
            lineup.join(self.roster)
            self.settle()

    def in_game(self, player: "Player") -> int:
        return self.lineup.counts[player.place] if self.lineup else 0

    def total(self, player: "Player") -> int:
        return min(player.points + self.in_game(player), POINTS[-1])

    def settle(self) -> None:
        """Undo never takes a player below 0, and the next point then counts from there."""
        below = [player for player in self.roster.players if self.total(player) < 0]
        for player in below:
            player.points = -self.in_game(player)
        if below:
            self.roster.save_tally()

    def standings(self) -> list[tuple[int, int]]:
        """Each player's points and recency, the open game included."""
        players, lineup = self.roster.players, self.lineup
        late = [lineup.lateness(player) if lineup else player.recency for player in players]
        order = sorted(set(late) | {0})
        return [(self.total(player), order.index(one)) for player, one in zip(players, late)]

    def next_point(self, exported: bool = False) -> tuple[str, str]:
        """The line caller's context and ratio mode. A roster file has no ABBA, only its ratio."""
        found = self._scorer.open
        context, mode, ratio = self.roster.next_context, self.roster.next_ratio, RATIOS[0]
        if found and found.sport == "lines":
            state = found.game.state()
            context, mode, ratio = state["context"], state["ratioMode"], state["ratio"]
        return context, ratio if exported and mode == "abba" else mode

    def skipped(self) -> tuple[int, int]:
        """The open game's points that the history leaves out, since a push replaced them."""
        found, skipped = self._scorer.open, self.roster.skipped
        return skipped[1:] if found and found.id == skipped[0] else (0, 0)

    def snapshot(self) -> bytes:
        """The tally as it would be with the open game filed."""
        after = Roster()
        after.players, after.edition = self.roster.players, self.roster.edition
        after.next_context, after.next_ratio = self.next_point()
        after.last_ratio = self.lineup.last_ratio() if self.lineup else self.roster.last_ratio
        after.continued = self.roster.continued or bool(self.lineup)
        return after.tally(self.standings())

    def closing_tally(self) -> tuple[bytes, list[int]]:
        return self.snapshot(), [self.roster.history] + list(self.skipped())

    def on_line(self, player: "Player") -> bool:
        game = self._scorer.game
        if not self.lineup or not game or game.complete:
            return False
        return player.place in list(self.lineup.line()[1:])

    def replace_on_line(self, player: "Player") -> None:
        lineup = self.lineup
        assert lineup
        kept = [place for place in lineup.line()[1:] if place != player.place]
        self._scorer.record(LINE, lineup.suggest(kept, 1))

    def set_available(self, player: "Player", available: bool) -> None:
        def change() -> None:
            player.available = available

        self.change(change, tally_only=True)

    def reset_points(self) -> None:
        def change() -> None:
            for player in self.roster.players:
                player.points = -self.in_game(player)

        self.change(change, tally_only=True)

    def save_player(self, player: "Player | None", fields: "Json") -> None:
        """Adds a player, or edits one's name, gender, position and preference."""
        players = self.roster.players
        identity = player.id if player else self._new_id()
        edited = check_player(dict(fields, id=identity))
        if player:
            edited.points, edited.recency = player.points, player.recency
            edited.available, edited.extra = player.available, player.extra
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
        seed = to_json([self.roster.edition, self._scorer.clock.date()])
        return "%07x" % (crc32(seed.encode()) >> 4)

    def delete(self, player: "Player") -> None:
        self.change(lambda: self.roster.players.remove(player))

    def change(
        self,
        edit: "Callable[[], None]",
        tally_only: bool = False,
        newcomers: int = 0,
        pushed: bool = False,
    ) -> None:
        """Edits the roster and saves it. Those on the field stay there while they are listed."""
        scorer, lineup, game = self._scorer, self.lineup, self._scorer.game
        playing = lineup if game and not game.complete and self.roster.players else None
        ready = [player.id for player in self.roster.players if player.available]
        if lineup and not tally_only:
            if len(lineup.cast) // 2 + newcomers > MOST_CAST:
                raise Refused(f"a game takes at most {MOST_CAST} players: start a new one")
            self._store_cast(lineup)
        # A roster pushed before the first point gets a fresh suggestion.
        if playing and not playing.chosen and (playing.points() or not pushed):
            scorer.record(LINE, playing.line())
        try:
            edit()
            if tally_only:
                self.roster.save_tally()
            else:
                self.roster.save()
        except OSError:
            self._load()
            raise
        finally:
            self.attach()
        if playing:
            self._follow_change(playing, ready, pushed)

    def _store_cast(self, lineup: "Lineup") -> None:
        # Until the roster changes, its order is the cast's, and the journal need not repeat it.
        checksum = _checksum(lineup.cast)
        if checksum != self._stored_cast:
            self._scorer.journal.join(saved.pack_cast(self._scorer.now(), lineup.cast))
            self._stored_cast = checksum

    def _follow_change(self, lineup: "Lineup", was_ready: list[str], pushed: bool) -> None:
        ready = [player for player in self.roster.players if player.available]
        peers = [player for player in ready if player.id in was_ready]
        arrivals = [player for player in ready if player not in peers]
        for player in arrivals:
            event = lineup.plan_arrival(player, peers)
            if event:
                self._scorer.record(*event)
        chosen = lineup.chosen
        if chosen:
            # After a press, the scorer is asked about an unavailable player; a push cannot ask.
            staying = [
                player.place
                for player in self.roster.players
                if player.available or not (pushed and player.id in was_ready)
            ]
            kept = [place for place in chosen[1:] if place in staying]
            line = lineup.suggest(kept, len(chosen) - 1 - len(kept) + len(arrivals))
            if line != chosen:
                self._scorer.record(LINE, line)


def _checksum(cast: list[str]) -> int:
    return crc32("\t".join(cast).encode())
