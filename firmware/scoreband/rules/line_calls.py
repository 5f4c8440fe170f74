"""Checks changes to the coming line, and turns each into an event."""

from scoreband.rules.fields import Refused, to_json
from scoreband.rules.game import ARRIVAL, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Json
    from scoreband.rules.lineup import Lineup
    from scoreband.rules.squad import Player


def plan_arrival(
    lineup: "Lineup", player: "Player", peers: "list[Player]"
) -> tuple[int, bytes] | None:
    """The event that ranks a late arrival level with the least-played of their gender."""
    mixed = lineup.call()[2][1]
    places = [peer.place for peer in peers if peer.gender == player.gender or not mixed]
    if lineup.in_game and lineup.points() and places:
        return ARRIVAL, bytes([player.place] + places)
    return None


def plan_line(lineup: "Lineup", command: "Json") -> tuple[int, bytes]:
    ids = command.get("line")
    if ids is None:
        return LINE, b""
    side = sum(lineup.call()[2])
    if not isinstance(ids, list) or len(ids) > side:
        raise Refused(f"line must be a list of at most {side} player ids")
    places = []
    for one in ids:
        place = lineup.find(one) if isinstance(one, str) and "\t" not in one else -1
        if place < 0 or not (lineup.player(place) or place in list(lineup.line()[1:])):
            raise Refused(f"no player has the id {to_json(one)}")
        if place in places:
            raise Refused(lineup.cast[place].partition("\t")[2] + " is on the line twice")
        places.append(place)
    return LINE, lineup.as_line(places)
