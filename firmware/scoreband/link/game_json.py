"""A game as the dump gives it."""

import struct
from binascii import b2a_base64

from scoreband.link.pieces import state_pieces
from scoreband.rules.fields import ordered, to_json
from scoreband.store import files, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreband.scorer import OpenGame
    from scoreband.store.files import Source
    from scoreband.store.saved import Saved

_PIECE_BYTES = 96


def game_json(saved: "Saved | OpenGame", is_open: bool, *sources: "Source") -> "Iterator[str]":
    game = saved.game
    yield from _head(saved, is_open)
    if game.lineup:
        yield ',"cast":['
        for place, words in enumerate(game.lineup.cast):
            player_id, _, name = words.partition("\t")
            yield '%s{"id":%s,"name":%s}' % (
                "," if place else "",
                to_json(player_id),
                to_json(name),
            )
        yield "]"
    yield ',"' + game.PLAYS + '":['
    comma = ""
    for play in game.plays(saved.started):
        yield comma
        yield play
        comma = ","
    yield '],"log":"'
    log = bytearray()
    for kind, now, data in files.scan([], *sources):
        if kind < records.HEAD:
            log += struct.pack("<BIB", kind, now, len(data) & 255)
            log += data
        if len(log) >= _PIECE_BYTES:
            whole = len(log) - len(log) % 3  # So that the pieces' base64 joins up.
            yield _base64(log[:whole])
            log[:whole] = b""
    yield _base64(log) + '"}'


def _base64(data: bytearray) -> str:
    return b2a_base64(data, newline=False).decode()  # type: ignore[arg-type]


def _head(saved: "Saved | OpenGame", is_open: bool) -> "Iterator[str]":
    game, setup = saved.game, saved.game.current_setup()
    head = ordered(
        ("id", "%08x" % saved.id),
        ("game", saved.sport),
        ("open", is_open),
        ("started", saved.started or None),
        ("seconds", saved.seconds),
    )
    yield to_json(head)[:-1]
    yield ',"setup":' + to_json(setup)
    yield ',"state":'
    yield from state_pieces(game.state())
    if setup != game.setup:
        yield ',"firstSetup":' + to_json(game.setup)
