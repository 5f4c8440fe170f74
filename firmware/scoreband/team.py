"""The roster as the open game sees it."""

from binascii import crc32

from scoreband.rules.squad import MOST_POINTS_PLAYED, RATIOS, Squad
from scoreband.store import roster_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.squad import Player
    from scoreband.scorer import Scorer


class Team:
    """Made afresh for each use. The scorer keeps the roster itself."""

    def __init__(self, scorer: "Scorer") -> None:
        self.scorer = scorer
        self.lineup = scorer.game.lineup if scorer.game else None
        self.roster = scorer.roster or roster_file.load(scorer.salvage)
        scorer.roster = self.roster

    def attach(self) -> None:
        """Tells the open game of the roster and of the options for its lines."""
        lineup, options = self.lineup, self.scorer.settings
        self.scorer.roster = self.roster
        if lineup:
            if lineup.stored_cast is None:
                lineup.stored_cast = cast_checksum(lineup.cast)
            lineup.fewest_handlers = options["minHandlers"]
            lineup.most_in_a_row = options["maxInRow"]
            lineup.skipped = self.skipped()
            lineup.join(self.roster)
            self.settle()

    def in_game(self, player: "Player") -> int:
        return self.lineup.counts[player.place] if self.lineup else 0

    def total(self, player: "Player") -> int:
        return min(player.points + self.in_game(player), MOST_POINTS_PLAYED)

    def settle(self) -> None:
        """Undo never takes a player below 0, and the next point then counts from there."""
        below = self.lineup.overdrawn() if self.lineup else []
        for player in below:
            player.points = -self.in_game(player)
        if below:
            roster_file.save_tally(self.roster)

    def standings(self) -> list[tuple[int, int]]:
        """Each player's points and recency, the open game included."""
        players, lineup = self.roster.players, self.lineup
        late = [lineup.lateness(player) if lineup else player.recency for player in players]
        order = sorted(set(late) | {0})
        return [(self.total(player), order.index(one)) for player, one in zip(players, late)]

    def next_point(self, exported: bool = False) -> tuple[str, str]:
        """The line caller's context and ratio mode. A roster file has no ABBA, only its ratio."""
        found = self.scorer.open
        context, mode, ratio = self.roster.next_context, self.roster.next_ratio, RATIOS[0]
        if found and found.sport == "lines":
            state = found.game.state()
            context, mode, ratio = state["context"], state["ratioMode"], state["ratio"]
        return context, ratio if exported and mode == "abba" else mode

    def skipped(self) -> tuple[int, int]:
        """The open game's points that the history leaves out, since a push replaced them."""
        found, skipped = self.scorer.open, self.roster.skipped
        return skipped[1:] if found and found.id == skipped[0] else (0, 0)

    def snapshot(self) -> bytes:
        """The tally as it would be with the open game filed."""
        after = Squad()
        after.players, after.edition = self.roster.players, self.roster.edition
        after.next_context, after.next_ratio = self.next_point()
        after.last_ratio = self.lineup.last_ratio() if self.lineup else self.roster.last_ratio
        after.continued = self.roster.continued or bool(self.lineup)
        return roster_file.pack_tally(after, self.standings())


def cast_checksum(cast: list[str]) -> int:
    checksum = 0
    for words in cast:
        checksum = crc32(words.encode() + b"\t", checksum)
    return checksum
