"""A roster as a captain keeps it in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from scoreband.rules.names import check_text
from scoreband.rules.roster import MOST_PLAYERS, PLAYER_FIELDS
from scoreband_tools.errors import Failure
from scoreband_tools.reading import blaming, check_utf8, excerpt
from scoreband_tools.roster import Fields, Roster, new_id
from scoreband_tools.roster_words import WORDED_KEYS, bare, fold, meaning, spell
from scoreband_tools.spreadsheet import to_csv, unescape

_SEPARATORS = ",;\t|"
_HEADINGS = {
    "name": "name names player players playername fullname",
    "gender": "gender sex gendermatch gendermatching matching",
    "position": "position pos role",
    "pref": "pref preference odpref odpreference od",
    "available": "available availability avail",
}
_KEYS = {word: key for key, words in _HEADINGS.items() for word in words.split()}
_DEFAULTS = {key: default for key, _, default in PLAYER_FIELDS}
_POINTS = "pointsPlayed"  # Only ever written: the count is the watch's.
_MOST_TITLE_ROWS = 1000
# An unclosed quote would swallow the rest of the file unnoticed, and this last line with it.
_END = "\0"

Rows = Iterator[tuple[int, list[str]]]


@dataclass
class Sheet:
    players: dict[int, Fields]  # By row, with only the keys that have a column.
    unread_columns: list[str]


def parse_sheet(text: str) -> Sheet:
    check_utf8(text)
    header, rows = _find_header(text)
    columns = _columns(header)
    players: dict[int, Fields] = {}
    for number, cells in rows:
        # The header may be repeated above each group.
        if not any(cells) or cells[: len(header)] == header:
            continue
        with blaming(f"row {number}"):
            if player := _player(cells, columns, len(header)):
                players[number] = player
            if len(players) > MOST_PLAYERS:
                raise Failure(f"a roster has at most {MOST_PLAYERS} players")
    if not players:
        raise Failure("there are no players below the header")
    unread = [cell for at, cell in enumerate(header) if at not in columns.values()]
    return Sheet(players, [cell for cell in unread if cell not in ("", _POINTS)])


def merge_sheet(sheet: Sheet, current: Roster) -> Roster:
    """The sheet's players, who keep whatever else the watch knows of their namesakes."""
    unmatched = list(current["players"])
    ids = {player["id"] for player in unmatched}
    players, rows_by_name = [], dict[str, int]()
    for number, given in sheet.players.items():
        name, key = given["name"], fold(given["name"])
        namesakes = [player for player in unmatched if fold(player["name"]) == key]
        if namesakes:
            known = min(namesakes, key=lambda one: (one["name"], one["gender"]) != _who(given))
            unmatched.remove(known)
        elif key in rows_by_name:
            raise Failure(
                f"row {number}: {excerpt(name)} is on row {rows_by_name[key]} too:"
                " remove one, or tell them apart"
            )
        else:
            known = {"id": new_id(key, ids), "name": name} | _DEFAULTS
            ids.add(known["id"])
        rows_by_name[key] = number
        players.append(known | given)
    return current | {"players": players}


def roster_to_csv(roster: Roster) -> bytes:
    rows = [
        [player["name"], *(spell(player[key]) for key in WORDED_KEYS), player[_POINTS]]
        for player in roster["players"]
    ]
    return to_csv([["name", *WORDED_KEYS, _POINTS], *rows])


def _who(player: Fields) -> tuple[str, str]:
    return player["name"], player["gender"]


def _find_header(text: str) -> tuple[list[str], Rows]:
    """The separator is the one that gives a row with both of the needed headings."""
    complaint = "no row has the headings name and gender"
    for separator in _SEPARATORS:
        rows = _rows(text, separator)
        try:
            for number, cells in islice(rows, _MOST_TITLE_ROWS):
                keys = {_KEYS.get(bare(cell)) for cell in cells}
                if {"name", "gender"} <= keys:
                    return cells, rows
                for found, missing in (("name", "gender"), ("gender", "name")):
                    if found in keys:
                        complaint = f"row {number} has a {found} column, but none for {missing}"
        except Failure:
            pass  # The wrong separator can misplace a quote.
    raise Failure(complaint)


def _rows(text: str, separator: str) -> Rows:
    """Numbered as a spreadsheet does."""
    lines = chain(io.StringIO(text, newline=None), [_END])
    number = 0
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            if cells == [_END]:
                return
            if cells and _END in cells[-1]:
                raise Failure(f"row {number}: a quote is never closed")
            yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise Failure(f"row {number + 1}: {error}")


def _columns(header: list[str]) -> dict[str, int]:
    columns = {}
    for key in _HEADINGS:
        found = [at for at, cell in enumerate(header) if _KEYS.get(bare(cell)) == key]
        # "Player" may be only a shirt number beside "Name".
        found = [at for at in found if bare(header[at]) == key] or found
        if len(found) > 1:
            raise Failure(f"columns {found[0] + 1} and {found[1] + 1} both give the {key}")
        if found:
            columns[key] = found[0]
    return columns


def _player(cells: list[str], columns: dict[str, int], width: int) -> Fields | None:
    """None for a row that has only notes in other columns."""
    texts = {key: cells[at] if at < len(cells) else "" for key, at in columns.items()}
    # A spreadsheet's unticked boxes go on below the last player.
    if not any(text for key, text in texts.items() if key != "available"):
        return None
    if columns["name"] == width - 1 and any(cells[width:]):
        raise Failure("it has more cells than the header: put the name in quotes")
    name = re.sub("[\t\n]+", " ", unescape(texts.pop("name")))
    if not name:
        raise Failure("name is empty")
    with blaming(excerpt(name)):
        player: Fields = {"name": check_text("name", name)}
        for key, text in texts.items():
            blank = not text.strip("-–—") and key != "gender"
            player[key] = _DEFAULTS[key] if blank else meaning(key, text)
    return player
