"""`scoreband restore`: put a dump back on a watch."""

import argparse
from pathlib import Path

from scoreband.rules.fields import fill
from scoreband.store import settings
from scoreband_tools.connection import add_port_arguments, connect
from scoreband_tools.dump_file import Dump, load_dump, pack_games
from scoreband_tools.output import say
from scoreband_tools.reading import blaming
from scoreband_tools.restoring import PARTS, Restore
from scoreband_tools.roster import check_roster


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a dump")
    parser.add_argument(
        "--replace",
        action="append",
        default=[],
        choices=PARTS,
        help="on a used watch, overwrite its roster, its settings, or games that the dump has"
        " more of; can be repeated",
    )
    add_port_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    with blaming(arguments.file):
        dump, edited = load_dump(arguments.file)
        games = pack_games(dump["games"])
        with blaming("roster"):
            roster = check_roster(dump["roster"], one_push=False)
        with blaming("settings"):
            values = fill(dump["settings"], settings.FIELDS)
    if edited:
        say("The dump has changed since the watch wrote it, but it passes every check.")
    with connect(arguments, create=True) as watch:
        restore = Restore(watch, games, roster, arguments.replace)
        restore.put_settings(values)
        restore.put_games()
        restore.put_roster(_next_ratio(dump))
    if not restore.changed:
        say("Nothing was changed: no game is missing from the watch.")


def _next_ratio(dump: Dump) -> str:
    """A roster has no word for ABBA, but an open line caller does."""
    last = dump["games"][-1] if dump["games"] else None
    if last and last["open"] and last["state"].get("ratioMode") == "abba":
        return "abba"
    return str(dump["roster"]["nextRatio"])
