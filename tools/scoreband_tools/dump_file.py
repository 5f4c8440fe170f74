"""Reads a dump, as `scoreband dump` saved it, as a terminal captured it, or as it was edited."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jsonschema_rs

from scoreband.store.records import FORMAT
from scoreband_sim.image import ROOT
from scoreband_tools.errors import Failure
from scoreband_tools.game_stream import Game, Packed
from scoreband_tools.reading import (
    blaming,
    check_utf8,
    checksum_holds,
    excerpt,
    parse_json,
    read_text,
)

Dump = dict[str, Any]

SCHEMA_PATH = ROOT / "docs" / "dump.schema.json"
MOST_MB = 200
_REPLY_START = '{"ok":true,"format":'


def read_dump(path: Path) -> Dump:
    """The dump fits the schema, and each game agrees with its own log."""
    with blaming(path):
        dump, edited = load_dump(path)
        # The watch's own word needs no replay.
        if edited:
            pack_games(dump["games"])
    return dump


def load_dump(path: Path) -> tuple[Dump, bool]:
    """A dump that fits the schema, and whether it differs from what the watch wrote."""
    text = _find_dump(read_text(path, MOST_MB))
    dump: Dump = parse_json(text, _whole_if_possible)
    _check_format(dump)
    _check_shape(dump)
    return dump, not checksum_holds(text.strip().encode())


def pack_games(games: list[Game]) -> list[Packed]:
    packed = []
    for index, game in enumerate(games):
        with blaming(_game_label(index, game)):
            if game["open"] and index < len(games) - 1:
                raise Failure("open is true, but only the last game can be open")
            packed.append(Packed(game))
    return packed


def _find_dump(text: str) -> str:
    """In a capture, that is the last line which the watch began as a dump."""
    start = text.rfind(_REPLY_START)
    if start < 0:
        check_utf8(text)
        if not text.lstrip().startswith("{") or not re.search('"(format|games)"', text):
            raise Failure("this is not a Scoreband dump")
        return text
    # A terminal may have wrapped the line, or added to its end. The checksum tells if so.
    unwrapped = text[start:].replace("\r", "").replace("\n", "")
    whole = unwrapped[: unwrapped.find("}", unwrapped.find(',"crc32":')) + 1]
    if checksum_holds(whole.encode(errors="surrogateescape")):
        return whole
    line, *rest = re.split("[\r\n]", text[start:], maxsplit=1)
    # An editor may have broken the line.
    edited = start == 0 and '"crc32"' not in line and rest and rest[0].rstrip().endswith("}")
    return text if edited else line


def _whole_if_possible(text: str) -> int | float:
    """To JSON and its schema 3.0 is an integer, and some editors write every number so."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _check_format(dump: Dump) -> None:
    version = dump.get("format")
    if type(version) is int and version > FORMAT:
        raise Failure(
            f"this dump has format {version}, which is newer than this scoreband's {FORMAT}:"
            " upgrade scoreband"
        )
    if "games" not in dump and "roster" not in dump:
        raise Failure("this is not a Scoreband dump")


def _check_shape(dump: Dump) -> None:
    schema = json.loads(SCHEMA_PATH.read_bytes())
    try:
        jsonschema_rs.validate(schema, dump, mask="it")
    except jsonschema_rs.ValidationError as error:
        raise Failure(_describe(dump, error.instance_path, error.message))
    except ValueError as error:
        raise Failure(f"this is not a Scoreband dump: {error}")


def _describe(dump: Dump, path: Sequence[str | int], cause: str) -> str:
    value: Any = dump
    for step in path:
        value = value[str(step) if isinstance(value, dict) else step]
    if cause.startswith("it "):
        cause = excerpt(value) + cause[2:]
    places = []
    if len(path) > 1 and path[0] == "games":
        places.append(_game_label(int(path[1]), dump["games"][path[1]]))
        path = path[2:]
    if path:
        key = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        places.append(key.lstrip("."))
    return ": ".join([*places, cause])


def _game_label(index: int, game: object) -> str:
    game_id = game.get("id") if isinstance(game, dict) else None
    return f"game {index + 1}" + (f" (id {excerpt(game_id)})" if game_id else "")
