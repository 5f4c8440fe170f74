"""Dates as people type them, in this computer's time zone."""

import re
import warnings
from datetime import datetime, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta

from scoreband_tools.errors import Failure
from scoreband_tools.reading import excerpt

EXAMPLES = "such as 2026-06-05, 5 June, saturday or 3 weeks ago"
_DAYS_BACK = {"today": 0, "yesterday": 1}
_AGO = re.compile(r"(\d{1,4}) ?(day|week|month|year)s?( ago)?")
_MOST_CHARS = 80
# What a text leaves out comes from these, so it shows as a difference between two readings.
_FILLERS = (datetime(2000, 1, 1), datetime(2004, 3, 31))


def parse_date(text: str, now: datetime | None = None) -> int:
    """Unix seconds at the start of that day, or at its time if one is given."""
    today = (now or datetime.now()).replace(hour=0, minute=0, second=0, microsecond=0)
    try:
        with warnings.catch_warnings(action="error", category=parser.UnknownTimezoneWarning):
            return int(_moment(text.strip(), today).timestamp())
    except (ValueError, ArithmeticError, OSError, parser.UnknownTimezoneWarning):
        raise Failure(f"{excerpt(text)} is not a date {EXAMPLES}")


def show_date(unix: int) -> str:
    return f"{datetime.fromtimestamp(unix):%Y-%m-%d %H:%M}"


def _moment(text: str, today: datetime) -> datetime:
    words = text.lower()
    if words in _DAYS_BACK:
        return today - timedelta(days=_DAYS_BACK[words])
    if ago := _AGO.fullmatch(words):
        return today - relativedelta(**{ago[2] + "s": int(ago[1])})  # type: ignore[arg-type]
    weekday = parser.parserinfo().weekday(words.removeprefix("last "))
    if weekday is not None:
        days = (today.weekday() - weekday) % 7
        return today - timedelta(days=days or 7 * words.startswith("last "))
    if len(text) > _MOST_CHARS:
        raise ValueError
    # Nobody writes the day between the year and the month.
    orders = (False,) if re.match(r"\d{4}", text) else (False, True)
    first, *others = sorted({_on_calendar(text, today, day_first) for day_first in orders})
    if others:
        readings = f"{first:%Y-%m-%d} or {others[0]:%Y-%m-%d}"
        raise Failure(f"{excerpt(text)} could be {readings}: write one of those")
    return first


def _on_calendar(text: str, today: datetime, day_first: bool) -> datetime:
    moment, other = (parser.parse(text, default=one, dayfirst=day_first) for one in _FILLERS)
    has_year, has_month = moment.year == other.year, moment.month == other.month
    if not has_month and not (has_year and text.isdigit() and len(text) == 4):
        raise ValueError
    if has_year:
        return moment
    past = (moment.month, moment.day) <= (today.month, today.day)
    return moment.replace(year=today.year if past else today.year - 1)
