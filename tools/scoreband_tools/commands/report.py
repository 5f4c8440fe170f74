"""`scoreband report`: a dump as a web page or a spreadsheet."""

import argparse
from pathlib import Path

from scoreband_tools.dump_file import read_dump
from scoreband_tools.errors import Failure
from scoreband_tools.output import counted, open_output, say
from scoreband_tools.reading import blaming
from scoreband_tools.report.games import list_games
from scoreband_tools.report.page import write_page
from scoreband_tools.report.rows import write_rows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dump", type=Path, metavar="DUMP", help="a file from `scoreband dump`")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help="FILE.html for a page, or FILE.csv for a row for each point or dart",
    )


def run(arguments: argparse.Namespace) -> None:
    source, output = arguments.dump, arguments.output
    suffix = output.suffix.lower()
    if suffix not in (".html", ".htm", ".csv"):
        raise Failure(f"{output}: the report's name must end in .html or .csv")
    if output.exists() and output.samefile(source):
        raise Failure(f"{output} is the dump itself: give the report another name")
    dump = read_dump(source)
    with blaming(source):
        games = list_games(dump)
    damaged = len(dump.get("damaged", ()))
    with open_output(output) as file:
        if suffix == ".csv":
            write_rows(file, games)
        else:
            write_page(file, games, damaged)
    if damaged:
        say(f"The watch had set aside {counted(damaged, 'damaged file')}: play may be missing.")
    say(f"Wrote {counted(len(games), 'game')} to {output}.")
