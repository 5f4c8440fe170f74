"""`scoreband dump`: save the watch's games, roster and settings."""

import argparse
import json
from pathlib import Path
from typing import Any

from scoreband_tools.connection import OnBytes, add_port_arguments, connect
from scoreband_tools.dates import EXAMPLES, parse_date, show_date
from scoreband_tools.errors import Failure
from scoreband_tools.output import counted, open_output, say
from scoreband_tools.progress import Advance, progress
from scoreband_tools.reading import blaming
from scoreband_tools.transfer import fetch_line

_GAME_END = b'],"log":"'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: stdout")
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--last", type=int, nargs="?", const=1, metavar="N", help="only the last game, or last N"
    )
    which.add_argument("--since", metavar="DATE", help=f"only games from a date on, {EXAMPLES}")
    add_port_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    command = _command(arguments)
    with open_output(arguments.output) as file:
        with connect(arguments) as watch:
            stored = watch.info["games"]
            expected = None if "since" in command else min(stored, arguments.last or stored)
            with progress("Reading games", expected) as advance:
                line = fetch_line(watch, command, _game_counter(advance))
        dump = json.loads(line)
        file.write(line + b"\n")
    count = len(dump["games"])
    games = (
        counted(count, "game") if count == stored else f"{count:,} of {counted(stored, 'game')}"
    )
    if "since" in command:
        games += f" (since {show_date(command['since'])})"
    players = counted(len(dump["roster"]["players"]), "player")
    say(f"Dumped {games}, {players} and the settings.")
    if "since" in command and not count and stored:
        say("A game has no date if the watch did not know it, and --since then passes it over.")
    if dump["damaged"]:
        say(f"The watch has set aside {counted(len(dump['damaged']), 'damaged file')}.")


def _command(arguments: argparse.Namespace) -> dict[str, Any]:
    if arguments.since is not None:
        with blaming("--since"):
            return {"cmd": "dump", "since": max(0, parse_date(arguments.since))}
    if arguments.last is None:
        return {"cmd": "dump"}
    if arguments.last < 0:
        raise Failure("--last must be 0 or more")
    return {"cmd": "dump", "last": arguments.last}


def _game_counter(advance: Advance) -> OnBytes:
    tail = b""

    def count(piece: bytes) -> None:
        nonlocal tail
        seen = tail + piece
        advance(seen.count(_GAME_END))
        tail = seen[1 - len(_GAME_END) :]

    return count
