"""`scoreband sim`: run the watch in a window, in the terminal or from a script."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from scoreband_sim.flash import DEFAULT_BOARD, default_folder, read_label
from scoreband_sim.image import BOARDS
from scoreband_sim.port import show_crash
from scoreband_sim.script import run_script
from scoreband_sim.watch import Watch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", choices=BOARDS, help=f"default: the flash's own, or {DEFAULT_BOARD}")
    add("--flash", type=Path, metavar="DIR", help="the folder that keeps the watch's flash")
    add("--micropython", action="store_true", help="run on real MicroPython and littlefs")
    add("--empty", action="store_true", help="with --micropython: a board with no firmware on it")
    add("--script", metavar="FILE", help="run these steps with no window; - is stdin")


def run(arguments: argparse.Namespace) -> None:
    label = read_label(arguments.flash) if arguments.flash else None
    board = arguments.board or (label.board if label else DEFAULT_BOARD)
    flash = arguments.flash or default_folder(board, arguments.micropython)
    options = {"empty": arguments.empty, "on_crash": show_crash}
    source = (
        nullcontext(sys.stdin.buffer) if arguments.script == "-" else open(arguments.script, "rb")
    )
    with source as lines, Watch(board, flash, arguments.micropython, **options) as watch:
        run_script(watch, lines, sys.stdout.buffer)
