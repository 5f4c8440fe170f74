"""The `scoreband` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import sys
from importlib import import_module

from scoreband import VERSION
from scoreband_tools.errors import Failure

COMMANDS = {
    "sim": "run the watch in a window, in the terminal or from a script",
    "install": "put Scoreband on a board",
    "dump": "save the watch's games, roster and settings as JSON",
    "restore": "put a dump back on a watch",
    "delete": "delete saved games from the watch",
    "roster": "send a roster to the watch, or fetch it",
    "report": "turn a dump into a web page or a spreadsheet",
    "info": "show the watch's board, battery, free flash and crash log",
    "bench": "measure speed, flash wear, memory and battery life",
}


def main(argv: list[str] | None = None, watch: object = None) -> int:
    """`watch` is a running simulated one, for `--sim` to use."""
    words = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(prog="scoreband", description="A scorer for your wrist.")
    parser.add_argument("--version", action="version", version=VERSION)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that none pays for another's libraries.
        if words[:1] == [name]:
            module = import_module(f"scoreband_tools.commands.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    arguments = parser.parse_args(words, argparse.Namespace(watch=watch))
    try:
        arguments.run(arguments)
    except Failure as failure:
        return _fail(str(failure))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return _fail("interrupted")
    return 0


def _fail(message: str) -> int:
    print(f"scoreband: {message}", file=sys.stderr)
    return 1
