"""Text and JSON from the user's files, with failures that say where and why."""

import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from scoreband.rules.fields import Refused, to_json
from scoreband_tools.errors import Failure

_UNREADABLE = re.compile("[\0\ud800-\udfff]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_CHECKSUM = re.compile(rb',"crc32":(\d{1,10})\}')
_CLOSED = re.compile(r"[}\]]\s*$")


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Puts the file, row or key in front of the cause."""
    try:
        yield
    except (Failure, Refused) as cause:
        raise Failure(f"{place}: {cause}")


def read_text(path: Path, most_mb: int) -> str:
    """Bytes that are not UTF-8 are left for `check_utf8`: they may be a board's boot noise."""
    with path.open("rb") as file:
        data = file.read(most_mb * 1_000_000 + 1)
    if len(data) > most_mb * 1_000_000:
        raise Failure(f"the file is too large: the most is {most_mb} MB")
    text = data.decode("utf-8-sig", "surrogateescape")
    if not text.strip():
        raise Failure("the file is empty")
    return text


def check_utf8(text: str) -> None:
    if found := _UNREADABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Failure(f"line {line} is not UTF-8 text: save the file as UTF-8")


def parse_json(text: str, parse_float: Callable[[str], object] = float) -> Any:
    check_utf8(text)
    try:
        value = json.loads(text, parse_float=parse_float, parse_constant=_refuse_constant)
        if _SURROGATE_ESCAPE.search(text):
            to_json(value).encode()
    except json.JSONDecodeError as error:
        if error.pos and error.msg != "Extra data" and not _CLOSED.search(text, error.pos):
            raise Failure("the file is cut short")
        place = f"line {error.lineno}, column {error.colno}"
        raise Failure(f"not valid JSON at {place}: {error.msg.removesuffix(' at')}")
    except UnicodeEncodeError:
        raise Failure("a \\u escape holds half of a character")
    except ValueError:
        raise Failure("a number is too long")
    except RecursionError:
        raise Failure("the JSON is nested too deeply")
    return value


def _refuse_constant(word: str) -> NoReturn:
    raise Failure(f"{word} is not valid JSON")


def checksum_holds(reply: bytes) -> bool:
    end = max(0, reply.rfind(b","))
    found = _CHECKSUM.fullmatch(reply, end)
    return found is not None and int(found[1]) == zlib.crc32(memoryview(reply)[:end])


def excerpt(value: object) -> str:
    """A value as it fits in a one-line message."""
    text = to_json(value)
    return text if len(text) <= 60 else text[:57] + "..."
