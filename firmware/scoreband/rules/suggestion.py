"""Who deserves the next point."""

from scoreband.rules.squad import AVAILABLE, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.lineup import Lineup


def ranked(lineup: "Lineup") -> list[Player]:
    """Every available player, the most deserving first."""
    # A matching preference comes first, then either.
    prefs = (2, 0, 1) if lineup.call()[0] else (0, 2, 1)
    tired, rows, players = _tired(lineup), [], lineup.squad.players
    counts, credit, last_point = lineup.counts, lineup.credit, lineup.last_point
    for order, player in enumerate(players):
        traits, place = player.traits, player.place
        if traits & AVAILABLE:
            # Two small numbers sort much faster than a tuple of all six keys.
            played = counts[place] + credit[place] if lineup.in_game else 0
            total, last = max(0, player.points + counts[place]), last_point[place]
            lateness = 100 + last if last else traits >> 7
            rows.append(
                (
                    (place in tired) << 28 | played << 15 | total,
                    prefs[traits >> 4 & 3] << 24 | lateness << 8 | order,
                )
            )
    rows.sort()
    return [players[row[1] & 255] for row in rows]


def _tired(lineup: "Lineup") -> set[int]:
    points, run = lineup.points(), lineup.most_in_a_row
    if not 0 < run <= points:
        return set()
    tired = set(lineup.point(points - 1)[2][1:])
    for index in range(points - run, points - 1):
        tired &= set(lineup.point(index)[2][1:])
    return tired


def suggest(lineup: "Lineup", kept: list[int], most: int = 7) -> bytes:
    """Adds up to `most` players to `kept`, never filling in from the other gender."""
    needs = lineup.call()[2]
    mixed, room = needs[1] > 0, list(needs)
    for place in kept:
        room[mixed and lineup.is_fmp(place)] -= 1
    most = min(most, sum(room))
    added: list[Player] = []
    bench = []
    for player in ranked(lineup):
        fmp = mixed and player.traits & 1
        if player.place in kept:
            continue
        if room[fmp] > 0 and len(added) < most:
            room[fmp] -= 1
            added.append(player)
        else:
            bench.append(player)
    if lineup.fewest_handlers:
        on_line = added + [one for one in lineup.squad.players if one.place in kept]
        lacking = lineup.fewest_handlers - sum(_handles(player) for player in on_line)
        tired = _tired(lineup)
        for player in bench:
            if lacking > 0 and _handles(player) and player.place not in tired:
                lacking -= _swap_in(player, added, mixed)
    return lineup.as_line(kept + [player.place for player in added])


def _swap_in(handler: Player, line: list[Player], mixed: bool) -> bool:
    """Puts a handler in for the least deserving cutter of the same list."""
    for spot in range(len(line) - 1, -1, -1):
        if not _handles(line[spot]) and (line[spot].gender == handler.gender or not mixed):
            line[spot] = handler
            return True
    return False


def _handles(player: Player) -> bool:
    return player.position != "cutter"
