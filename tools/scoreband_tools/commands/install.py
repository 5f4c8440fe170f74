"""`scoreband install`: put the firmware on a board, and see that it answers."""

import argparse
import sys
from pathlib import Path

from scoreband import VERSION
from scoreband_sim.image import BOARDS, compiled
from scoreband_tools.connection import Connection, add_port_argument
from scoreband_tools.errors import Failure
from scoreband_tools.install import micropython
from scoreband_tools.install.files import update_files
from scoreband_tools.install.remote import stop_at_repl
from scoreband_tools.ports import find_port, open_transport
from scoreband_tools.wire import Wire


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", required=True, choices=BOARDS)
    add_port_argument(parser)
    parser.add_argument(
        "--image",
        type=Path,
        metavar="FILE",
        help="erase the board and flash this MicroPython first",
    )
    parser.add_argument("--yes", action="store_true", help="with --image: erase without asking")


def run(arguments: argparse.Namespace) -> None:
    files = compiled(arguments.board)
    port = arguments.port or find_port()
    if arguments.image:
        micropython.flash(arguments.image, port, confirmed=arguments.yes)
    with open_transport(port) as transport:
        with stop_at_repl(transport, just_flashed=bool(arguments.image)) as remote:
            micropython.check(remote, files["/board.mpy"])
            print(update_files(remote, files), file=sys.stderr)
        watch = Connection(Wire(transport.serial), restart=True)
        watch.set_clock()
    running = watch.info["version"], watch.info["board"]
    if running != (VERSION, arguments.board):
        raise Failure("the board answers as Scoreband {} on {}: install again".format(*running))
    print(f"Scoreband {VERSION} is running on the {arguments.board} at {port}.", file=sys.stderr)
