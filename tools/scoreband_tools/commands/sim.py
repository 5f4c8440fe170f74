"""`scoreband sim`: run the watch in a window, in the terminal or from a script."""

import argparse
import signal
import sys
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from functools import partial
from pathlib import Path

from scoreband_sim.flash import DEFAULT_BOARD, default_folder, read_label
from scoreband_sim.image import BOARDS
from scoreband_sim.listen import Listener
from scoreband_sim.live import Live
from scoreband_sim.port import show_crash
from scoreband_sim.script import run_script
from scoreband_sim.watch import Watch
from scoreband_tools.errors import Failure

FrontEnd = Callable[[Live], None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", choices=BOARDS, help=f"default: the flash's own, or {DEFAULT_BOARD}")
    add("--flash", type=Path, metavar="DIR", help="the folder that keeps the watch's flash")
    add("--micropython", action="store_true", help="run on real MicroPython and littlefs")
    add("--empty", action="store_true", help="with --micropython: a board with no firmware on it")
    add("--listen", type=int, metavar="PORT", help="serve the serial line on 127.0.0.1:PORT")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--script", metavar="FILE", help="run these steps with no window; - is stdin")
    add("--terminal", action="store_true", help="use the terminal even if there is a display")
    add("--headless", action="store_true", help="with --listen: show nothing")


def run(arguments: argparse.Namespace) -> None:
    label = read_label(arguments.flash) if arguments.flash else None
    board = arguments.board or (label.board if label else DEFAULT_BOARD)
    flash = arguments.flash or default_folder(board, arguments.micropython)
    start = partial(
        Watch, board, flash, arguments.micropython, empty=arguments.empty, on_crash=show_crash
    )
    if arguments.script is None:
        _run_live(arguments, start)
    elif arguments.listen is not None:
        raise Failure("--listen runs in real time and --script in simulated time: choose one")
    else:
        name = arguments.script
        source = nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb")
        with source as lines, start() as watch:
            run_script(watch, lines, sys.stdout.buffer)


def _run_live(arguments: argparse.Namespace, start: Callable[..., Watch]) -> None:
    front_end, probe = _choose_front_end(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        start(real_date=True, probe=probe, usb=arguments.listen is not None) as watch,
        closing(Listener(watch, arguments.listen)) as listener,
        suppress(KeyboardInterrupt),
    ):
        if listener.url:
            print(f"Listening on {listener.url}", file=sys.stderr, flush=True)
        front_end(Live(watch, listener))


def _choose_front_end(arguments: argparse.Namespace) -> tuple[FrontEnd, str]:
    """The front end, and the probe that it needs in the firmware."""
    if not (arguments.terminal or arguments.headless):
        from scoreband_sim.window.main import Window, open_display

        if open_display():
            return lambda live: Window(live).run(), ""
    if not arguments.headless and sys.stdin.isatty() and sys.stdout.isatty():
        from scoreband_sim.terminal.lettering import PROBE
        from scoreband_sim.terminal.main import Terminal

        return lambda live: Terminal(live).run(), PROBE
    if arguments.listen is None:
        raise Failure("with no window and no terminal, the simulator needs --script or --listen")
    return _run_unseen, ""


def _run_unseen(live: Live) -> None:
    while True:
        live.step()
