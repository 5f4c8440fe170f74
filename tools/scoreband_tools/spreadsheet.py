"""CSV that a spreadsheet opens as it was meant, with no cell taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes count too, so that a name which starts with `'=` survives the round trip.
_FORMULA = re.compile(r"'*\s*[=+\-@\t\r]")


def escape(text: str) -> str:
    return "'" + text if _FORMULA.match(text) else text


def unescape(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Text is escaped and numbers are not. Without the byte-order mark, Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [escape(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")
