import csv
import re

from report.samples import NAMES, edited, report_of
from scoreband_tools.spreadsheet import unescape


def filled_rows(dump):
    with report_of(dump, ".csv").open(encoding="utf-8-sig", newline="") as file:
        return [{key: cell for key, cell in row.items() if cell} for row in csv.DictReader(file)]


def cells(row, columns):
    return "|".join(row.get(column, "") for column in columns.split())


def test_there_is_a_row_for_each_point_or_dart(worked):
    rows = filled_rows(worked)
    counts = [sum(row["game"] == str(game) for row in rows) for game in range(1, 8)]
    assert counts == [8, 4, 2, 3, 20, 14, 3]
    statuses = {row["game"]: row["status"] for row in rows}
    assert [statuses[game] for game in "237"] == ["finished", "unfinished", "in progress"]


def test_a_point(worked):
    rows = filled_rows(worked)
    assert re.fullmatch(r"2026-06-07T01:30:\d\d\+02:00", rows[3]["started"])
    assert cells(rows[3], "scorer pulling break score_a score_b context") == "Reds|Reds|1|3|1|D"
    assert cells(rows[3], "sport play half ratio") == "ultimate|4|1|O1"
    assert 60 <= int(rows[3]["point_seconds"]) < 65
    assert cells(rows[3], "line_1 line_4 line_5 line_7") == "Open 4|Open 7|FMP 5|FMP 7"
    assert cells(rows[5], "half clock_seconds caps break context") == "2|725|soft|0|O"
    assert cells(rows[15], "sport context line_1 line_2 line_3") == "lines|D|Open 1|Open 2|"


def test_a_dart(worked):
    rows, columns = filled_rows(worked), "match match_game round player dart marks points"
    assert cells(rows[18], columns) == "1|1|1|Ann|T20|3|60"
    assert cells(rows[-4], columns) == "1|2|3|Bob|S25|1|0"
    assert cells(rows[-1], columns) == "2|1|1|ann|M|0|0"


def test_names_are_intact_and_none_is_a_formula(awkward):
    rows = filled_rows(awkward)
    assert not any(cell[0] in "=+-@" for row in rows for cell in row.values())
    assert not any("started" in row for row in rows)
    for columns in (["player"], [f"line_{place}" for place in range(1, 8)]):
        assert set(NAMES) <= {unescape(row.get(key, "")) for row in rows for key in columns}


def test_an_empty_dump_gives_the_heading_alone(worked, tmp_path):
    dump = edited(worked, tmp_path / "dump.json", lambda content: content["games"].clear())
    (heading,) = report_of(dump, ".csv").read_text("utf-8-sig").splitlines()
    assert heading.startswith("game,game_id,sport,")
