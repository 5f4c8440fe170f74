"""JSON that both interpreters read alike. MicroPython's parser alone accepts `[1}` and worse."""

import json
import re

from scoreband.rules.fields import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HEX = "[0-9a-fA-F]"
_ESCAPE = re.compile(
    r"\\(u[dD][89abAB]" + _HEX * 2 + r"\\u[dD][c-fC-F]" + _HEX * 2 + "|u" + _HEX * 4 + "|.?)"
)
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
        extra = len(line) - len(text)
        for at in range(len(text) if extra else 0):
            extra -= _utf8_bytes(ord(text[at : at + 1])) - 1
        if extra:
            raise ValueError
    except ValueError:
        raise Refused("the line is not valid UTF-8")
    return text


def parse(text: str) -> "Any":
    try:
        text = _check_escapes(text)
        _check_grammar(text)
        return json.loads(text)
    except ValueError:
        raise Refused("the line is not valid JSON")


def _utf8_bytes(code: int) -> int:
    if 0xD800 <= code < 0xE000 or code > 0x10FFFF:
        raise ValueError
    return 1 + (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF)


def _check_escapes(text: str) -> str:
    # MicroPython's `sub` would expand the backslashes in what `_check_escape` returns.
    done = ""
    while (at := text.find("\\")) >= 0:
        match = _ESCAPE.match(text[at : at + 12])
        assert match
        done += text[:at] + _check_escape(match.group(1))
        text = text[at + 1 + len(match.group(1)) :]
    return done + text


def _check_escape(body: str) -> str:
    if len(body) == 11:  # MicroPython would leave a surrogate pair as two invalid characters.
        code = 0x10000 + ((int(body[1:5], 16) & 1023) << 10) + (int(body[7:], 16) & 1023)
        return "%c" % code
    if len(body) == 5:
        _utf8_bytes(int(body[1:], 16))
    elif not body or body not in '"\\/bfnrt':
        raise ValueError
    return "\\" + body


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
