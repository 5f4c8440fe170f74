"""JSON that both interpreters read alike. MicroPython's parser alone accepts `[1}` and worse."""

import json
import re

from scoreband.rules.fields import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCALAR = re.compile(rb"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?|true|false|null")
_SCALAR_CHARS = 32
_MOST_DEPTH = 8
_MOST_VALUES = 100
# With s for a string and v for any other value, these reduce valid JSON, and nothing else, to v.
_GRAMMAR = b":s>:v [s>[v [v,s>[v [v,v>[v {s:v,s:>{s: [v]>v []>v {s:v}>v {}>v"


def decode(line: bytes) -> str:
    try:
        text = line.decode()
        # MicroPython lets surrogates and overlong forms through.
        if len(line) != len(text):
            from scoreband.rules.unicode import check_utf8

            check_utf8(text, len(line))
    except ValueError:
        raise Refused("the line is not valid UTF-8")
    return text


def parse(text: str) -> "Any":
    try:
        if "\\" in text:
            from scoreband.rules.unicode import check_escapes

            text = check_escapes(text)
        _check_grammar(text)
        return json.loads(text)
    except ValueError:
        raise Refused("the line is not valid JSON")


def _check_grammar(text: str) -> None:
    shape, before = _shape(text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")), b""
    while shape not in (before, b"v"):
        before = shape
        for rule in _GRAMMAR.split():
            pattern, _, reduced = rule.partition(b">")
            shape = shape.replace(pattern, reduced)
    if shape != b"v":
        raise ValueError


def _shape(data: bytes) -> bytes:
    shape, depth, at = b"", 0, 0
    while at < len(data):
        token, end = data[at : at + 1], at + 1
        if token == b'"':
            token, end = b"s", data.index(token, end) + 1
            if min(data[at:end]) < 32:
                raise ValueError
        elif token in b" \t":
            token = b""
        elif token in b"{}[]:,":
            depth += (token in b"{[") - (token in b"}]")
            if depth > _MOST_DEPTH:
                raise Refused(f"JSON may nest at most {_MOST_DEPTH} deep")
        else:
            scalar = _SCALAR.match(data[at : at + _SCALAR_CHARS])
            if not scalar:
                raise ValueError
            number = scalar.group(0)
            # A larger one is infinite on a board, and JSON cannot write that.
            if token not in b"tfn" and abs(float(number.decode())) > 1e38:
                raise Refused(f"the number {number.decode()} is too large")
            token, end = b"v", at + len(number)
        shape, at = shape + token, end
        if len(shape) > 2 * _MOST_VALUES:
            raise Refused(f"a line may hold at most {_MOST_VALUES} keys and values")
    return shape
