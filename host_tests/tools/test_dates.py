from datetime import UTC, datetime

import pytest

from scoreband_tools.dates import parse_date
from scoreband_tools.errors import Failure

WEDNESDAY = datetime(2026, 6, 10, 15, 20)


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2026-06-05", datetime(2026, 6, 5)),
        ("2026/6/5", datetime(2026, 6, 5)),
        ("20260605", datetime(2026, 6, 5)),
        (" 5 June ", datetime(2026, 6, 5)),
        ("Jun 5th, 2025", datetime(2025, 6, 5)),
        ("5-Jun-26", datetime(2026, 6, 5)),
        ("24 dec", datetime(2025, 12, 24)),
        ("May", datetime(2026, 5, 1)),
        ("2025", datetime(2025, 1, 1)),
        ("25.05.2026", datetime(2026, 5, 25)),
        ("5/25/26", datetime(2026, 5, 25)),
        ("6/6/2026", datetime(2026, 6, 6)),
        ("2026-06-05 2pm", datetime(2026, 6, 5, 14)),
        ("2026-06-05T14:00Z", datetime(2026, 6, 5, 14, tzinfo=UTC)),
        ("Today", datetime(2026, 6, 10)),
        ("yesterday", datetime(2026, 6, 9)),
        ("sat", datetime(2026, 6, 6)),
        ("wednesday", datetime(2026, 6, 10)),
        ("last Wednesday", datetime(2026, 6, 3)),
        ("3 weeks ago", datetime(2026, 5, 20)),
        ("1 month", datetime(2026, 5, 10)),
    ],
)
def test_dates_as_people_type_them(text, moment):
    assert parse_date(text, WEDNESDAY) == moment.timestamp()


@pytest.mark.parametrize("text", ["05/06/2026", "5.6.26", "5-6"])
def test_an_ambiguous_date_gives_both_readings(text):
    with pytest.raises(Failure, match="could be 2026-05-06 or 2026-06-05"):
        parse_date(text, WEDNESDAY)


@pytest.mark.parametrize(
    "text",
    ["", "soon", "5", "14:00", "2026-02-30", "2026-13-01", "9999 years ago", "5 June 2pm XYZ"],
)
def test_anything_else_is_refused_with_examples(text):
    with pytest.raises(Failure, match="is not a date such as 2026-06-05"):
        parse_date(text, WEDNESDAY)
