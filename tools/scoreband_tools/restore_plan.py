"""Which of a dump's games a watch has already, and where the others belong among its own."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from scoreband_tools.game_stream import Packed


@dataclass(eq=False)
class Held:
    """A game on the watch."""

    id: str
    started: int | None
    number: int = -1  # The open game has none.
    log: bytes | None = None  # Read only where the watch's list leaves a doubt.
    copy_of: Packed | None = None

    def is_behind(self) -> bool:
        """Whether the dump's game was played on from this one."""
        game = self.copy_of
        return game is not None and self.log is not None and len(self.log) < len(game.log)


def first_in_doubt(games: list[Packed], listing: list[dict[str, Any]]) -> int:
    """From this place in the watch's list on, only the logs can tell what it has.

    A game may have gone on since the dump, and games with no date can share an id.
    """
    by_id = defaultdict(list)
    for game in games:
        by_id[game.id].append(None if game.open else game.summary)
    for place, listed in enumerate(listing):
        summary = tuple(
            listed[key] for key in ("started", "complete", "result", "names", "seconds")
        )
        if listed["id"] in by_id and not (listed["started"] and by_id[listed["id"]] == [summary]):
            return place
    return len(listing)


def find_copies(games: list[Packed], held: list[Held]) -> None:
    """Logs only grow, so of two copies of a game, one's log starts with the other's."""
    by_id = defaultdict(list)
    for one in held:
        by_id[one.id].append(one)
    for related in (_same_log, _one_goes_on):
        found = {one.copy_of for one in held}
        for game in games:
            if game not in found:
                for one in by_id[game.id]:
                    if not one.copy_of and (one.log is None or related(one.log, game.log)):
                        one.copy_of = game
                        break


def _same_log(first: bytes, second: bytes) -> bool:
    return first == second


def _one_goes_on(first: bytes, second: bytes) -> bool:
    return first.startswith(second) or second.startswith(first)


def arrange(games: list[Packed], filed: list[Held]) -> list[tuple[int, Packed | Held]]:
    """Each game's number, once the missing ones are in. The watch's own only ever move up."""
    numbered: list[tuple[int, Packed | Held]] = []
    number = -1
    for game in _merge(games, filed):
        number = max(number + 1, game.number if isinstance(game, Held) else 0)
        numbered.append((number, game))
    return numbered


def _merge(games: list[Packed], filed: list[Held]) -> Iterator[Packed | Held]:
    """The watch's order stands, then the dump's, and dates settle the rest."""
    places = {one.copy_of: place for place, one in enumerate(filed) if one.copy_of}
    at = 0
    for game in games:
        if game in places:
            yield from filed[at : places[game] + 1]
            at = max(at, places[game] + 1)
            continue
        for one in filed[at:]:
            if one.copy_of or (one.started or 0) > (game.started or 0):
                break
            yield one
            at += 1
        yield game
    yield from filed[at:]
