"""`scoreband delete`: list the watch's saved games, and delete some."""

import argparse
import re
import sys
from collections.abc import Callable
from typing import Any

from scoreband_tools.connection import add_port_arguments, connect
from scoreband_tools.dates import EXAMPLES, parse_date, show_date
from scoreband_tools.errors import Failure
from scoreband_tools.output import counted, open_output, say
from scoreband_tools.progress import progress
from scoreband_tools.reading import blaming, excerpt
from scoreband_tools.transfer import fetch

Listed = dict[str, Any]
Choice = Callable[[list[Listed]], list[Listed]]

_ID = re.compile("[0-9a-f]{8}")
_NUMBERS = re.compile(r"([0-9]{1,7})(?:-([0-9]{1,7}))?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With no games chosen, it lists them. The open game is never deleted."
    parser.add_argument(
        "games", nargs="*", metavar="GAME", help="a number, a range such as 3-7, or an id"
    )
    parser.add_argument("--before", metavar="DATE", help=f"games before a date {EXAMPLES}")
    parser.add_argument("--keep", type=int, metavar="N", help="all but the newest N saved games")
    parser.add_argument("--all", action="store_true", help="every saved game")
    parser.add_argument("--list", action="store_true", help="only show the games")
    parser.add_argument("-y", "--yes", action="store_true", help="delete without asking")
    add_port_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    choose = _choice(arguments)
    with connect(arguments) as watch:
        saved = fetch(watch, {"cmd": "games"})["games"]
        games = choose(saved) if choose else saved
        if not games:
            say("No saved game matches." if saved else "The watch has no saved games.")
            return
        if arguments.list or not choose:
            with open_output(None) as stdout:
                stdout.write(_table(games).encode() + b"\n")
            return
        if not arguments.yes:
            _confirm(games)
        with progress("Deleting", len(games)) as advance:
            for game in games:
                watch.request({"cmd": "deleteGame", "number": game["number"], "id": game["id"]})
                advance(1)
    say(f"Deleted {counted(len(games), 'game')}, which leaves {len(saved) - len(games):,} saved.")


def _choice(arguments: argparse.Namespace) -> Choice | None:
    keep, before = arguments.keep, arguments.before
    ways = sum((bool(arguments.games), before is not None, keep is not None, arguments.all))
    if ways > 1 or (arguments.yes and not ways):
        raise Failure("choose the games in one way: by number or id, --before, --keep or --all")
    if arguments.games:
        return lambda saved: _named(saved, ",".join(arguments.games).lower().split(","))
    if before is not None:
        with blaming("--before"):
            limit = parse_date(before)
        return lambda saved: [one for one in saved if one["started"] and one["started"] < limit]
    if keep is not None:
        if keep < 0:
            raise Failure("--keep must be 0 or more")
        return lambda saved: saved[: max(0, len(saved) - keep)]
    return list if arguments.all else None


def _named(saved: list[Listed], words: list[str]) -> list[Listed]:
    numbers = set()
    for word in filter(None, map(str.strip, words)):
        if _ID.fullmatch(word):
            found = [game["number"] for game in saved if game["id"] == word]
            if len(found) > 1:
                raise Failure(
                    f"games {found[0]} and {found[1]} share the id {word}: give a number"
                )
        elif span := _NUMBERS.fullmatch(word):
            first, last = int(span[1]), int(span[2] or span[1])
            found = [game["number"] for game in saved if first <= game["number"] <= last]
        else:
            raise Failure(f"{excerpt(word)} is not a game's number, a range such as 3-7, or an id")
        if not found:
            raise Failure(f"there is no saved game {word}: `scoreband delete` alone lists them")
        numbers.update(found)
    return [game for game in saved if game["number"] in numbers]


def _table(games: list[Listed]) -> str:
    row = "{:>6}  {:8}  {:16}  {:8}  {:20}  {}".format
    lines = [row("Number", "Id", "Started", "Sport", "Result", "Who")]
    for game in games:
        started = show_date(game["started"]) if game["started"] else "no date"
        # The line caller has no end to reach.
        finished = game["complete"] or game["game"] == "lines"
        result = game["result"] + ("" if finished else " unfinished")
        lines.append(row(game["number"], game["id"], started, game["game"], result, game["names"]))
    return "\n".join(lines)


def _confirm(games: list[Listed]) -> None:
    say(_table(games))
    question = f"Delete {counted(len(games), 'game')} for good? [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not sys.stdin.isatty():
        say("")
    if answer.strip().lower() not in ("y", "yes"):
        raise Failure("nothing was deleted" + ("" if answer else ": --yes deletes without asking"))
