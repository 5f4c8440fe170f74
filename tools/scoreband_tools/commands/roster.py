"""`scoreband roster`: send a roster to the watch, fetch it, or bring back the one before."""

import argparse
import json
import re
from pathlib import Path

from scoreband_tools.connection import Connection, add_port_arguments, connect
from scoreband_tools.errors import Failure
from scoreband_tools.output import counted, open_output, say
from scoreband_tools.reading import blaming, excerpt, read_text
from scoreband_tools.roster import Roster, push_roster
from scoreband_tools.roster_csv import Sheet, merge_sheet, parse_sheet, roster_to_csv
from scoreband_tools.roster_json import parse_roster
from scoreband_tools.transfer import fetch

_MOST_MB = 10
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_JSON_START = re.compile(r"\s*(\{|\[\s*\{)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    push = actions.add_parser("push", help="replace the watch's roster with a file's")
    push.add_argument("file", type=Path, metavar="FILE", help="CSV, or the line caller's JSON")
    pull = actions.add_parser("pull", help="fetch the watch's roster")
    pull.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="JSON, or FILE.csv (default: stdout)"
    )
    back = actions.add_parser("back", help="bring back the roster that the last push replaced")
    for subparser, action in ((push, _push), (pull, _pull), (back, _back)):
        subparser.set_defaults(action=action)
        add_port_arguments(subparser)


def run(arguments: argparse.Namespace) -> None:
    arguments.action(arguments)


def _push(arguments: argparse.Namespace) -> None:
    with blaming(arguments.file):
        given = _read(arguments.file)
    with connect(arguments, create=True) as watch:
        from_sheet = isinstance(given, Sheet)
        old = _fetch(watch, with_history=not from_sheet)
        with blaming(arguments.file):
            new = merge_sheet(given, old) if isinstance(given, Sheet) else given
        # A second push of one file must not put the roster before it out of reach.
        if new != old:
            keep_history = from_sheet or new["history"] == old["history"] != []
            push_roster(watch, new, keep_history)
    say(_describe_push(old, new))
    if isinstance(given, Sheet) and given.unread_columns:
        say(f"Columns not read: {', '.join(map(excerpt, given.unread_columns[:10]))}.")


def _pull(arguments: argparse.Namespace) -> None:
    path = arguments.output
    if path:
        with blaming(path):
            _refuse_workbook(path)
    to_sheet = path and path.suffix.lower() == ".csv"
    with open_output(path) as file, connect(arguments) as watch:
        roster = _fetch(watch, with_history=not to_sheet)
        if to_sheet:
            file.write(roster_to_csv(roster))
        else:
            file.write(json.dumps(roster, ensure_ascii=False, indent=2).encode() + b"\n")
    say(f"Pulled {counted(len(roster['players']), 'player')}.")


def _back(arguments: argparse.Namespace) -> None:
    with connect(arguments) as watch:
        watch.request({"cmd": "rosterBack"})
    say("The previous roster is back. The same command swaps them again.")


def _read(path: Path) -> Roster | Sheet:
    _refuse_workbook(path)
    text = read_text(path, _MOST_MB)
    is_json = path.suffix.lower() == ".json" or _JSON_START.match(text)
    return parse_roster(text) if is_json else parse_sheet(text)


def _refuse_workbook(path: Path) -> None:
    if path.suffix.lower() in _WORKBOOKS:
        raise Failure("a roster is CSV or JSON, not a workbook: save it as .csv")


def _fetch(watch: Connection, with_history: bool) -> Roster:
    roster: Roster = fetch(watch, {"cmd": "roster", "history": with_history})["roster"]
    return roster


def _describe_push(old: Roster, new: Roster) -> str:
    if new == old:
        return "The watch has this roster already."
    pushed = f"Pushed {counted(len(new['players']), 'player')}"
    if not old["players"]:
        return pushed + "."
    before, after = ({player["id"] for player in roster["players"]} for roster in (old, new))
    return (
        f"{pushed}: {len(after - before)} new, {len(after & before)} kept and"
        f" {len(before - after)} removed. `scoreband roster back` undoes this."
    )
